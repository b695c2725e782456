import type { Film } from "../../model/film.ts";
import { type Anchor, ANCHORS, type Keyframe } from "../../model/keyframe.ts";
import type { LockSnapshot, ReferenceSet } from "../../model/reference_set.ts";
import type { Shot } from "../../model/shot.ts";
import { continuedShot } from "../coverage/chains.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { versionsDigest } from "./lock_states.ts";

/** A Keyframe pins its own faces and places on a Take, so one drawn from older pictures undoes the lock that replaced them. */
export interface OutdatedKeyframe {
  readonly anchor: Anchor;
  readonly keyframe: Keyframe;
  /** The sets whose active lock lacks a picture that it was drawn from. */
  readonly sets: readonly ReferenceSet[];
}

export function outdatedKeyframes(film: Film, shot: Shot): OutdatedKeyframe[] {
  return ANCHORS.flatMap((anchor) => {
    const keyframe = activeKeyframe(film, shot, anchor);
    if (!keyframe || (anchor === "start" && continuedShot(film, shot))) return [];
    const sets = keyframe.lock_ids.flatMap((id) => {
      const lock = film.locks.get(id);
      const set = film.reference_sets.get(lock?.set_id);
      return lock && set && set.active_lock_id !== id && hasLostPicture(film, keyframe, lock, set) ? [set] : [];
    });
    return sets.length > 0 ? [{ anchor, keyframe, sets }] : [];
  });
}

function hasLostPicture(film: Film, { provenance }: Keyframe, then: LockSnapshot, set: ReferenceSet): boolean {
  const picture = ({ version_id }: LockSnapshot["tiles"][number]): string => versionsDigest(film, [version_id]);
  const kept = new Set(film.locks.get(set.active_lock_id)?.tiles.map(picture));
  const cited = then.tiles.filter((tile) =>
    "references" in provenance && provenance.references.includes(tile.version_id)
  );
  return (cited.length > 0 ? cited : then.tiles).some((tile) => !kept.has(picture(tile)));
}
