import { z } from "zod";
import { toSeconds } from "../../../media/frame_time.ts";
import { detailed, type DetailedNotice, type Notice } from "../../../notices/notice.ts";
import { type AppliedList, applyShotList } from "../../film/coverage/apply_shot_list.ts";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { uncoveredLines } from "../../film/coverage/covered_lines.ts";
import { currentList } from "../../film/coverage/current_list.ts";
import { directingNotices } from "../../film/coverage/directing_notices.ts";
import { limitOf } from "../../film/coverage/fit_to_model.ts";
import { ownFaults } from "../../film/coverage/own_faults.ts";
import { refusalNotices } from "../../film/coverage/refusal_notices.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import { shotsInCut } from "../../film/cut/mod.ts";
import { findScene } from "../../film/find.ts";
import { shotTiming } from "../../film/performance/mod.ts";
import { planScenes } from "../../film/planning/planner.ts";
import { shotTakes } from "../../film/takes/played_take.ts";
import { isStale } from "../../film/takes/stale.ts";
import type { ShotId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { cursorArgument, dryRunArgument, idArgument, listOf } from "../arguments.ts";
import { type Context, defineCommand, SETS } from "../command.ts";
import { fitting, page } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";
import { type Price, priceOf } from "../price.ts";
import { newPlaces } from "./camera_fields.ts";
import { readTypedList, type TypedShot, typedShot, typeShot } from "./typed_list.ts";
import { videoModelOf } from "./video_model.ts";

const MAX_SHOTS = 1000;

/** A Scene's shot list as it can be sent back. */
export interface ListView {
  scene: string;
  /** Some Lines have no Shot yet, and the list ends with the planner's proposal for them. */
  draft?: true;
  shots: TypedShot[];
  next_cursor?: string;
}

export interface DirectedView {
  scene: string;
  /** In the list's order. */
  shots: DirectedShot[];
  more_shots?: number;
  removed?: string[];
  /** Of one Take of each Shot. */
  cost?: Price;
  /** The same for those that the Cut plays, where some are spare. */
  cost_in_cut?: Price;
  warnings?: ListWarning[];
  more_warnings?: number;
  dry_run?: true;
}

export interface DirectedShot {
  label: string;
  seconds: number;
  state: "added" | "changed" | "kept";
  /** The Cut plays nothing from it. */
  spare?: true;
  takes?: number;
}

export interface ListWarning extends DetailedNotice {
  /** The Shot's place in the list, counted from 1. */
  number?: number;
}

export const directScene = defineCommand({
  name: "direct_scene",
  title: "Direct a Scene",
  description:
    "Sets a Scene's whole shot list and Cut, keeping unchanged Shots and Takes; returns cost and warnings. " +
    "Without shots, returns the list to edit: the current one, or the planner's draft.",
  input: z.strictObject({
    scene: idArgument,
    shots: listOf(typedShot, MAX_SHOTS).optional(),
    dry_run: dryRunArgument,
    cursor: cursorArgument,
  }),
  hints: SETS,
  unavailable: needsScript,
  run({ scene: typed, shots, dry_run, cursor }, context): ListView | DirectedView {
    const scene = findScene(context.film, typed);
    if (!shots) return listView(context, scene, cursor);
    if (scene.omitted) throw new StudioError("refused", refusalNotices.scene_omitted({ scene }));
    return context.edit((tx) => direct(tx, context, scene, shots, dry_run));
  },
});

function listView({ film, studio, budget }: Context, scene: Scene, cursor: string | undefined): ListView {
  const current = currentList(film, scene);
  const [{ list: lacking }] = planScenes(film, studio.catalogue, [scene], "lean");
  const drafted = lacking.map((shot) => ({
    ...shot,
    continues: shot.continues === undefined ? undefined : current.length + shot.continues,
  }));
  const { items, next_cursor } = page([...current, ...drafted], (shot) => typeShot(film, shot), { cursor, budget });
  return { scene: scene.number, draft: drafted.length > 0 || undefined, shots: items, next_cursor };
}

function direct(tx: Transaction, context: Context, scene: Scene, typed: TypedShot[], dryRun?: boolean): DirectedView {
  const { film } = tx;
  const places = film.locations.all();
  const current = film.takes.by("scene_id", scene.id).filter((take) => !isStale(film, take));
  const applied = applyShotList(tx, scene, readTypedList(film, scene, typed), { others: "remove" });
  refuseUnshootable(context, film.scenes.require(scene.id), applied);
  tx.label(`Direct Scene ${scene.number}`);

  const hidden = applied.removed.flatMap(({ id }) => shotTakes(film, id)).length;
  const stale = current.filter((take) => isStale(film, take)).length;
  // After a dry run there are no such Shots for a fix to name.
  const told = (notice: Notice): DetailedNotice => ({ ...detailed(notice), ...(dryRun && { fix: undefined }) });
  const ofShots = applied.shots.flatMap((shot, index) =>
    Object.values(ownFaults(promptShot(film, shot, videoModelOf(context, shot)))).flat()
      .map((notice) => ({ ...told(notice), number: index + 1 }))
  );
  const warnings = [
    ...hidden > 0 ? [told(coverageNotices.takes_hidden({ takes: hidden }))] : [],
    ...stale > 0 ? [told(directingNotices.takes_now_stale({ takes: stale }))] : [],
    ...newPlaces(film, places).map(told),
    ...new Map(ofShots.map((warning) => [warning.message.message, warning])).values(),
  ];
  const inCut = shotsInCut(film, film.scenes.require(scene.id));
  const played = applied.shots.filter(({ id }) => inCut.has(id));
  const [shots, listed] = [
    fitting(directedShots(context, applied, inCut), context.budget * 0.3),
    fitting(warnings, context.budget * 0.5),
  ];
  return {
    scene: scene.number,
    shots,
    ...(shots.length < typed.length && { more_shots: typed.length - shots.length }),
    ...(applied.removed.length > 0 && { removed: fitting(applied.removed.map(({ label }) => label), 2000) }),
    cost: priceOf(context, applied.shots),
    ...(played.length < applied.shots.length && { cost_in_cut: priceOf(context, played) }),
    ...(listed.length > 0 && { warnings: listed }),
    ...(listed.length < warnings.length && { more_warnings: warnings.length - listed.length }),
    ...(dryRun && { dry_run: true }),
  };
}

/** Throwing takes the whole list back. */
function refuseUnshootable(context: Context, scene: Scene, { shots }: AppliedList): void {
  const { film } = context;
  const lines = uncoveredLines(film, scene);
  if (lines.length > 0) {
    throw new StudioError("invalid_input", directingNotices.list_leaves_lines({ film, scene, lines }));
  }
  shots.forEach((shot, index) => {
    const model = videoModelOf(context, shot);
    const over = { number: index + 1, frames: shotTiming(film, shot).frames, limit: limitOf(film, shot, model) };
    if (over.frames <= over.limit) return;
    throw new StudioError("invalid_input", directingNotices.listed_too_long({ ...over, model: model.name }));
  });
}

function directedShots({ film }: Context, { shots, added, changed }: AppliedList, played: Set<ShotId>): DirectedShot[] {
  return shots.map((shot) => ({
    label: shot.label,
    seconds: toSeconds(shotTiming(film, shot).frames),
    state: added.includes(shot) ? "added" : changed.includes(shot) ? "changed" : "kept",
    spare: played.has(shot.id) ? undefined : true,
    takes: shotTakes(film, shot.id).length || undefined,
  }));
}
