import type { LineSummary, RevisionSummary } from "../../film/script/revision_summary.ts";
import { shortened } from "../../film/wording.ts";

/** A summary's lists, cut short if need be. `counts` has the full length of each that is not empty: `lines_added`. */
export interface RevisionView extends RevisionSummary {
  readonly counts: Record<string, number>;
  readonly truncated?: true;
}

const MAX_TEXT = 100;

export function revisionView(summary: RevisionSummary, budget: number): RevisionView {
  const { unmarked_lines, ...groups } = summary;
  const lengths = Object.entries(groups).flatMap(([group, lists]) =>
    Object.entries(lists).map(([name, list]): [string, number] => [`${group}_${name}`, list.length])
  );
  const counts = Object.fromEntries(lengths.filter(([, length]) => length > 0));
  const longest = Math.max(unmarked_lines.length, ...Object.values(counts));

  // Labels are short and say where to look, so they are kept ten times as long as Lines.
  for (let most = Math.min(longest, 200);; most = Math.floor(most / 2)) {
    const labels = (list: string[]): string[] => list.slice(0, most * 10);
    const view: RevisionView = {
      counts,
      scenes: mapLists(summary.scenes, labels),
      lines: mapLists(summary.lines, (lines) => lines.slice(0, most).map(briefLine)),
      shots: mapLists(summary.shots, labels),
      takes: mapLists(summary.takes, labels),
      unmarked_lines: unmarked_lines.slice(0, most * 10),
    };
    if (most > 0 && JSON.stringify(view).length > budget) continue;
    const isWhole = longest <= most * 10 && Object.values(summary.lines).every((lines) => lines.length <= most);
    return isWhole ? view : { ...view, truncated: true };
  }
}

function mapLists<Name extends string, Item>(
  lists: Record<Name, Item[]>,
  change: (list: Item[]) => Item[],
): Record<Name, Item[]> {
  const entries = Object.entries<Item[]>(lists).map(([name, list]) => [name, change(list)]);
  return Object.fromEntries(entries);
}

function briefLine(line: LineSummary): LineSummary {
  return { ...line, text: shortened(line.text, MAX_TEXT), was: line.was && shortened(line.was, MAX_TEXT) };
}
