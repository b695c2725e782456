import { X } from "lucide-preact";
import type { VNode } from "preact";
import type { ShownNotice } from "../../../notices/notice.ts";
import { call, type CommandName } from "../studio/api.ts";
import type { Action } from "../studio/use_action.ts";
import { addressOfPlace } from "./addresses.ts";

const MARGIN = 8;

/** A refused command's cause and fix. `floating` hangs it under a control without moving anything. */
export function Refusal({ action, floating }: { action: Action; floating?: boolean }): VNode | null {
  if (!action.error) return null;
  return (
    <span
      class={floating ? "refusal floating" : "refusal"}
      role="alert"
      ref={floating ? (box) => place(box) : reveal}
    >
      <span>
        {action.error.text}
        <Remedy notice={action.error} action={action} />
      </span>
      <button type="button" class="button quiet icon" aria-label="Dismiss" onClick={action.dismiss}>
        <X />
      </button>
    </span>
  );
}

/** A notice's fix: a button that carries it out as `action`, or a link to where the filmmaker can. */
export function Remedy(
  { notice: { remedy }, action, onUsed }: { notice: ShownNotice; action: Action; onUsed?: () => void },
): VNode | null {
  if (!remedy) return null;
  if ("place" in remedy) {
    return <a class="button remedy" href={addressOfPlace(remedy.place)} onClick={onUsed}>{remedy.label}</a>;
  }
  const { tool, arguments: args } = remedy.call;
  const carryOut = (): unknown => action.busy || action.run(() => call(tool as CommandName, args).then(onUsed));
  return <button type="button" class="button remedy" aria-busy={action.busy} onClick={carryOut}>{remedy.label}</button>;
}

function reveal(box: HTMLElement | null): void {
  box?.scrollIntoView({ block: "nearest" });
}

/** Fixed to the window, so that no scrolling pane can clip it, and wholly inside it however large its parent is. */
function place(box: HTMLElement | null): void {
  if (!box) return;
  const { left, top, bottom } = box.parentElement!.getBoundingClientRect();
  const within = (wanted: number, room: number): string => `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
  const fitsBelow = bottom + box.offsetHeight + 2 * MARGIN < innerHeight;
  box.style.left = within(left, innerWidth - box.offsetWidth);
  box.style.top = within(fitsBelow ? bottom + 4 : top - box.offsetHeight - 4, innerHeight - box.offsetHeight);
}
