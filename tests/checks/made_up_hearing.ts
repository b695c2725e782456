import { type Hearing, hearLines, type Script } from "../../media/speech/hearing.ts";
import { LETTERS, SAMPLES_PER_STEP } from "../../media/speech/spelling.ts";
import { spokenWords } from "../../media/speech/spoken_words.ts";
import { transcribe } from "../../media/speech/transcript.ts";

const PAUSES = new Map([["_", "_".repeat(25)], ["~", " ".repeat(7)]]);

/**
 * What the rules make of models that heard `said` plainly. It starts half a second in, a letter takes 60 ms, and each
 * `_` is half a second of silence. A `~` draws out the word before it. `written` is what the transcriber made of it,
 * where that differs, and `clarity` is how firmly the speller rules out each letter that it did not hear.
 */
export async function hearingOf(
  said: string,
  script: Script,
  written = said,
  confidence = 0.95,
  clarity = 12,
): Promise<Hearing> {
  const signs = `_ ${said}`.split(" ").map((word) =>
    PAUSES.get(word) ?? spokenWords(word).map(({ letters }) => letters.replace(/./g, "$&__")).join("")
  ).join("");
  const odds = Float32Array.from(
    [...signs].flatMap((sign) => [...LETTERS].map((letter) => letter === sign ? -0.01 : -clarity)),
  );
  const spelling = { steps: signs.length, odds };
  const samples = new Float32Array(signs.length * SAMPLES_PER_STEP);
  const transcript = written.split(" ").map((text) => ({ text, confidence }));
  const words = await transcribe(
    samples,
    spelling,
    (part) => Promise.resolve(part.length === samples.length ? transcript : []),
  );
  return hearLines(spelling, words, script);
}
