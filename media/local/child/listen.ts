import { type Hearing, hearLines, type Script } from "../../speech/hearing.ts";
import { transcribe } from "../../speech/transcript.ts";
import type { Rack } from "./rack.ts";
import { readSpeech } from "./read_speech.ts";
import { loadSpeller } from "./speller.ts";
import { loadTranscriber } from "./transcriber.ts";

/** Listens to a file that the Project holds, for a script's Lines. */
export async function listen(rack: Rack, { path, ...script }: Script & { path: string }): Promise<Hearing> {
  const samples = await readSpeech(path);
  const spelling = await (await rack.use(loadSpeller))(samples);
  return hearLines(spelling, await transcribe(samples, spelling, await rack.use(loadTranscriber)), script);
}
