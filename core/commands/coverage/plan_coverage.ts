import { z } from "zod";
import { FPS } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { applyShotList } from "../../film/coverage/apply_shot_list.ts";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { divideUncovered, isTooLong, limitOf } from "../../film/coverage/fit_to_model.ts";
import { shotsInCut } from "../../film/cut/mod.ts";
import { subjectName } from "../../film/entities/entity.ts";
import { shotTiming } from "../../film/performance/mod.ts";
import { COVERAGE_STYLES, planScenes, type ScenePlan } from "../../film/planning/planner.ts";
import { planningNotices } from "../../film/planning/planning_notices.ts";
import { skipNotes } from "../../film/planning/skip_notes.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import { listSome, namedOrCounted } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { ShotSize } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { dryRunArgument, idsArgument } from "../arguments.ts";
import { chosenScenes } from "../chosen_scenes.ts";
import { ADDS, defineCommand } from "../command.ts";
import { needsScript } from "../prerequisites.ts";
import { type Price, priceOf } from "../price.ts";
import { newPlaces } from "./camera_fields.ts";

export interface PlanView {
  setups_added: number;
  shots_added: number;
  /** Made by dividing Lines that the plan cuts within. */
  lines_added?: number;
  /** Music cues and other notes to the crew, which now take no screen time. */
  lines_skipped?: number;
  /** The length of all the new Shots: what one Take of each has to render. */
  seconds: number;
  /** Of one draft Take of each new Shot. */
  cost?: Price;
  /** The same for those that the Cut plays, where that is not all of them. */
  cost_in_cut?: Price;
  /** The first Scenes that gained Shots. */
  scenes: ScenePlanView[];
  more_scenes?: number;
  warnings?: Notice[];
  dry_run?: true;
}

export interface ScenePlanView {
  scene: string;
  setups: SetupPlanView[];
  more_setups?: number;
  cast_added?: string[];
  /** Those whom the script may mean to be there, and no Shot frames. */
  left_out?: string[];
}

export interface SetupPlanView {
  label: string;
  framing: string;
  size?: ShotSize;
  /** The people whom it is on, unless it is a wide Shot of them all. */
  on?: string;
  /** Where it stands, if that is not the Scene's Location. */
  location?: string;
  shots: number;
  first_shot: string;
}

const MAX_SCENES_LISTED = 12;
const MAX_SETUPS_LISTED = 12;
const MAX_SUBJECTS_LISTED = 3;

export const planCoverage = defineCommand({
  name: "plan_coverage",
  title: "Plan coverage",
  description: "Directs Scenes by rule: Setups, Shots and the Cut, fitted to the model, with the cost. " +
    "Adds only what is missing. Refine with direct_scene, update_setup and update_shot.",
  input: z.strictObject({
    scenes: idsArgument.optional().describe("Default: all"),
    style: z.enum(COVERAGE_STYLES).optional()
      .describe(
        "lean (default): only what the Cut plays. standard: masters and singles to choose from, at over twice the cost",
      ),
    dry_run: dryRunArgument,
  }),
  hints: { ...ADDS, idempotentHint: true },
  unavailable: needsScript,
  run({ scenes: typed, style = "lean", dry_run }, context) {
    const { catalogue } = context.studio;
    const model = catalogue.videoModel(projectProfile(context.film, catalogue));
    const { maxFrames } = model;
    return context.edit((tx): PlanView => {
      const { film } = tx;
      if (film.scenes.size === 0) throw new StudioError("refused", coverageNotices.nothing_to_plan());
      const linesBefore = film.lines.size;
      const chosen = chosenScenes(film, typed);
      const notes = style === "lean" ? chosen.flatMap((scene) => skipNotes(tx, scene)) : [];
      const scenes = chosen.map((scene) => divideUncovered(tx, scene, maxFrames));
      const [setupsBefore, places] = [film.setups.size, film.locations.all()];
      const planned = planScenes(film, catalogue, scenes, style)
        .map((plan) => ({ ...plan, shots: applyShotList(tx, plan.scene, plan.list, { others: "keep" }).added }))
        .filter(({ shots }) => shots.length > 0);
      const shots = planned.flatMap(({ shots }) => shots);
      const played = planned.flatMap(({ scene, shots }) => {
        const inCut = style === "lean" ? undefined : shotsInCut(film, film.scenes.require(scene.id));
        return shots.filter(({ id }) => inCut?.has(id) ?? true);
      });
      const tooLong = shots.filter((shot) => isTooLong(film, shot, model));
      const doubts = planned.filter(({ unsure }) => unsure.length > 0);
      const warnings = [
        ...tooLong.length > 0
          ? [coverageNotices.long_speeches({ shots: tooLong, limit: limitOf(film, tooLong[0], model) })]
          : [],
        ...doubts.length > 0 ? [planningNotices.people_left_out({ film, doubts })] : [],
        ...newPlaces(film, places),
      ];
      tx.label(
        `Plan coverage of ${namedOrCounted("Scene", planned.map(({ scene }) => scene.number))}`,
      );
      return {
        setups_added: film.setups.size - setupsBefore,
        shots_added: shots.length,
        ...(film.lines.size > linesBefore && { lines_added: film.lines.size - linesBefore }),
        ...(notes.length > 0 && { lines_skipped: notes.length }),
        seconds: Math.round(shots.reduce((sum, shot) => sum + shotTiming(film, shot).frames, 0) / FPS),
        cost: priceOf(context, shots),
        ...(played.length < shots.length && { cost_in_cut: priceOf(context, played) }),
        scenes: planned.slice(0, MAX_SCENES_LISTED).map((plan) => scenePlanView(film, plan, plan.shots)),
        ...(planned.length > MAX_SCENES_LISTED && { more_scenes: planned.length - MAX_SCENES_LISTED }),
        ...(warnings.length > 0 && { warnings }),
        ...(dry_run && { dry_run }),
      };
    });
  },
});

function scenePlanView(film: Film, { scene: before, unsure }: ScenePlan, shots: readonly Shot[]): ScenePlanView {
  const names = (ids: readonly string[]): string[] => ids.map((id) => subjectName(film, id));
  const newcomers = film.scenes.require(before.id).cast.slice(before.cast.length);
  const setups = [...Map.groupBy(shots, (shot) => shot.setup_id)];
  return {
    scene: before.number,
    setups: setups.slice(0, MAX_SETUPS_LISTED).map(([id, added]) => {
      const { label, framing, size, planned_as, subject_ids, location_id } = film.setups.require(id);
      const on = planned_as === "master" ? "" : listSome(names(subject_ids), MAX_SUBJECTS_LISTED);
      return {
        label,
        framing: framing.slice(0, 60),
        size,
        on: on || undefined,
        location: film.locations.get(location_id)?.name,
        shots: added.length,
        first_shot: added[0].label,
      };
    }),
    ...(setups.length > MAX_SETUPS_LISTED && { more_setups: setups.length - MAX_SETUPS_LISTED }),
    ...(newcomers.length > 0 && { cast_added: names(newcomers.map((member) => member.character_id)) }),
    ...(unsure.length > 0 && { left_out: names(unsure) }),
  };
}
