import { diffArrays } from "diff";

/** Past this many differences the search, which is quadratic, is not worth its time. */
const MAX_EDITS = 1500;

/** For each position in a new list, the position in the old list of the same thing. */
export type Alignment = Map<number, number>;

/** A stretch where neither list is aligned: the positions on each side. */
export interface Gap {
  readonly before: number[];
  readonly after: number[];
}

/** The longest run of equal keys that keeps its order. */
export function alignEqual(before: string[], after: string[]): Alignment {
  const alignment: Alignment = new Map();
  if (before.length === 0) return alignment;
  let [old, next] = [0, 0];
  for (const { added, removed, count } of diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? []) {
    if (!added && !removed) { for (let step = 0; step < count; step++) alignment.set(next + step, old + step); }
    if (!added) old += count;
    if (!removed) next += count;
  }
  return alignment;
}

/** What lies between the pairs of an alignment that keeps its order. */
export function gapsIn(alignment: Alignment, beforeLength: number, afterLength: number): Gap[] {
  const gaps: Gap[] = [];
  let [old, next] = [0, 0];
  for (const [after, before] of [...[...alignment].sort(([a], [b]) => a - b), [afterLength, beforeLength]]) {
    if (before > old || after > next) gaps.push({ before: range(old, before), after: range(next, after) });
    [old, next] = [before + 1, after + 1];
  }
  return gaps;
}

/** How far from its own place in a gap a partner is looked for, which keeps a huge rewrite linear. */
const REACH = 60;

/** Pairs up a gap in order, best `score` first. A score of 0 never pairs. */
export function alignAlike(gap: Gap, score: (before: number, after: number) => number): Alignment {
  const candidates = gap.after.flatMap((after, place) =>
    gap.before.slice(Math.max(0, place - REACH), place + REACH)
      .map((before) => ({ before, after, score: score(before, after) }))
      .filter((candidate) => candidate.score > 0)
  ).sort((a, b) => b.score - a.score);

  const pairs: [after: number, before: number][] = [];
  for (const { before, after } of candidates) {
    const following = pairs.findIndex(([other]) => other >= after);
    const place = following < 0 ? pairs.length : following;
    const [previous, next] = [pairs[place - 1], pairs[place]];
    const inOrder = (!previous || previous[1] < before) && (!next || (next[0] > after && next[1] > before));
    if (inOrder) pairs.splice(place, 0, [after, before]);
  }
  return new Map(pairs);
}

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, step) => start + step);
}
