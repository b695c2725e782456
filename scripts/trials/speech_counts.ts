import { examineSpeech } from "../../core/film/checks/speech_findings.ts";
import { linesHeard } from "../../core/film/performance/spoken_marks.ts";
import { foreignWords } from "../../core/film/checks/spoken_language.ts";
import type { FindingKind } from "../../core/model/finding.ts";
import { FPS } from "../../media/frame_time.ts";
import type { Hearing } from "../../media/speech/hearing.ts";
import { Dice } from "../../tests/soak/fuzz/dice.ts";
import type { SpokenSound } from "./spoken_sounds.ts";
import type { Tally } from "./tally.ts";

const TOLERANCE_SECONDS = 0.15;

/** Pairs a sound with its own script and with wrong ones, and counts what the speech checks make of each. */
export function countSpeech(
  tally: Tally,
  sound: SpokenSound,
  hear: (lines: string[]) => Hearing,
  { speeches, seed }: { speeches: readonly string[]; seed: number },
): void {
  const dice = new Dice(seed);
  const own = sound.lines.map(({ text }) => text);
  const other = (): string => dice.pick(speeches.filter((text) => !own.includes(text) && !foreignWords(text)));
  const marksOf = (lines: string[]) =>
    lines.map((text, index) => ({ line_id: `line_${index}` as const, start: index, end: index + 1, text }));
  function trial(kind: FindingKind, name: string, isBad: boolean, lines: string[]): void {
    const expected = marksOf(lines).map((line) => ({ ...line, foreign: foreignWords(line.text) }));
    const { findings } = examineSpeech({ lines: expected, hasOtherVoices: false }, hear(lines));
    tally.add({ kind, name, isBad, findings, about: `${sound.path} ${lines.join(" / ")}` });
  }

  // An English voice reading French is a case of nothing.
  if (own.some(foreignWords)) return;
  if (sound.kind === "no_speech") {
    trial("unscripted_speech", "music and noise alone", false, []);
    trial("wrong_words", "no speech at all", true, [other()]);
  } else if (sound.kind === "cut_off") {
    trial("unfinished_line", "the clip ends in the Line", true, own);
  } else {
    trial("wrong_words", "the right words", false, own);
    trial("unfinished_line", "a finished Line", false, own);
    trial("unscripted_speech", "speech", true, []);
    trial("wrong_words", "another Line is spoken", true, own.with(dice.between(0, own.length - 1), other()));
    trial(
      "unfinished_line",
      "the speaker stops early",
      true,
      own.with(-1, `${own.at(-1)!.replace(/\W+$/, ",")} ${other()}`),
    );

    const found = linesHeard(marksOf(own).map(({ line_id }) => line_id), hear(own).lines, Infinity);
    const marks = found.length === own.length ? found : undefined;
    for (const [index, line] of sound.lines.entries()) {
      for (const edge of ["start", "end"] as const) {
        tally.addEdge(edge, marks ? marks[index][edge] / FPS - line[edge] : Infinity, TOLERANCE_SECONDS);
      }
    }
  }
}
