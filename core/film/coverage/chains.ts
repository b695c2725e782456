import type { Film } from "../../model/film.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { directingNotices } from "./directing_notices.ts";

/** Past this many Shots, each made from the last frame of the one before, the drift shows. */
export const LONGEST_SOUND_CHAIN = 3;

/** The Shot that this one continues. The link lapses while that Shot is deleted, and holds again if it is restored. */
export function continuedShot(film: Film, shot: Shot): Shot | undefined {
  const [, before] = chainBehind(film, shot);
  return before;
}

/** A Shot, then the one that it continues, and so on back. A ring, which restoring a Shot could close, is no chain. */
export function chainBehind(film: Film, shot: Shot): Shot[] {
  const chain = [shot];
  for (let link = film.shots.get(shot.continues); link; link = film.shots.get(link.continues)) {
    if (chain.some(({ id }) => id === link.id)) return [shot];
    chain.push(link);
  }
  return chain;
}

export function requireContinuable(film: Film, shot: Shot, from: Shot): void {
  if (from.scene_id !== shot.scene_id) {
    throw new StudioError("invalid_input", directingNotices.continues_other_scene({ shot, from }));
  }
  if (chainBehind(film, from).some(({ id }) => id === shot.id)) {
    throw new StudioError("invalid_input", directingNotices.continues_itself({ shot, from }));
  }
}
