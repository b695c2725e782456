// Moonshine writes down what is said. It hears through music far better than the speller, and gives no times.

import { SPEECH_RATE } from "../../speech/spelling.ts";
import type { Transcriber } from "../../speech/transcript.ts";
import { MOONSHINE } from "../catalogue.ts";
import type { Rack } from "./rack.ts";
import { type Feeds, loadOnnx } from "./onnx.ts";

const [START, END] = [1, 2];
const CACHE_SHAPE = [1, 8, 0, 52];
/** Nobody speaks faster, so more than this is the model repeating itself. */
const TOKENS_PER_SECOND = 7;

export async function loadTranscriber(rack: Rack): Promise<Transcriber> {
  const { folder } = rack;
  const onnx = await rack.use(loadOnnx);
  const encoder = await onnx.open(await folder.verified(MOONSHINE.encoder));
  const decoder = await onnx.open(await folder.verified(MOONSHINE.decoder));
  const { model } = JSON.parse(await Deno.readTextFile(await folder.verified(MOONSHINE.tokenizer)));
  const pieces = new Map(Object.entries<number>(model.vocab).map(([piece, id]) => [id, piece]));
  const cached = decoder.inputNames.filter((name) => name.startsWith("past_key_values"));

  return async (samples) => {
    const { last_hidden_state } = await encoder.run({ input_values: onnx.floats(samples, [1, samples.length]) });
    const feeds: Feeds = Object.fromEntries(cached.map((name) => [name, onnx.floats(new Float32Array(), CACHE_SHAPE)]));
    const words: { text: string; confidence: number }[] = [];
    const most = 4 + TOKENS_PER_SECOND * samples.length / SPEECH_RATE;
    for (let [token, count] = [START, 0]; count < most; count++) {
      const { logits, ...present } = await decoder.run({
        ...feeds,
        encoder_hidden_states: last_hidden_state,
        input_ids: onnx.integers([token], [1, 1]),
        use_cache_branch: onnx.flag(count > 0),
      });
      for (const name of cached) {
        if (count === 0 || name.includes("decoder")) feeds[name] = present[name.replace("past_key_values", "present")];
      }
      // Left to itself it often ends at once when a clip opens on music, so it is made to try.
      const { id, chance } = likeliest(logits.data, count === 0 ? END : undefined);
      if ((token = id) === END) break;
      const piece = (pieces.get(id) ?? "").replace(/^<.+>$/, "");
      if (piece.startsWith("▁") || words.length === 0) words.push({ text: "", confidence: 1 });
      const word = words.at(-1)!;
      word.text += piece.replaceAll("▁", "");
      if (/[\p{L}\p{N}]/u.test(piece)) word.confidence = Math.min(word.confidence, chance);
    }
    return words.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  };
}

function likeliest(logits: Float32Array, barred?: number): { id: number; chance: number } {
  let id = 0;
  for (let other = 1; other < logits.length; other++) if (logits[other] > logits[id] && other !== barred) id = other;
  let total = 0;
  for (let other = 0; other < logits.length; other++) total += Math.exp(logits[other] - logits[id]);
  return { id, chance: 1 / total };
}
