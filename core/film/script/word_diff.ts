import { alignEqual, gapsIn } from "./align.ts";
import { wordingOf, wordsOf } from "./words.ts";

/** A run of words that both texts have, or only one of them. */
export interface Words {
  readonly text: string;
  readonly change?: "added" | "removed";
}

/** Two texts as one, with the words that go before those that take their place. Typography is no change. */
export function wordDiff(was: string, now: string): Words[] {
  if (was === now) return now ? [{ text: now }] : [];
  const [old, next] = [wordsOf(was), wordsOf(now)];
  const kept = alignEqual(old.map(wordingOf), next.map(wordingOf));
  const runs: Words[] = [];
  let reached = 0;
  const keepUpTo = (end: number): void => void runs.push({ text: next.slice(reached, end).join("") });
  const newPlaces = new Map([...kept].map(([after, before]) => [before, after]));
  for (const { before, after } of gapsIn(kept, old.length, next.length)) {
    const start = after.at(0) ?? newPlaces.get(before.at(-1)! + 1) ?? next.length;
    keepUpTo(start);
    // The word that ends the new text has lost the space that parted it from those that followed.
    if (start === next.length && start > 0) runs.push({ text: /\s*$/.exec(old[before[0] - 1])![0] });
    runs.push({ text: before.map((at) => old[at]).join(""), change: "removed" });
    runs.push({ text: after.map((at) => next[at]).join(""), change: "added" });
    reached = start + after.length;
  }
  keepUpTo(next.length);
  return runs.filter(({ text }) => text !== "");
}
