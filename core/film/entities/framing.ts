import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId, PropId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import { slotEntityIds } from "../coverage/slot_sources.ts";
import { shotLines } from "../script_order.ts";
import { appearances } from "./appearances.ts";
import type { Entity } from "./entity.ts";
import { entityNotices } from "./entity_notices.ts";
import { lineMentions } from "./mentions.ts";

type SubjectId = CharacterId | PropId;

/**
 * The Setups that would have framed a Prop or Character, had it been there when they were planned: in each Scene where
 * no Shot is sent it, those that cover a Line which names it, and of those the masters if there are any.
 */
export function setupsLacking(film: Film, id: SubjectId): Setup[] {
  return appearances(film, id).filter((scene) => !isSentIn(film, scene, id)).flatMap((scene) => {
    const covering = film.shots.by("scene_id", scene.id)
      .filter((shot) => shotLines(film, shot).some((line) => !line.skipped && lineMentions(film, line).includes(id)));
    const setups = [...new Set(covering.map((shot) => film.setups.require(shot.setup_id)))];
    const masters = setups.filter((setup) => setup.planned_as === "master");
    return masters.length > 0 ? masters : setups;
  });
}

/** Whether the film has coverage, and neither that nor any Line has a part for this Prop. */
function isInNoShot(film: Film, id: PropId): boolean {
  const scenes = appearances(film, id);
  if (scenes.length > 0 || film.shots.size === 0) return false;
  return !film.shots.all().some((shot) => slotEntityIds(shot.slots).includes(id));
}

function isSentIn(film: Film, scene: Scene, id: SubjectId): boolean {
  return film.setups.by("scene_id", scene.id).some((setup) => setup.subject_ids.includes(id)) ||
    film.shots.by("scene_id", scene.id).some((shot) => slotEntityIds(shot.slots).includes(id));
}

/** Says so when a Prop or Character was added after the coverage, which is therefore not sent its picture. */
export function unframedNotice(film: Film, entity: Entity): Notice | undefined {
  if (entity.kind !== "prop" && entity.kind !== "character") return undefined;
  const setups = setupsLacking(film, entity.id);
  const isLeftOut = setups.length > 0 || (entity.kind === "prop" && isInNoShot(film, entity.id));
  return isLeftOut ? entityNotices.entity_unframed({ film, entity, setups }) : undefined;
}
