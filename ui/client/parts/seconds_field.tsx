import type { VNode } from "preact";
import { LiveField } from "./live_field.tsx";

export interface SecondsFieldProps {
  label: string;
  of: string;
  /** The length that was set, if one was. */
  seconds?: number;
  /** What applies while it is empty. */
  placeholder: string;
  onSave: (seconds: number | null) => Promise<unknown>;
}

/** A length that can be set, as `4.5`, `4,5` or `4.5 s`, or emptied again. */
export function SecondsField({ seconds, onSave, ...field }: SecondsFieldProps): VNode {
  async function save(text: string): Promise<unknown> {
    if (text.trim() === "") return await onSave(null);
    const number = text.match(/^\s*(\d+[.,]?\d*|[.,]\d+)\s*(?:s|secs?|seconds?)?\s*$/i)?.[1];
    if (!number) throw new Error("Give a number of seconds, such as 4.5, or leave it empty.");
    return await onSave(Number(number.replace(",", ".")));
  }
  return <LiveField {...field} value={seconds === undefined ? "" : `${Number(seconds.toFixed(2))} s`} onSave={save} />;
}
