// A Take of a Shot that continues another is queued before there may be a frame to start from. So its fingerprints gain
// that frame only as it goes to a host, and from then on they are the record of what it was built on.

import type { Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { ShotId, TakeId } from "../../model/ids.ts";
import type { Shot } from "../../model/shot.ts";
import type { Fingerprints, Take } from "../../model/take.ts";
import { framesInCut } from "./frames_in_cut.ts";
import { playedRendition, playedTake } from "./played_take.ts";

/** The fingerprint that names the Shot continued, and the one that names the frame. */
export const CONTINUES = "continues";
export const STARTS_FROM = "starts_from:take";

/** One frame of a Take. */
export interface Handoff {
  readonly take_id: TakeId;
  readonly frame: Frames;
}

/** The last played frame of a Shot's played Take. */
export function handoffOf(film: Film, shot: Shot): Handoff | undefined {
  const take = playedTake(film, shot);
  if (!take) return undefined;
  const { frames } = playedRendition(film, take)!;
  // Its own Lines end it. A cutaway that is taken from it plays somewhere else.
  const { sound, picture } = framesInCut(film, take, frames);
  const end = Math.max(1, ...(sound.length > 0 ? sound : picture).map(({ end }) => end));
  return { take_id: take.id, frame: Math.min(end, frames) - 1 };
}

export function handoffState(handoff: Handoff | undefined): string {
  return handoff ? `${handoff.take_id}@${handoff.frame}` : "none";
}

export function readHandoff(state: string): Handoff | undefined {
  const [id, frame] = state.split("@");
  return frame === undefined ? undefined : { take_id: id as TakeId, frame: Number(frame) };
}

/** The Shot that a Take was ordered to continue. */
export function continuedBy({ fingerprints }: Take): ShotId | undefined {
  return stateOf(fingerprints, CONTINUES) as ShotId | undefined;
}

/** The frame that a Take starts from, once that is settled. */
export function startOf({ fingerprints }: Take): Handoff | undefined {
  return readHandoff(stateOf(fingerprints, STARTS_FROM) ?? "");
}

function stateOf(fingerprints: Fingerprints, key: string): string | undefined {
  const at = fingerprints.indexOf(`;${key}=`);
  return at < 0 ? undefined : fingerprints.slice(at + key.length + 2, fingerprints.indexOf(";", at + 1));
}
