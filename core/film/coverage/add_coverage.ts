import type { Frames } from "../../../media/frame_time.ts";
import { type CharacterId, isId, type SceneId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import type { Transaction } from "../../model/transaction.ts";
import { cutOf } from "../cut/edit_cut.ts";
import { castWith } from "../entities/add_entity.ts";
import { newSetupLabel, newShotLabel } from "../labels.ts";
import { sceneSetups } from "../script_order.ts";
import type { PlannedSetup } from "./plan_coverage.ts";
import type { SceneBeat } from "./scene_beats.ts";

type NewSetup = Omit<Setup, "id" | "scene_id" | "label" | "position">;
type NewShot =
  & Pick<Shot, "first_line_id" | "last_line_id">
  & Partial<Omit<Shot, "id" | "setup_id" | "scene_id" | "label">>;

/** Adds a Setup after a Scene's others, and casts whoever it frames. */
export function addSetup(tx: Transaction, scene: Scene, fields: NewSetup): Setup {
  castSubjects(tx, scene.id, fields.subject_ids);
  const position = (sceneSetups(tx.film, scene.id).at(-1)?.position ?? -1) + 1;
  const label = newSetupLabel(tx, scene);
  return tx.put("setups", { id: tx.newId("setup"), scene_id: scene.id, label, position, format: 2, ...fields });
}

export function addShot(tx: Transaction, setup: Setup, fields: NewShot): Shot {
  const ids = { id: tx.newId("shot"), setup_id: setup.id, scene_id: setup.scene_id };
  return tx.put("shots", { ...ids, label: newShotLabel(tx, setup), action: "", summary: "", ...fields });
}

/** The Characters among these subjects who are not yet in a Scene's cast. */
export function uncast(scene: Scene, subjectIds: readonly string[]): CharacterId[] {
  return [...new Set(subjectIds)].filter((id) => isId("character", id))
    .filter((id) => !scene.cast.some((member) => member.character_id === id));
}

export function castSubjects(tx: Transaction, sceneId: SceneId, subjectIds: readonly string[]): void {
  const scene = tx.film.scenes.require(sceneId);
  const newcomers = uncast(scene, subjectIds);
  if (newcomers.length > 0) tx.patch("scenes", sceneId, { cast: castWith(tx.film, scene.cast, newcomers) });
}

/** Whether these beats are one action Line over the limit, which can simply be played faster. Speech cannot. */
function isLongAction(beats: readonly SceneBeat[], maxFrames: Frames): boolean {
  return beats.length === 1 && beats[0].line.kind === "action" && beats[0].end - beats[0].start > maxFrames;
}

/** The span of a Shot over these beats. */
export function spanOf(beats: readonly SceneBeat[], maxFrames: Frames): NewShot {
  return {
    first_line_id: beats[0].first_line_id,
    last_line_id: beats.at(-1)!.last_line_id,
    ...(isLongAction(beats, maxFrames) && { frames: maxFrames }),
  };
}

/** Makes a Scene's planned Setups and Shots, and returns the Shots. */
export function applyPlan(tx: Transaction, scene: Scene, plan: readonly PlannedSetup[], maxFrames: Frames): Shot[] {
  return plan.flatMap(({ existing, shots, ...fields }) => {
    const setup = existing ?? addSetup(tx, scene, fields);
    return shots.map(({ beats, away }) => {
      const shot = addShot(tx, setup, { ...spanOf(beats, maxFrames), out_of_frame: away?.length ? away : undefined });
      if (fields.planned_as === "camera_slug") cutTo(tx, shot, beats);
      return shot;
    });
  });
}

/** By default the Cut plays action from the master, so it would never show what the script asked to see. */
function cutTo(tx: Transaction, shot: Shot, beats: readonly SceneBeat[]): void {
  const cut = cutOf(tx.film, shot.scene_id);
  const action = beats.filter(({ line }) => line.kind === "action").map(({ line }) => [line.id, shot.id]);
  if (action.length > 0) tx.put("cuts", { ...cut, assignments: { ...Object.fromEntries(action), ...cut.assignments } });
}
