import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { slotsStillHeld } from "../coverage/slot_sources.ts";
import { sceneSetups } from "../script_order.ts";
import { reviewNotices } from "./review_notices.ts";

/**
 * Puts a hidden Take's Shot back as it was when the Take was queued, and its Setup if that is gone too. The Shot closes
 * over Lines that have left the script since, and the Setup loses subjects that have left the Scene.
 *
 * @param shelved What undo and later drafts have taken out of the film, which an import can bring back.
 */
export function restoreShot(
  tx: Transaction,
  take: Take,
  { shot, setup }: { shot: Shot; setup: Setup },
  shelved: () => Film,
): Shot {
  const { film } = tx;
  const scene = film.scenes.get(take.scene_id);
  const spanned = new Set([shot.first_line_id, shot.last_line_id, ...take.line_marks.map((mark) => mark.line_id)]);
  const lineIds = scene?.line_ids.filter((id) => spanned.has(id)) ?? [];
  if (!scene || lineIds.length === 0) {
    const shelf = shelved();
    // A Line that a person inserted or split off is in no draft, and returns only with the rest of its Scene.
    const canReturn = shelf.shots.get(shot.id) !== undefined &&
      [...spanned].flatMap((id) => shelf.lines.get(id) ?? []).some((line) => !scene || !line.origin);
    const gone = scene ? "lines" : "scene";
    throw new StudioError("refused", reviewNotices.shot_not_restorable({ shot: shot.label, gone, canReturn }));
  }

  if (!film.setups.get(setup.id)) {
    const isPresent = (id: string): boolean =>
      film.props.get(id) !== undefined || scene.cast.some((member) => member.character_id === id);
    const others = sceneSetups(film, scene.id);
    const placeIsTaken = others.some((other) => other.position === setup.position);
    tx.put("setups", {
      ...setup,
      position: placeIsTaken ? others.at(-1)!.position + 1 : setup.position,
      location_id: film.locations.get(setup.location_id)?.id,
      lighting_id: film.lightings.get(setup.lighting_id)?.id,
      subject_ids: setup.subject_ids.filter(isPresent),
      atlas_groups: setup.atlas_groups?.map((group) => group.filter(isPresent)).filter((group) => group.length > 0),
    });
  }
  const slots = shot.slots && slotsStillHeld(film, shot.slots);
  return tx.put("shots", { ...shot, slots, first_line_id: lineIds[0], last_line_id: lineIds.at(-1)! });
}
