import { Buffer } from "node:buffer";
import { createRequire } from "node:module";
import { join } from "node:path";
import { breaths, type Lexicon, pronounce } from "../../speech/pronounce.ts";
import { KOKORO, KOKORO_VOICES, PRONUNCIATIONS } from "../catalogue.ts";
import { loadOnnx } from "./onnx.ts";
import type { Rack } from "./rack.ts";

/** The model takes 510 sounds at once, and hurries when given nearly that many. */
const MOST_SOUNDS = 300;

/** A voice's file has a style of this many numbers for each length of speech. */
const STYLE = 256;

/** Writes a text as spoken to `path`: 24 kHz mono floats, with no header. A text with no words gives an empty file. */
export async function speak(rack: Rack, said: { text: string; voice: string; path: string }): Promise<void> {
  const sounds = pronounce(said.text, await rack.use(loadLexicon));
  const say = await rack.use(loadKokoro);
  const parts: Uint8Array[] = [];
  for (const part of breaths(sounds, MOST_SOUNDS)) {
    const { buffer, byteOffset, byteLength } = await say(part, said.voice);
    parts.push(new Uint8Array(buffer, byteOffset, byteLength));
  }
  await Deno.writeFile(said.path, Buffer.concat(parts));
}

/** Kokoro's usual front end is eSpeak NG, which is under the GPL. These two are not. */
async function loadLexicon({ folder }: Rack): Promise<Lexicon> {
  const [dictionary, rules] = await folder.unpacked(PRONUNCIATIONS);
  const entries = (await Deno.readTextFile(join(dictionary, "index.js"))).matchAll(/^ {2}"(.+)": "(.+)"/gm);
  const words = new Map(entries.map(([, word, sounds]) => [word, sounds]));
  const require = createRequire(import.meta.url);
  const { phonemize } = require(join(rules, "dist", "index.cjs"));
  const homographs = require(join(rules, "dist", "en", "homographs.json"));
  return {
    lookUp: (word) => words.get(word),
    // It looks words up in a plain object, and throws on the one that every object has.
    guess: (text) => phonemize(text.replace(/\bconstructor\b/gi, "constructer"), { returnArray: true }),
    isHomograph: (word) => Object.hasOwn(homographs, word),
  };
}

async function loadKokoro(rack: Rack): Promise<(sounds: string, voice: string) => Promise<Float32Array>> {
  const { folder } = rack;
  const onnx = await rack.use(loadOnnx);
  const session = await onnx.open(await folder.verified(KOKORO.model));
  const { model: { vocab } } = JSON.parse(await Deno.readTextFile(await folder.verified(KOKORO.tokenizer)));
  const [voices] = await folder.unpacked(KOKORO_VOICES);
  return async (sounds, voice) => {
    const tokens: number[] = [...sounds].flatMap((sound) => vocab[sound] ?? []);
    const styles = new Float32Array((await Deno.readFile(join(voices, "voices", `${voice}.bin`))).buffer);
    const { waveform } = await session.run({
      input_ids: onnx.integers([0, ...tokens, 0], [1, tokens.length + 2]),
      style: onnx.floats(styles.slice(tokens.length * STYLE, (tokens.length + 1) * STYLE), [1, STYLE]),
      speed: onnx.floats(Float32Array.of(1), [1]),
    });
    return waveform.data;
  };
}
