import { useRef } from "preact/hooks";

/** The value, or while there is none the last there was: what is on screen stays up until the next has been read. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}
