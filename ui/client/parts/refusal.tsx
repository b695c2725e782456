import { X } from "lucide-preact";
import type { VNode } from "preact";
import type { Action } from "../studio/use_action.ts";
import { plainWords } from "./plain_words.ts";

/** A refused command's message. `floating` hangs it under a control without moving anything. */
export function Refusal({ action, floating }: { action: Action; floating?: boolean }): VNode | null {
  if (!action.error) return null;
  return (
    <span class={floating ? "refusal floating" : "refusal"} role="alert" ref={floating ? placeUnderParent : undefined}>
      <span>{plainWords(action.error)}</span>
      <button type="button" class="button quiet icon" aria-label="Dismiss" onClick={action.dismiss}>
        <X />
      </button>
    </span>
  );
}

/** Fixed to the window, so that no scrolling pane can clip it. */
function placeUnderParent(element: HTMLElement | null): void {
  if (!element) return;
  const { left, top, bottom } = element.parentElement!.getBoundingClientRect();
  const fitsBelow = bottom + element.offsetHeight + 12 < innerHeight;
  element.style.left = `${Math.max(8, Math.min(left, innerWidth - element.offsetWidth - 8))}px`;
  element.style.top = `${fitsBelow ? bottom + 4 : top - element.offsetHeight - 4}px`;
}
