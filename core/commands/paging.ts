import { StudioError } from "../model/studio_error.ts";
import { callNotices } from "./call_notices.ts";

/** Room for what a result holds besides its list. */
const HEADROOM = 2000;

export interface Page<View> {
  items: View[];
  next_cursor?: string;
}

/** As many items, from the cursor on, as fit the budget, and always at least one. Only those are viewed. */
export function page<Item, View>(
  items: readonly Item[],
  view: (item: Item) => View,
  { cursor, budget }: { cursor?: string; budget: number },
): Page<View> {
  const views: View[] = [];
  let room = budget - HEADROOM;
  for (let index = parseCursor(cursor) ?? 0; index < items.length; index++) {
    const next = view(items[index]);
    room -= JSON.stringify(next).length + 1;
    if (room < 0 && views.length > 0) return { items: views, next_cursor: String(index) };
    views.push(next);
  }
  return { items: views };
}

export function parseCursor(cursor: string | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (/^\d{1,9}$/.test(cursor)) return Number(cursor);
  throw new StudioError("invalid_input", callNotices.foreign_cursor());
}

/** The first items, as many as fit in that many characters of JSON, and at least one. */
export function fitting<Item>(items: readonly Item[], characters: number): Item[] {
  const overflow = items.findIndex((item) => (characters -= JSON.stringify(item).length + 1) < 0);
  return items.slice(0, overflow < 0 ? undefined : Math.max(1, overflow));
}
