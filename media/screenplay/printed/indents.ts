/** Every program, and every typist, sets the indents a little differently, so they are measured for each script. */
import { looksLikeCue, readCue } from "../cue.ts";
import { opensLikeHeading } from "../heading.ts";
import { commonest, type Row } from "./rows.ts";

export interface Indents {
  /** Of headings and action. */
  readonly margin: number;
  /** Where the longest rows end. */
  readonly right: number;
  readonly cue: number;
  readonly dialogue: number;
  /** The cues that the measuring met, as they stand and without their brackets. */
  readonly names: ReadonlySet<string>;
}

/** Nothing where the cues are not indented, and the page tells no more than its words do. */
export function measureIndents(rows: readonly Row[]): Indents | undefined {
  // In a script that is nearly all talk, the leftmost indent that is common is the dialogue's.
  return measureFrom(rows, marginOf(rows, 1 / 12)) ?? measureFrom(rows, marginOf(rows, 1 / 100));
}

function measureFrom(rows: readonly Row[], margin: number): Indents | undefined {
  const speeches = rows.flatMap((row, at) => {
    const words = rows.slice(at + 1, at + 4).find((next) => !/^[(（]/.test(next.text));
    if (!words || row.end - row.x > 40 || words.x < margin + 2 || words.x > row.x - 2) return [];
    return looksLikeCue(row.text) || !/\p{Ll}.* .* |[.!?。！？]$/u.test(row.text) && row.drop > words.drop
      ? [{ cue: row.x, dialogue: words.x, name: row.text }]
      : [];
  });
  const unindented = rows.filter((row, at) =>
    rows[at + 1]?.drop < row.drop && rows[at + 1].x < margin + 2 && looksLikeCue(row.text)
  );
  if (speeches.length <= unindented.length / 2) return undefined;
  const ends = rows.map(({ end }) => end).sort((a, b) => a - b);
  return {
    margin,
    right: Math.max(margin + 50, ends[Math.floor(ends.length * 0.97)]),
    cue: commonest(speeches.map(({ cue }) => cue), 1)!,
    dialogue: commonest(speeches.map(({ dialogue }) => dialogue), 1)!,
    names: new Set(speeches.flatMap(({ name }) => [name, readCue(name).name])),
  };
}

/** The leftmost indent that a share of the rows have. Headings may hang further left, and have their numbers. */
function marginOf(rows: readonly Row[], share: number): number {
  const starts = rows.filter(({ text }) => !/^[A-Z]{0,2}\d/.test(text)).map(({ x }) => x).sort((a, b) => a - b);
  const common = starts.find((x, at) => starts[at + Math.floor(starts.length * share)] - x < 1) ?? 0;
  const headings = rows.flatMap(({ pieces }) => pieces.slice(0, 2).filter(({ text }) => opensLikeHeading(text)));
  const ofHeadings = commonest(headings.map(({ x }) => x), 1) ?? common;
  return common - ofHeadings > 6 ? ofHeadings : common;
}
