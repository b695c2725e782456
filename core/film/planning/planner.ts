/** Plans coverage by rule, so the same Project always gives the same plan. */
import { type Film, settingsOf } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { ShotList } from "../coverage/shot_list.ts";
import { sceneTrack } from "../performance/mod.ts";
import type { ModelCatalogue } from "../profiles/model_catalogue.ts";
import { projectProfile } from "../profiles/project_profile.ts";
import { shotLines } from "../script_order.ts";
import { clipPrices } from "./clip_prices.ts";
import { fullCoverage, subjectsOn } from "./full_coverage.ts";
import { leanCoverage } from "./lean_coverage.ts";
import { readScript } from "./reading/script_reading.ts";
import { type Moment, stageScene } from "./staging.ts";

/** `lean` is only what the Cut plays. `standard` is a master with singles and the script's camera slugs on top. */
export const COVERAGE_STYLES = ["lean", "master", "standard"] as const;
export type CoverageStyle = typeof COVERAGE_STYLES[number];

export interface ScenePlan {
  readonly scene: Scene;
  readonly list: ShotList;
  /** Those whom the script may mean to be there, and who have been left out. */
  readonly unsure: readonly CharacterId[];
}

/** What these Scenes still lack, fitted to the Project's default model. */
export function planScenes(
  film: Film,
  catalogue: ModelCatalogue,
  scenes: readonly Scene[],
  style: CoverageStyle,
): ScenePlan[] {
  const script = readScript(film, { bySentence: style === "lean" });
  const profile = projectProfile(film, catalogue);
  const aspectRatio = settingsOf(film).aspect_ratio;
  const [unrecorded, recorded] = [false, true].map((followsTrack) =>
    clipPrices(catalogue, profile, { aspectRatio, followsTrack })
  );

  return scenes.map((scene) => {
    const covers = Map.groupBy(
      film.shots.by("scene_id", scene.id)
        .flatMap((shot) => shotLines(film, shot).map((line) => ({ line, setup: film.setups.require(shot.setup_id) }))),
      ({ line }) => line.id,
    );
    const coverOf = ({ beat }: Moment): Setup[] => covers.get(beat.line.id)?.map(({ setup }) => setup) ?? [];
    const staging = stageScene(script, scene);
    // Shots without speech follow no track, so a recorded Scene has to keep within both limits.
    const prices = sceneTrack(film, scene.id) && recorded.model.maxFrames <= unrecorded.model.maxFrames
      ? recorded
      : unrecorded;
    const list = style === "lean"
      ? leanCoverage(staging, (moment) => coverOf(moment).length === 0, prices)
      : fullCoverage(staging, { film, mastersOnly: style === "master", maxFrames: prices.model.maxFrames, coverOf });
    return { scene, list, unsure: staging.unsure };
  });
}

/** Everyone and everything that is seen at a Scene's own place. */
export function visibleSubjects(film: Film, scene: Scene): Setup["subject_ids"] {
  const staging = stageScene(readScript(film, { bySentence: false }), scene);
  return subjectsOn(staging, staging.own);
}
