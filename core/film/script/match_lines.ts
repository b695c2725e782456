import type { Line } from "../../model/line.ts";
import { alignAlike, alignEqual, type Gap, gapsIn } from "./align.ts";
import { alignMoved } from "./align_moved.ts";
import { endsSentence, likeness, sameWording, vocabularyOf, wordingOf, wordsOf } from "./words.ts";

/** What a passage is recognised by. */
export type Utterance = Pick<Line, "kind" | "text" | "character_ids">;

export interface PassageMatch {
  /** The Lines that the passage was until now. */
  readonly lines: readonly Line[];
  /** It is at another place in the Scene. */
  readonly moved: boolean;
}

/** The likeness at which two passages are one, though they differ in speaker or in place. */
const MUCH_ALIKE = 0.6;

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
  const { inPlace, moved } = alignMoved(...keysOf(before, after));

  const vocabularies = new Map<Utterance, Set<string>>();
  const vocabulary = (utterance: Utterance): Set<string> =>
    vocabularies.get(utterance) ?? vocabularies.set(utterance, vocabularyOf(utterance.text)).get(utterance)!;
  const alike = (old: number, next: number): number => {
    const [was, now] = [before[old], after[next]];
    return sameWording(was.text, now.text) ? 1 : likeness(vocabulary(was), vocabulary(now));
  };
  const sameVoice = (old: number, next: number): boolean => voiceOf(before[old]) === voiceOf(after[next]);
  const openGaps = (): Gap[] => {
    const movedAway = new Set(moved.values());
    return gapsIn(inPlace, before.length, after.length).map((gap) => ({
      before: gap.before.filter((old) => !movedAway.has(old)),
      after: gap.after.filter((next) => !moved.has(next)),
    }));
  };

  for (const gap of openGaps()) {
    const reworded = alignAlike(gap, (old, next) => {
      if (before[old].kind !== after[next].kind) return 0;
      // The same speaker at the same point is the same Line, even if "Yes." has become "Never."
      if (sameVoice(old, next)) return 0.1 + alike(old, next);
      return alike(old, next) >= MUCH_ALIKE ? alike(old, next) : 0;
    });
    for (const [next, old] of reworded) inPlace.set(next, old);
  }
  // What is left may have been both moved and touched up.
  const left = openGaps();
  const anywhere = { before: left.flatMap((gap) => gap.before), after: left.flatMap((gap) => gap.after) };
  const touchedUp = alignAlike(
    anywhere,
    (old, next) => sameVoice(old, next) && alike(old, next) >= MUCH_ALIKE ? alike(old, next) : 0,
  );
  for (const [next, old] of touchedUp) moved.set(next, old);

  return after.map((_, next) => {
    const old = inPlace.get(next) ?? moved.get(next);
    return old === undefined ? undefined : { lines: passages[old], moved: moved.has(next) };
  });
}

export function voiceOf({ kind, character_ids }: Utterance): string {
  return `${kind} ${character_ids.join()}`;
}

/** Speakers whom only one of the drafts has go by one name here, since a cue may have been renamed. */
function keysOf(before: readonly Utterance[], after: readonly Utterance[]): [string[], string[]] {
  const [spoke, speaks] = [before, after].map((some) => new Set(some.flatMap(({ character_ids }) => character_ids)));
  const inBoth = spoke.intersection(speaks);
  const keyOf = ({ kind, character_ids, text }: Utterance): string =>
    `${kind} ${character_ids.map((id) => inBoth.has(id) ? id : "?")} ${wordingOf(text)}`;
  return [before.map(keyOf), after.map(keyOf)];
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
