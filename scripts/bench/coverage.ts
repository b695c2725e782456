import sharp from "sharp";
import { comfyCatalogue } from "../../comfy/catalogue.ts";
import { H3_MODEL } from "../../comfy/video_models.ts";
import { beatsOf } from "../../core/film/coverage/scene_beats.ts";
import { promptShot } from "../../core/film/coverage/shot_prompt.ts";
import { shotTiming } from "../../core/film/performance/mod.ts";
import { sceneLines } from "../../core/film/script_order.ts";
import { staleReasons } from "../../core/film/takes/stale.ts";
import { shotFingerprints } from "../../core/film/takes/stale_fingerprints.ts";
import type { Film } from "../../core/model/film.ts";
import { freezeShot } from "../../core/render/freeze.ts";
import type { Project } from "../../core/store/project.ts";
import { FPS } from "../../media/frame_time.ts";
import { startStudio, type TestStudio } from "../../tests/support/studio.ts";
import { type Figure, timed } from "./figure.ts";

const PEOPLE = ["ADA", "BEN", "CY", "DOT", "EVE", "FAY", "GUS", "HAL"];
const WORDS = "the ferry turns and we lose sight of a light that was never on any chart of this coast".split(" ");
const SCENES = 200;
const TAKES = 10_000;
const SCRAP_FRAMES = 3 * FPS;

/** Planning, composing and staleness on a synthetic feature. */
export async function run(): Promise<Figure[]> {
  await using studio = await startStudio();
  const path = await studio.folder.write("feature.fountain", featureScript());
  const importing = await timed(() => studio.call("import_script", { path }));
  const planning = await timed(() => studio.call("plan_coverage"));
  const { project } = studio.app.studio.requireProduction();
  const { film } = project;
  const shots = film.shots.all();
  for (const name of PEOPLE) await lock(studio, name, 64);

  const compose = (): string[] => shots.map((shot) => promptShot(film, shot, H3_MODEL).prompt);
  const composing = await timed(compose);
  const options = { catalogue: comfyCatalogue, profile: comfyCatalogue.builtInProfiles[0] };
  const freezing = await timed(() => shots.slice(0, 1000).map((shot) => freezeShot(film, shot, options)));

  addTakes(project);
  let stale = 0;
  const countStale = (): number =>
    stale = film.takes.all().filter((take) => staleReasons(film, take).length > 0).length;
  await lock(studio, "ADA", 96);
  const afterLock = await timed(countStale);
  await studio.call("update_shot", { shot: shots[0].id, action: "Handheld." });
  const afterEdit = await timed(countStale);
  const recomposing = `${Math.round(await timed(compose))} ms to compose every prompt again instead`;

  const masters = shots.filter((shot) => film.setups.require(shot.setup_id).planned_as === "master");
  const scraps = masters.filter((shot) => shotTiming(film, shot).frames < SCRAP_FRAMES).length;
  return [
    {
      name: `Plan ${SCENES} Scenes (${shots.length} Shots), through MCP`,
      value: planning,
      unit: "ms",
      target: { atMost: 1000 },
      baseline: `${Math.round(importing)} ms to import the script`,
    },
    {
      name: `Master Shots under 3 s, of ${masters.length}`,
      value: scraps,
      unit: "Shots",
      baseline: `${greedyScraps(film)} when each Shot is simply filled to the limit`,
    },
    { name: `Compose ${shots.length} prompts`, value: composing, unit: "ms", target: { atMost: 1000 } },
    { name: "Freeze 1,000 Shots, with refusals and warnings", value: freezing, unit: "ms" },
    {
      name: `Staleness of ${TAKES} Takes after a lock (${stale} stale)`,
      value: afterLock,
      unit: "ms",
      target: { atMost: 200 },
      baseline: recomposing,
    },
    { name: `Staleness of ${TAKES} Takes after an edit`, value: afterEdit, unit: "ms", baseline: recomposing },
  ];
}

/** Three people a Scene, with uneven speeches, some action and a camera slug. The same every time. */
function featureScript(): string {
  let state = 1;
  const below = (bound: number): number => (state = state * 48_271 % 2_147_483_647) % bound;
  const words = (most: number): string =>
    Array.from({ length: 2 + below(most) }, () => WORDS[below(WORDS.length)]).join(" ");
  return Array.from({ length: SCENES }, (_, scene) => {
    const cast = [PEOPLE[0], PEOPLE[1 + scene % 3], PEOPLE[4 + scene % 4]];
    const passages = Array.from({ length: 13 }, (_, line) => {
      const name = cast[below(cast.length)];
      if (line === 6) return `CLOSE SHOT -- ${name}`;
      return line % 4 === 0 ? `${name} sees ${words(14)}.` : `${name}\nSo ${words(20)}.`;
    });
    return [`INT. CABIN ${scene % 40} - ${scene % 2 ? "DAY" : "NIGHT"}`, ...passages].join("\n\n");
  }).join("\n\n");
}

async function lock(studio: TestStudio, owner: string, side: number): Promise<void> {
  const bytes = await sharp({ create: { width: side, height: side, channels: 3, background: "grey" } }).png()
    .toBuffer();
  const path = await studio.folder.write("tile.png", bytes);
  for (const tile of ["face", "full"]) await studio.call("import_tile_image", { owner, tile, path });
  await studio.call("lock_reference_set", { owner });
}

/** Takes as a reopened Project holds them: each with its own copy of the fingerprints. */
function addTakes(project: Project): void {
  const shots = project.film.shots.all();
  project.record((tx) => {
    for (let seed = 0; seed < TAKES; seed++) {
      const shot = shots[seed % shots.length];
      tx.put("takes", {
        id: tx.newId("take"),
        label: `T-${seed}`,
        shot_id: shot.id,
        scene_id: shot.scene_id,
        kind: "draft",
        seed,
        profile: "bench",
        frames: 124,
        inputs: { path: "", sha256: "", bytes: 0 },
        fingerprints: JSON.parse(JSON.stringify(shotFingerprints(tx.film, shot.id))),
        line_marks: [],
        created_at: new Date().toISOString(),
      });
    }
  });
}

function greedyScraps(film: Film): number {
  const lengths = film.scenes.all().flatMap((scene) => {
    const shots = [0];
    for (const { start, end } of beatsOf(film, sceneLines(film, scene))) {
      if (shots.at(-1)! + end - start > H3_MODEL.maxFrames) shots.push(0);
      shots[shots.length - 1] += end - start;
    }
    return shots;
  });
  return lengths.filter((frames) => frames < SCRAP_FRAMES).length;
}
