import { z } from "zod";
import { FPS } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { applyPlan } from "../../film/coverage/add_coverage.ts";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { divideUncovered, isTooLong, limitOf } from "../../film/coverage/fit_to_model.ts";
import { COVERAGE_STYLES, type PlannedSetup, planScene } from "../../film/coverage/plan_coverage.ts";
import { shotTiming } from "../../film/performance/mod.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import { namedOrCounted } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { dryRunArgument, idsArgument } from "../arguments.ts";
import { chosenScenes } from "../chosen_scenes.ts";
import { ADDS, defineCommand } from "../command.ts";
import { needsScript } from "../prerequisites.ts";
import { subjectName } from "./coverage_view.ts";

export interface PlanView {
  setups_added: number;
  shots_added: number;
  /** Made by dividing Lines that are too long for the model. */
  lines_added?: number;
  /** The length of all the new Shots: what one Take of each has to render. */
  seconds: number;
  /** The first Scenes that gained Shots. */
  scenes: ScenePlanView[];
  more_scenes?: number;
  warnings?: Notice[];
  dry_run?: true;
}

export interface ScenePlanView {
  scene: string;
  setups: { label: string; framing: string; on?: string; shots: number; first_shot: string }[];
  cast_added?: string[];
}

const MAX_SCENES_LISTED = 12;
const MAX_SETUPS_LISTED = 20;

export const planCoverage = defineCommand({
  name: "plan_coverage",
  title: "Plan coverage",
  description:
    "Breaks Scenes into Setups and Shots by rule: every Line covered, Shots cut at natural beats within the " +
    "model's limit. Adds only what is missing and casts Characters the action names. Refine with update_setup and update_shot.",
  input: z.strictObject({
    scenes: idsArgument.optional().describe("Default: all"),
    style: z.enum(COVERAGE_STYLES).optional()
      .describe("standard (default): a master, a single on each speaker and the script's camera slugs"),
    dry_run: dryRunArgument,
  }),
  hints: { ...ADDS, idempotentHint: true },
  unavailable: needsScript,
  run({ scenes: typed, style = "standard", dry_run }, context) {
    const { catalogue } = context.studio;
    const model = catalogue.videoModel(projectProfile(context.film, catalogue));
    const { maxFrames } = model;
    return context.edit((tx): PlanView => {
      const { film } = tx;
      const missing = needsScript(film);
      if (missing) throw new StudioError("refused", missing);
      const linesBefore = film.lines.size;
      const scenes = chosenScenes(film, typed).map((scene) => divideUncovered(tx, scene, maxFrames));
      const setupsBefore = film.setups.size;
      const plans = scenes.map((
        scene,
      ): [Scene, PlannedSetup[]] => [scene, planScene(film, scene, { style, maxFrames })]);
      const planned = plans.map(([scene, plan]) => ({ scene, shots: applyPlan(tx, scene, plan, maxFrames) }))
        .filter(({ shots }) => shots.length > 0);
      const shots = planned.flatMap(({ shots }) =>
        shots.map((shot) => ({ shot, frames: shotTiming(film, shot).frames }))
      );
      const tooLong = shots.map(({ shot }) => shot).filter((shot) => isTooLong(film, shot, model));
      tx.label(
        `Plan coverage of ${namedOrCounted("Scene", planned.map(({ scene }) => scene.number))}`,
      );
      return {
        setups_added: film.setups.size - setupsBefore,
        shots_added: shots.length,
        ...(film.lines.size > linesBefore && { lines_added: film.lines.size - linesBefore }),
        seconds: Math.round(shots.reduce((sum, { frames }) => sum + frames, 0) / FPS),
        scenes: planned.slice(0, MAX_SCENES_LISTED).map(({ scene, shots }) => scenePlanView(film, scene, shots)),
        ...(planned.length > MAX_SCENES_LISTED && { more_scenes: planned.length - MAX_SCENES_LISTED }),
        ...(tooLong.length > 0 &&
          { warnings: [coverageNotices.long_speeches({ shots: tooLong, limit: limitOf(film, tooLong[0], model) })] }),
        ...(dry_run && { dry_run }),
      };
    });
  },
});

function scenePlanView(film: Film, before: Scene, shots: readonly Shot[]): ScenePlanView {
  const newcomers = film.scenes.require(before.id).cast.slice(before.cast.length);
  return {
    scene: before.number,
    setups: [...Map.groupBy(shots, (shot) => shot.setup_id)].slice(0, MAX_SETUPS_LISTED).map(([id, added]) => {
      const { label, framing, planned_as, subject_ids } = film.setups.require(id);
      const on = planned_as === "single" && { on: subjectName(film, subject_ids[0]) };
      return { label, framing: framing.slice(0, 60), ...on, shots: added.length, first_shot: added[0].label };
    }),
    ...(newcomers.length > 0 && { cast_added: newcomers.map((member) => subjectName(film, member.character_id)) }),
  };
}
