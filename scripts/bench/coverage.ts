import { comfyCatalogue } from "../../comfy/catalogue.ts";
import { H3 } from "../../comfy/models/h3/mod.ts";
import { promptShot } from "../../core/film/coverage/shot_prompt.ts";
import { freezeShot } from "../../core/render/inputs/freeze.ts";
import { lockCharacters } from "../../tests/support/films.ts";
import { startStudio } from "../../tests/support/studio.ts";
import { type Figure, timed } from "./figure.ts";
import { FEATURE_SCENES, screenplay } from "./screenplay.ts";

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

  return [
    {
      name: `Plan ${FEATURE_SCENES} Scenes (${shots.length} Shots), through MCP`,
      value: planning,
      unit: "ms",
      target: { atMost: 1000 },
      baseline: `${Math.round(importing)} ms to import the script`,
    },
    { name: `Compose ${shots.length} prompts`, value: composing, unit: "ms", target: { atMost: 1000 } },
    { name: "Freeze 1,000 Shots, with refusals and warnings", value: freezing, unit: "ms" },
  ];
}
