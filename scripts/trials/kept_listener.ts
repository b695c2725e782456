// The models take a second for each sound and the rules a millisecond, so what the models made of a sound is kept.

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Rack } from "../../media/local/child/rack.ts";
import { readSpeech } from "../../media/local/child/read_speech.ts";
import { loadSpeller } from "../../media/local/child/speller.ts";
import { loadTranscriber } from "../../media/local/child/transcriber.ts";
import { type Hearing, hearLines } from "../../media/speech/hearing.ts";
import { LETTERS } from "../../media/speech/spelling.ts";
import { transcribe } from "../../media/speech/transcript.ts";

/** Listens to a file once, and can then set it against any Lines. */
export async function keptListener(rack: Rack, folder: string, path: string): Promise<(lines: string[]) => Hearing> {
  async function kept(kind: string, input: string | Float32Array, make: () => Promise<Uint8Array>) {
    const file = join(folder, `${createHash("sha1").update(input).digest("hex")}.${kind}`);
    if (!existsSync(file)) await Deno.writeFile(file, await make());
    return (await Deno.readFile(file)).buffer;
  }
  const bytesOf = ({ buffer, byteOffset, byteLength }: Float32Array) => new Uint8Array(buffer, byteOffset, byteLength);

  const samples = new Float32Array(await kept("samples", path, async () => bytesOf(await readSpeech(path))));
  const odds = new Float32Array(
    await kept("odds", samples, async () => bytesOf((await (await rack.use(loadSpeller))(samples)).odds)),
  );
  const spelling = { steps: odds.length / LETTERS.length, odds };
  const words = await transcribe(samples, spelling, async (part) => {
    const read = async () => Buffer.from(JSON.stringify(await (await rack.use(loadTranscriber))(part)));
    return JSON.parse(new TextDecoder().decode(await kept("words", part, read)));
  });
  return (lines) => hearLines(spelling, words, { lines, names: [] });
}
