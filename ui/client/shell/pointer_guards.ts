/** Controls that are meant to be hit again and again, such as a step of one frame, carry `data-repeats`. */
const ACTS_ONCE = ":is(button, a.button, [role=button]):not([data-repeats])";
/** These may be clicked twice running, but not by a double click that began on something else. */
const ACTS_ON_CLICK = "a, label, select, summary, input";
const TAKES_KEYS = "button, a, summary, [role=slider], input:is([type=checkbox], [type=radio], [type=range])";

/** Keeps one act of the filmmaker's from doing another, on every screen. */
export function guardPointer(): void {
  let byPointer = false;
  addEventListener("pointerdown", () => byPointer = true, true);
  addEventListener("keydown", (event) => {
    byPointer = false;
    if (event.repeat && event.key === "Enter") stopIfActsOnce(event);
  }, true);
  // The second click of a double click would land on whatever the first has moved under the pointer.
  addEventListener("click", (event) => event.detail > 1 && stopIfActsOnce(event), true);
  let firstHit: Element | null = null;
  // A list of choices opens as the button goes down.
  for (const type of ["mousedown", "click"] as const) {
    addEventListener(type, (event) => {
      const hit = (event.target as Element).closest?.(ACTS_ON_CLICK) ?? null;
      if (event.detail === 1 && type === "mousedown") firstHit = hit;
      if (event.detail > 1 && hit && hit !== firstHit && !firstHit?.contains(hit)) stop(event);
    }, true);
  }
  addEventListener("pointerup", () => {
    giveKeysBack(TAKES_KEYS);
    // A label passes the focus to its control only with the click.
    setTimeout(() => byPointer && giveKeysBack(TAKES_KEYS));
  }, true);
  addEventListener("change", () => byPointer && giveKeysBack("select"), true);
}

function stopIfActsOnce(event: Event): void {
  if ((event.target as Element).closest?.(ACTS_ONCE)) stop(event);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A control that the mouse has touched would otherwise take Space and the arrows from the screen's shortcuts. */
function giveKeysBack(controls: string): void {
  const focused = document.activeElement as HTMLElement | null;
  if (focused?.matches(controls) && !focused.closest("dialog")) focused.blur();
}
