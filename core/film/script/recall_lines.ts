import type { Line } from "../../model/line.ts";
import { type Utterance, voiceOf } from "./match_lines.ts";
import { wordingOf } from "./words.ts";

/** Gives the earlier Lines that say just this, in order, if there are any. None is given twice. */
export type Recall = (utterance: Utterance) => Line[] | undefined;

/** Lines that a Scene once had are the same Lines again when their words return, however they had been split. */
export function recallFrom(earlier: readonly Line[]): Recall {
  // The longest first, and of two alike the newer.
  const candidates = earlier.map((line) => ({ line, wording: wordingOf(line.text) }))
    .reverse().sort((a, b) => b.wording.length - a.wording.length);
  const byVoice = Map.groupBy(candidates, ({ line }) => voiceOf(line));
  const given = new Set<Line>();

  return (utterance) => {
    const own = byVoice.get(voiceOf(utterance));
    if (!own) return undefined;
    const run: Line[] = [];
    for (let rest = wordingOf(utterance.text); rest !== "";) {
      const next = own.find(({ line, wording }) =>
        rest.startsWith(wording) && !given.has(line) && !run.includes(line) && (run.length === 0 || line.continues)
      );
      if (!next) return undefined;
      run.push(next.line);
      rest = rest.slice(next.wording.length);
    }
    for (const line of run) given.add(line);
    return run;
  };
}
