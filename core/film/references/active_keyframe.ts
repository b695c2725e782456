import type { Film } from "../../model/film.ts";
import type { Anchor, Keyframe } from "../../model/keyframe.ts";
import type { Shot } from "../../model/shot.ts";

/** An anchor's Keyframes that have not been removed, oldest first. */
export function anchorKeyframes(film: Film, shot: Shot, anchor: Anchor): Keyframe[] {
  return film.keyframes.by("shot_id", shot.id)
    .filter((keyframe) => keyframe.anchor === anchor && !shot.removed_keyframe_ids?.includes(keyframe.id));
}

/** The Keyframe an anchor uses: the chosen one, else the newest. */
export function activeKeyframe(film: Film, shot: Shot, anchor: Anchor): Keyframe | undefined {
  const keyframes = anchorKeyframes(film, shot, anchor);
  return keyframes.find((keyframe) => keyframe.id === shot.chosen_keyframes?.[anchor]) ?? keyframes.at(-1);
}
