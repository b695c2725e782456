// Counts how often each check is right on constructed cases:
//   deno run -A scripts/trials/checks.ts --screenplay FILE --voices DIR --beds DIR --faces DIR --clips DIR
// `voices` holds Piper voices, `beds` recordings with no speech, `faces` a folder of photographs for each person, and
// `clips` videos with no cut. The rules are set with `--tuning`, which takes the other half of the speeches and lists
// the mistakes; give it its own voices and beds. `--keep DIR` keeps one set's sounds and what the models heard.

import { globSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { Rack } from "../../media/local/child/rack.ts";
import { ModelFolder } from "../../media/local/model_folder.ts";
import { readScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { readThumbnails } from "../../media/video/mod.ts";
import { TEST_MODELS } from "../../tests/models/models_folder.ts";
import { tempFolder } from "../../tests/support/temp_folder.ts";
import { keptListener } from "./kept_listener.ts";
import { countCuts, countFaces, type Portrait, portraitOf } from "./picture_counts.ts";
import { countSpeech } from "./speech_counts.ts";
import { spokenSounds } from "./spoken_sounds.ts";
import { Tally } from "./tally.ts";

const path = { type: "string" } as const;
const { screenplay, voices, beds, faces, clips, keep, tuning, sounds } = parseArgs({
  options: {
    ...{ screenplay: path, voices: path, beds: path, faces: path, clips: path, keep: path },
    tuning: { type: "boolean" },
    sounds: { type: "string", default: "300" },
  },
}).values;
const filesIn = (folder: string): string[] =>
  globSync("**/*.*", { cwd: folder }).sort().map((file) => join(folder, file));
const [rack, tally] = [new Rack(new ModelFolder(TEST_MODELS)), new Tally()];
await using scratch = await tempFolder();

if (screenplay && voices && beds) {
  const passages = (await readScreenplay(screenplay)).scenes.flatMap(({ elements }) => elements)
    .flatMap((element) => element.kind === "speech" ? element.passages.map(({ text }) => text) : []);
  const speeches = [...new Set(passages)]
    .filter((text) => text.split(" ").length <= 11 && /^[A-Za-z0-9][^()*]*[.?!]$/.test(text))
    .filter((_, index) => index % 2 === (tuning ? 0 : 1));
  const material = { speeches, voices, beds: filesIn(beds), seed: tuning ? 1000 : 5000 };
  const folder = keep ?? scratch.path;
  await Deno.mkdir(folder, { recursive: true });
  let seed = 0;
  for await (const sound of spokenSounds(rack, material, folder, Number(sounds))) {
    countSpeech(tally, sound, await keptListener(rack, folder, sound.path), { speeches, seed: seed++ });
  }
}
if (faces) {
  const portraits: Portrait[] = [];
  for (const [seed, file] of filesIn(faces).entries()) {
    portraits.push(await portraitOf(rack, dirname(file), file, scratch.path, seed));
  }
  countFaces(tally, portraits);
}
if (clips) countCuts(tally, await Array.fromAsync(filesIn(clips), (file) => readThumbnails(file)), 60);
if (tuning) { for (const { kind, name, about } of tally.mistakes()) console.log(`${kind}, ${name}: ${about}`); }
tally.print();
