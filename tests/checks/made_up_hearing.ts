import { type Hearing, hearLines, type Script } from "../../media/speech/hearing.ts";
import { LETTERS, SAMPLES_PER_STEP } from "../../media/speech/spelling.ts";
import { spokenWords } from "../../media/speech/spoken_words.ts";
import { transcribe } from "../../media/speech/transcript.ts";

/**
 * What the rules make of models that heard `said` plainly. It starts half a second in, a letter takes 60 ms, and each
 * `_` is half a second of silence. `written` is what the transcriber made of it, where that differs.
 */
export async function hearingOf(said: string, script: Script, written = said, confidence = 0.95): Promise<Hearing> {
  const signs = `_ ${said}`.split(" ").map((word) =>
    word === "_" ? "_".repeat(25) : spokenWords(word).map(({ letters }) => letters.replace(/./g, "$&__")).join("")
  ).join("");
  const odds = Float32Array.from(
    [...signs].flatMap((sign) => [...LETTERS].map((letter) => letter === sign ? -0.01 : -12)),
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
