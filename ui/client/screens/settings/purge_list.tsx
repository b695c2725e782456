import type { VNode } from "preact";
import { WindowedList, type WindowedListProps } from "../../parts/windowed_list.tsx";

export const ROWS_SHOWN = 9;
const ROW_HEIGHT = 28;

/** What a Purge takes or holds, in a box that is as tall as its rows until it has to scroll. */
export function PurgeList<Item>(list: Omit<WindowedListProps<Item>, "rowHeight">): VNode {
  return (
    <div class="purge-items" style={{ height: `${Math.min(list.items.length, ROWS_SHOWN) * ROW_HEIGHT + 2}px` }}>
      <WindowedList {...list} rowHeight={ROW_HEIGHT} />
    </div>
  );
}
