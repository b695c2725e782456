import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { directingNotices } from "./directing_notices.ts";

/** Past this many Shots, each made from the last frame of the one before, the drift shows. */
export const LONGEST_CHAIN = 3;

/** The Shot that this one continues. The link lapses while that Shot is deleted, and holds again if it is restored. */
export function continuedShot(film: Film, shot: Shot): Shot | undefined {
  const [, before] = chainBehind(film, shot);
  return before;
}

/** A Shot, then the one that it continues, and so on back. A ring, which restoring a Shot could close, is no chain. */
function chainBehind(film: Film, shot: Shot): Shot[] {
  const chain = [shot];
  for (let link = film.shots.get(shot.continues); link; link = film.shots.get(link.continues)) {
    if (chain.some(({ id }) => id === link.id)) return [shot];
    chain.push(link);
  }
  return chain;
}

export function chainWarnings(film: Film, shot: Shot): Notice[] {
  const chain = chainBehind(film, shot);
  if (chain.length === 1) return [];
  const from = chain[1];
  const [now, before] = [shot, from].map(({ setup_id }) => film.setups.require(setup_id));
  const sharesSubject = now.subject_ids.length === 0 || now.subject_ids.some((id) => before.subject_ids.includes(id));
  return [
    ...chain.length > LONGEST_CHAIN ? [directingNotices.long_chain({ shot, length: chain.length })] : [],
    ...now.location_id !== before.location_id || !sharesSubject
      ? [directingNotices.continues_other_setup({ shot, from })]
      : [],
    ...activeKeyframe(film, shot, "start") ? [directingNotices.keyframe_passed_over({ shot, from })] : [],
  ];
}

export function requireContinuable(film: Film, shot: Shot, from: Shot): void {
  if (from.scene_id !== shot.scene_id) {
    throw new StudioError("invalid_input", directingNotices.continues_other_scene({ shot, from }));
  }
  if (chainBehind(film, from).some(({ id }) => id === shot.id)) {
    throw new StudioError("invalid_input", directingNotices.continues_itself({ shot, from }));
  }
}
