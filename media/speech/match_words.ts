import { distance } from "fastest-levenshtein";
import { STEPS_PER_SECOND } from "./spelling.ts";
import { soundKey, type SpokenWord } from "./spoken_words.ts";
import { confidenceOf, support, type TimedWord } from "./transcript.ts";

/** A word of the script, a word that was heard, or one in the place of the other. */
export interface Pairing {
  /** The index of its Line. Absent for a word that was heard between Lines. */
  readonly line?: number;
  readonly written?: SpokenWord;
  readonly heard?: TimedWord;
}

/** Which side a move takes a word from. 0 takes one from each. */
const [WRITTEN, HEARD] = [1, 2];
const COST = { leftOut: 0.8, added: 0.8, addedBetweenLines: 0.55, oddPause: 0.2 };
const PAUSE = STEPS_PER_SECOND * 0.25;
const LONG_PAUSE = STEPS_PER_SECOND * 0.6;

/** Lays what was heard against the script, word by word and in order, with as few differences as there can be. */
export function matchWords(lines: readonly (readonly SpokenWord[])[], heard: readonly TimedWord[]): Pairing[] {
  const script = lines.flatMap((words, line) => words.map((word, place) => ({ word, line, opens: place === 0 })));
  const [writtenKeys, heardKeys] = [script.map(({ word }) => soundKey([word])), heard.map((word) => soundKey([word]))];
  const isBetweenLines = (row: number): boolean => script[row]?.opens ?? true;

  function pairCost(row: number, column: number): number {
    const [written, said] = [writtenKeys[row], heardKeys[column]];
    const { word, opens } = script[row];
    const unlike = word.letters === heard[column].letters
      ? 0
      : 0.1 + distance(written, said) / Math.max(1, written.length, said.length);
    const pause = heard[column].start - (heard[column - 1]?.end ?? -Infinity);
    const isOdd = opens ? pause < PAUSE : pause > LONG_PAUSE;
    // Where a word comes twice in the script and is heard once, it was the first that was reached.
    return unlike + (isOdd ? COST.oddPause : 0) + row * 1e-7;
  }

  const width = heard.length + 1;
  const moves = new Uint8Array((script.length + 1) * width).fill(HEARD);
  let costs = Array.from({ length: width }, (_, column) => column * COST.addedBetweenLines);
  for (let row = 1; row <= script.length; row++) {
    const above = costs;
    const added = isBetweenLines(row) ? COST.addedBetweenLines : COST.added;
    costs = [];
    for (let column = 0; column < width; column++) {
      const options = column === 0
        ? [Infinity, above[0] + COST.leftOut]
        : [above[column - 1] + pairCost(row - 1, column - 1), above[column] + COST.leftOut, costs[column - 1] + added];
      costs.push(Math.min(...options));
      moves[row * width + column] = options.indexOf(costs[column]);
    }
  }

  const pairings: Pairing[] = [];
  for (let [row, column] = [script.length, heard.length]; row + column > 0;) {
    const move = moves[row * width + column];
    pairings.push({
      line: move === HEARD && isBetweenLines(row) ? undefined : script[row - 1].line,
      written: move === HEARD ? undefined : script[--row].word,
      heard: move === WRITTEN ? undefined : heard[--column],
    });
  }
  return joinStrays(pairings.reverse());
}

/** Words that run straight into a Line are part of its reading, and a cut there would chop the speech. */
function joinStrays(pairings: Pairing[]): Pairing[] {
  const spoken = pairings.filter(({ heard }) => heard);
  const lineOf = new Map<Pairing, number | undefined>();
  for (let first = 0; first < spoken.length; first++) {
    if (spoken[first].line !== undefined) continue;
    let end = first;
    while (end < spoken.length && spoken[end].line === undefined) end++;
    const pauseAt = (index: number): number =>
      (spoken[index]?.heard?.start ?? Infinity) - (spoken[index - 1]?.heard?.end ?? -Infinity);
    const neighbour = spoken[pauseAt(first) < pauseAt(end) ? first - 1 : end];
    const strays = spoken.slice(first, end).flatMap(({ heard }) => heard ?? []);
    const isReadIntoNoise = strays.length > 1 && support(strays) < 0 && confidenceOf(strays) < 0.6;
    if (Math.min(pauseAt(first), pauseAt(end)) < PAUSE && !isReadIntoNoise) {
      for (const stray of spoken.slice(first, end)) lineOf.set(stray, neighbour.line);
    }
    first = end;
  }
  return pairings.map((pairing) => lineOf.has(pairing) ? { ...pairing, line: lineOf.get(pairing) } : pairing);
}
