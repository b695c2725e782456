import { useLayoutEffect, useRef } from "preact/hooks";

/** By `KeyboardEvent.key`, letters in lower case, after `Mod+` (Ctrl or Cmd) and `Shift+`: `j`, `Mod+Shift+z`, `?`. */
export type KeyMap = Readonly<Record<string, ((event: KeyboardEvent) => unknown) | undefined>>;

/** Shortcuts for as long as the component is shown. They rest while text is being typed or a dialog is open. */
export function useKeys(keys: KeyMap): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isTyping = (event.target as Element).closest?.(
        "input:not([type=range], [type=checkbox]), textarea, select",
      );
      if (event.defaultPrevented || event.altKey || isTyping || document.querySelector("dialog[open]")) return;
      const action = latest.current[keyName(event)];
      if (!action) return;
      event.preventDefault();
      action(event);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function keyName({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Shift is already in a sign such as "?", and on some keyboards in the digits.
  const shifted = shiftKey && /^\p{L}/u.test(key);
  return `${ctrlKey || metaKey ? "Mod+" : ""}${shifted ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}
