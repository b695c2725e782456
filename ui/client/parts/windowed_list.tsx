import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface WindowedListProps<Item> {
  label: string;
  items: readonly Item[];
  rowHeight: number;
  keyOf: (item: Item) => string;
  children: (item: Item, index: number) => ComponentChildren;
  /** The key of a row to scroll to, whenever it changes. */
  reveal?: string;
  /** Told the index of the first row rendered, for a list whose rows are read as it scrolls. */
  onFirstRow?: (index: number) => void;
  class?: string;
}

const SPARE_ROWS = 8;

/** A scrolling list of rows of one height that renders only those in view. */
export function WindowedList<Item>(
  { label, items, rowHeight, keyOf, children, reveal, onFirstRow, ...props }: WindowedListProps<Item>,
): VNode {
  const pane = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, height: innerHeight });
  const measure = (): void => setView({ top: pane.current!.scrollTop, height: pane.current!.clientHeight });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(pane.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const element = pane.current!;
    const top = items.findIndex((item) => keyOf(item) === reveal) * rowHeight;
    if (top >= 0) {
      element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + rowHeight - element.clientHeight));
    }
  }, [reveal, items.length > 0]);

  const first = Math.max(0, Math.floor(view.top / rowHeight) - SPARE_ROWS);
  useLayoutEffect(() => onFirstRow?.(first), [first]);
  const shown = items.slice(first, Math.ceil((view.top + view.height) / rowHeight) + SPARE_ROWS);
  return (
    <div ref={pane} class={`windowed ${props.class ?? ""}`} onScroll={measure}>
      <ul aria-label={label} style={{ height: `${items.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
        {shown.map((item, offset) => (
          <li
            key={keyOf(item)}
            style={{ height: `${rowHeight}px` }}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
          >
            {children(item, first + offset)}
          </li>
        ))}
      </ul>
    </div>
  );
}
