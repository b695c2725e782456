/** A conflict as it stands in a merged text. */
export interface MarkedConflict {
  readonly start: number;
  readonly end: number;
  readonly override: string;
  readonly composed: string;
}

const CONFLICT_MARK = /^(?:<{7}|={7}|>{7})(?: |\r?$)/m;

/** A break after a space is the one that `withConflict` put in, as is the one after the last mark. */
const CONFLICT = /(?:(?<= )\n)?<{7} override\n([^]*?)\n={7}\n([^]*?)\n>{7} composed(?:\n|$)/g;

/** Adds a conflict to a text. Marks need lines of their own, and the space that followed the passage is kept after them. */
export function withConflict(text: string, override: string, composed: string): string {
  const lineBreak = text === "" || text.endsWith("\n") ? "" : "\n";
  const gap = (composed || override).slice((composed || override).trimEnd().length);
  return `${text}${lineBreak}<<<<<<< override\n${override.trimEnd()}\n=======\n${composed.trimEnd()}\n` +
    `>>>>>>> composed\n${gap}`;
}

export function hasConflictMarks(text: string): boolean {
  return CONFLICT_MARK.test(text);
}

export function markedConflicts(text: string): MarkedConflict[] {
  return [...text.matchAll(CONFLICT)]
    .map(({ index, 0: whole, 1: override, 2: composed }) => ({
      start: index,
      end: index + whole.length,
      override,
      composed,
    }));
}

/** The text with one side of a conflict in its place, and no trace of the marks. */
export function settleConflict(text: string, conflict: MarkedConflict, side: "override" | "composed"): string {
  const after = text.slice(conflict.end);
  return text.slice(0, conflict.start) + conflict[side] + (conflict[side] === "" ? after.replace(/^ +/, "") : after);
}
