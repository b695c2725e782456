import { comfyCatalogue } from "../../comfy/catalogue.ts";
import { H3 } from "../../comfy/models/h3/mod.ts";
import { beatsOf } from "../../core/film/coverage/scene_beats.ts";
import { promptShot } from "../../core/film/coverage/shot_prompt.ts";
import { shotTiming } from "../../core/film/performance/mod.ts";
import { sceneLines } from "../../core/film/script_order.ts";
import type { Film } from "../../core/model/film.ts";
import { freezeShot } from "../../core/render/inputs/freeze.ts";
import { FPS } from "../../media/frame_time.ts";
import { lockCharacters } from "../../tests/support/films.ts";
import { startStudio } from "../../tests/support/studio.ts";
import { type Figure, timed } from "./figure.ts";
import { FEATURE_SCENES, screenplay } from "./screenplay.ts";

const SCRAP_FRAMES = 3 * FPS;

/** Planning, composing and freezing on a synthetic feature. */
export async function run(): Promise<Figure[]> {
  await using studio = await startStudio();
  const path = await studio.folder.write("feature.fountain", screenplay(FEATURE_SCENES));
  const importing = await timed(() => studio.call("import_script", { path }));
  const planning = await timed(() => studio.call("plan_coverage"));
  const { film } = studio.app.studio.requireProduction().project;
  const shots = film.shots.all();
  await lockCharacters(studio);

  const compose = (): string[] => shots.map((shot) => promptShot(film, shot, H3).prompt);
  const composing = await timed(compose);
  const options = { catalogue: comfyCatalogue, profile: comfyCatalogue.builtInProfiles[0] };
  const freezing = await timed(() => shots.slice(0, 1000).map((shot) => freezeShot(film, shot, options)));

  const masters = shots.filter((shot) => film.setups.require(shot.setup_id).planned_as === "master");
  const scraps = masters.filter((shot) => shotTiming(film, shot).frames < SCRAP_FRAMES).length;
  return [
    {
      name: `Plan ${FEATURE_SCENES} Scenes (${shots.length} Shots), through MCP`,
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
  ];
}

function greedyScraps(film: Film): number {
  const lengths = film.scenes.all().flatMap((scene) => {
    const shots = [0];
    for (const { start, end } of beatsOf(film, sceneLines(film, scene))) {
      if (shots.at(-1)! + end - start > H3.maxFrames) shots.push(0);
      shots[shots.length - 1] += end - start;
    }
    return shots;
  });
  return lengths.filter((frames) => frames < SCRAP_FRAMES).length;
}
