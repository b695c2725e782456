import type { Line } from "../../model/line.ts";
import { alignAlike, alignEqual, gapsIn } from "./align.ts";
import { alignMoved } from "./align_moved.ts";
import { endsSentence, likeness, sameWording, vocabularyOf, wordingOf, wordsOf } from "./words.ts";

/** What a passage is recognised by. */
export type Utterance = Pick<Line, "kind" | "text" | "character_ids">;

export interface PassageMatch {
  /** The Lines that the passage was until now. */
  readonly lines: readonly Line[];
  /** It is word for word the same, at another place in the Scene. */
  readonly moved: boolean;
}

/** A Scene's Lines grouped back into the passages that the script gave, however they were divided or split since. */
export function linePassages(lines: readonly Line[]): Line[][] {
  const passages: Line[][] = [];
  for (const line of lines) {
    if (line.origin === "inserted") continue;
    const last = passages.at(-1);
    if (last && line.continues && !line.parenthetical) last.push(line);
    else passages.push([line]);
  }
  return passages;
}

/** For each passage of a revised Scene, the Lines it is a version of. */
export function matchPassages(lines: readonly Line[], after: readonly Utterance[]): (PassageMatch | undefined)[] {
  const passages = linePassages(lines);
  if (passages.length === 0) return [];
  const before = passages.map((group): Utterance => ({ ...group[0], text: group.map(({ text }) => text).join(" ") }));
  const [oldKeys, newKeys] = [before.map(utteranceKey), after.map(utteranceKey)];
  const { inPlace, moved } = alignMoved(oldKeys, newKeys);
  const gaps = gapsIn(inPlace, before.length, after.length);

  const movedAway = new Set(moved.values());
  const vocabularies = new Map<Utterance, Set<string>>();
  const vocabulary = (utterance: Utterance): Set<string> =>
    vocabularies.get(utterance) ?? vocabularies.set(utterance, vocabularyOf(utterance.text)).get(utterance)!;
  for (const gap of gaps) {
    const open = {
      before: gap.before.filter((old) => !movedAway.has(old)),
      after: gap.after.filter((next) => !moved.has(next)),
    };
    const reworded = alignAlike(open, (old, next) => {
      const [was, now] = [before[old], after[next]];
      if (was.kind !== now.kind) return 0;
      const alike = sameWording(was.text, now.text) ? 1 : likeness(vocabulary(was), vocabulary(now));
      // The same speaker at the same point is the same Line, even if "Yes." has become "Never."
      if (was.character_ids.join() === now.character_ids.join()) return 0.1 + alike;
      return alike >= 0.6 ? alike : 0;
    });
    for (const [next, old] of reworded) inPlace.set(next, old);
  }
  return after.map((_, next) => {
    const old = inPlace.get(next) ?? moved.get(next);
    return old === undefined ? undefined : { lines: passages[old], moved: moved.has(next) };
  });
}

export function utteranceKey({ kind, character_ids, text }: Utterance): string {
  return `${kind} ${character_ids.join()} ${wordingOf(text)}`;
}

/** One of a passage's Lines with its words in the new draft. */
export interface Share {
  readonly line: Line;
  readonly text: string;
}

/**
 * Shares a passage's new text among its Lines, so that a change to one sentence of a monologue touches one Line and a
 * person's split stays where they put it. A Line left with no words is left out.
 */
export function shareOut(lines: readonly Line[], text: string): Share[] {
  if (sameWording(lines.map((line) => line.text).join(" "), text)) {
    return lines.map((line) => ({ line, text: line.text }));
  }
  const oldWords = lines.flatMap((line) => wordsOf(line.text).map((word) => ({ word, line })));
  const words = wordsOf(text);
  const kept = alignEqual(oldWords.map(({ word }) => wordingOf(word)), words.map(wordingOf));
  const owners = words.map((_, at) => kept.has(at) ? oldWords[kept.get(at)!].line : lines[0]);

  for (const { before, after } of gapsIn(kept, oldWords.length, words.length)) {
    if (after.length === 0) continue;
    const [first, last] = [after[0], after[after.length - 1]];
    if (before.length > 0) {
      // New words take the place of the ones they replace.
      after.forEach((at, step) => owners[at] = oldWords[before[Math.floor(step * before.length / after.length)]].line);
    } else {
      const opensNext = first === 0 || (endsSentence(words[first - 1]) && !endsSentence(words[last]));
      owners.fill((opensNext ? owners[last + 1] : undefined) ?? owners[first - 1], first, last + 1);
    }
  }
  const shares = [...Map.groupBy(words, (_, at) => owners[at])].map(([line, own]) => ({ line, text: own.join("") }));
  return closeBrokenSentences(shares).map(({ line, text }) => ({ line, text: text.trim() }));
}

/** A break that import put at the end of a sentence is not kept once a rewrite has moved it into the middle of one. */
function closeBrokenSentences(shares: readonly Share[]): Share[] {
  const closed: Share[] = [];
  const endsWell = (text: string): boolean => endsSentence(wordsOf(text).at(-1) ?? "");
  for (const share of shares) {
    const last = closed.at(-1);
    if (last && share.line.origin !== "split" && endsWell(last.line.text) && !endsWell(last.text)) {
      closed[closed.length - 1] = { line: last.line, text: last.text + share.text };
    } else {
      closed.push(share);
    }
  }
  return closed;
}
