/** A shooting script saved as text keeps what was printed round it. Each function here gives lines of Fountain. */
import { isPageFurniture } from "../directions.ts";
import { numberedHeading, opensLikeHeading } from "../heading.ts";
import { tidy } from "../paragraph.ts";
import { inColumns, twoCues } from "../printed/columns.ts";
import { rowsOfText } from "../printed/rows.ts";

const LONGEST_ROW = 200;
const STARS = /(?:\s\s|\t)\*{1,3}\s*$/;
const PAGE_NUMBER = /(?:^|\s\s|\t)(?:(?:page|p\.) ?)?\d{1,3}[A-Z]?\.?$/i;
const REVISION = /\b(?:rev(?:\.|ised|isions?)|draft)\b.*\d+[/.-]\d+[/.-]\d+|\d+[/.-]\d+[/.-]\d+.*\b(?:rev|draft)/i;

/** Takes out revision stars, page numbers and page headers. */
export function withoutPageMarks(typed: readonly string[]): string[] {
  const lines = typed.flatMap((line, at) => {
    if (line.length > LONGEST_ROW || !STARS.test(line) || /^\s*\*\s+\*/.test(line)) return [line];
    const rest = line.replace(STARS, "");
    // A star alone marks a blank line, unless it is the bullet of a list or ends a line of emphasis.
    return rest.trim() === "" && rest.length < 20 && typed[at - 1]?.trim() ? [line] : [rest.trimEnd()];
  });
  const heads = lines.map(headerWords);
  const counts = Map.groupBy(heads.filter((words) => words !== undefined), (words) => words);
  return lines.flatMap((line, at) => {
    const words = heads[at];
    if (words === undefined) {
      return /CONTINUED(?!\))/.test(line) && isPageFurniture(tidy(line)) ? ["", line, ""] : [line];
    }
    const alone = !lines[at - 1]?.trim();
    const isHeader = words === ""
      ? alone && line.search(/\S/) >= 30
      : REVISION.test(line) || (alone && counts.get(words)!.length > 1);
    return [isHeader ? "" : line];
  });
}

/** What stands before the number, in a line that could be a page's header. */
function headerWords(line: string): string | undefined {
  const row = line.trimEnd();
  if (row.length > LONGEST_ROW || row.length < 30 || !PAGE_NUMBER.test(row)) return undefined;
  const text = tidy(row);
  if (opensLikeHeading(text) || numberedHeading(text) || isPageFurniture(text)) return undefined;
  return tidy(row.replace(PAGE_NUMBER, "").replace(/\d/g, ""));
}

/** Puts two speeches that were typed side by side one under the other, the second marked as dual. */
export function withColumnsStacked(lines: readonly string[]): string[] {
  const stacked: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const mayBeCues = line.length <= LONGEST_ROW && !lines[at - 1]?.trim() && /\S(?:\s{3}|\t)\s*\S/.test(line);
    const cues = mayBeCues ? twoCues(rowsOfText([line])[0]) : undefined;
    let end = at + 1;
    while (cues && lines[end]?.trim()) end++;
    const [left, right] = cues ? inColumns(cues, rowsOfText(lines.slice(at + 1, end))) : [[], []];
    if (cues && left.length > 0 && right.length > 0) {
      for (const each of [cues[0].text, ...left, "", `${cues[1].text} ^`, ...right]) stacked.push(each);
      at = end - 1;
    } else stacked.push(line);
  }
  return stacked;
}
