import { isId, type SceneId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import type { Transaction } from "../../model/transaction.ts";
import { castWith } from "../entities/add_entity.ts";
import { newSetupLabel, newShotLabel } from "../labels.ts";
import { sceneSetups } from "../script_order.ts";

export type SetupFields = Omit<Setup, "id" | "scene_id" | "label" | "position">;
type NewShot =
  & Pick<Shot, "first_line_id" | "last_line_id">
  & Partial<Omit<Shot, "id" | "setup_id" | "scene_id" | "label">>;

/** Adds a Setup after a Scene's others, and casts whoever it frames. */
export function addSetup(tx: Transaction, scene: Scene, fields: SetupFields): Setup {
  castSubjects(tx, scene.id, fields.subject_ids);
  const position = (sceneSetups(tx.film, scene.id).at(-1)?.position ?? -1) + 1;
  const label = newSetupLabel(tx, scene);
  return tx.put("setups", { id: tx.newId("setup"), scene_id: scene.id, label, position, format: 2, ...fields });
}

export function addShot(tx: Transaction, setup: Setup, fields: NewShot): Shot {
  const ids = { id: tx.newId("shot"), setup_id: setup.id, scene_id: setup.scene_id };
  return tx.put("shots", { ...ids, label: newShotLabel(tx, setup), action: "", summary: "", ...fields });
}

export function castSubjects(tx: Transaction, sceneId: SceneId, subjectIds: readonly string[]): void {
  const before = tx.film.scenes.require(sceneId).cast;
  const cast = castWith(tx.film, before, subjectIds.filter((id) => isId("character", id)));
  if (cast.length > before.length) tx.patch("scenes", sceneId, { cast });
}
