import { useLayoutEffect, useRef } from "preact/hooks";
import { openDialogs } from "./dialog.tsx";

/** By `KeyboardEvent.key`, letters in lower case, after `Mod+` (Ctrl or Cmd) and `Shift+`: `j`, `Mod+Shift+z`, `?`. */
export type KeyMap = Readonly<Record<string, ((event: KeyboardEvent) => unknown) | undefined>>;

const TYPED_IN = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select";
const PRESSED_BY_SPACE = "button, summary, input";
const PRESSED_BY_ENTER = "button, summary, a";
/** Only these go on acting while they are held. A held X would otherwise mark one Take after another. */
const REPEATS = /^(Shift\+)?(Arrow|Page)|^Mod\+|^[,.]$/;

/**
 * Shortcuts for as long as the component is shown. They rest while text is being typed or a dialog is open, and leave
 * Space and Enter to a control that was reached by the keyboard.
 */
export function useKeys(keys: KeyMap): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.altKey || isForControl(event) || openDialogs.peek() > 0) return;
      const name = keyName(event);
      const action = latest.current[name];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || REPEATS.test(name)) action(event);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function isForControl({ target, key }: KeyboardEvent): boolean {
  const isIn = (controls: string): boolean => Boolean((target as Element).closest?.(controls));
  return isIn(TYPED_IN) || (key === " " && isIn(PRESSED_BY_SPACE)) || (key === "Enter" && isIn(PRESSED_BY_ENTER));
}

function keyName({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Shift is already in a sign such as "?", and on some keyboards in the digits.
  const shifted = shiftKey && /^\p{L}/u.test(key);
  return `${ctrlKey || metaKey ? "Mod+" : ""}${shifted ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}
