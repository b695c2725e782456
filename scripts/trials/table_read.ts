// How well and how fast the table read's voices speak: deno run -A scripts/trials/table_read.ts MODELS_DIR SCRIPT
// Each voice speaks one short speech of the script, and the hearing models write down what they hear.
import { join } from "node:path";
import process from "node:process";
import { spokenTrack } from "../../media/audio/spoken_track.ts";
import { openTrack } from "../../media/audio/track_file.ts";
import { toSeconds } from "../../media/frame_time.ts";
import { listen } from "../../media/local/child/listen.ts";
import { Rack } from "../../media/local/child/rack.ts";
import { speak } from "../../media/local/child/speak.ts";
import { ModelFolder } from "../../media/local/model_folder.ts";
import { readScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { VOICES } from "../../media/speech/voices.ts";
import { makeWorkFolder } from "../../media/work_folder.ts";

const [models, script] = Deno.args;
const rack = new Rack(new ModelFolder(models));
const speeches = (await readScreenplay(script)).scenes.flatMap(({ elements }) => elements)
  .flatMap((element) => element.kind === "speech" ? element.passages : [])
  .map(({ text }) => text).filter(({ length }) => length >= 15 && length <= 45);
const cpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

await using folder = await makeWorkFolder();
const raw = join(folder.path, "raw");
await speak(rack, { text: "Ready.", voice: VOICES[0], path: raw });
const lines = VOICES.slice(0, speeches.length).map((voice, index) => ({
  voice,
  text: speeches[Math.floor(index * Math.max(1, speeches.length / VOICES.length))],
  path: join(folder.path, `${voice}.wav`),
}));
const began = cpuSeconds();
let seconds = 0;
for (const { voice, text, path } of lines) {
  await speak(rack, { text, voice, path: raw });
  await spokenTrack(raw, path, {});
  using track = await openTrack(path);
  seconds += toSeconds(track.frames);
}
const megabytes = Math.round(process.memoryUsage().rss / 1e6);
console.log(
  `${seconds.toFixed(1)} s of speech in ${(cpuSeconds() - began).toFixed(1)} CPU seconds and ${megabytes} MB`,
);
for (const { voice, text, path } of lines) {
  const { words } = await listen(rack, { path, lines: [text], names: [] });
  console.log(`${voice}\t${text}\t${words.map((word) => word.text).join(" ")}`);
}
