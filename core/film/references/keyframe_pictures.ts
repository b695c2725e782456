import type { Film } from "../../model/film.ts";
import type { LockId } from "../../model/ids.ts";
import type { ImageInput, Job } from "../../model/job.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Shot, SlotSource } from "../../model/shot.ts";
import { shotSubjects } from "../coverage/shot_subjects.ts";
import { fill, type Slot } from "../coverage/slot.ts";
import { pendingJobs } from "../takes/take_status.ts";
import { activeKeyframe } from "./active_keyframe.ts";
import { setLock } from "./active_lock.ts";
import { atlasContents, MAX_ATLAS_LOOKS } from "./atlas.ts";
import type { HostChoice } from "./tile_source.ts";

export function pendingKeyframeJobs(film: Film, shot: Shot, anchor: Anchor): Job[] {
  return pendingJobs(film, shot.id).filter(({ work }) => work.kind === "keyframe" && work.anchor === anchor);
}

/**
 * The Lock snapshots that a Keyframe made from these pictures rests on: the active lock that holds a version, and
 * whatever an earlier Keyframe rested on. For each set the last picture counts, so an edit can bring one up to date.
 */
export function locksBehind(film: Film, inputs: readonly ({ image: string } | { job: string })[]): LockId[] {
  const ids = inputs.flatMap((input) => {
    if ("job" in input) {
      const work = film.jobs.get(input.job)?.work;
      return work?.kind === "keyframe" ? work.lock_ids : [];
    }
    const versions = atlasContents(film, input.image)?.columns.flat().map(({ id }) => id) ?? [input.image];
    return film.keyframes.get(input.image)?.lock_ids ?? versions.flatMap((id) => {
      const lock = setLock(film, film.versions.get(id)?.set_id);
      return lock?.tiles.some(({ version_id }) => version_id === id) ? [lock.id] : [];
    });
  });
  return [...new Map(ids.map((id) => [film.locks.get(id)?.set_id ?? id, id])).values()];
}

/** The picture that an anchor will use once its waiting Jobs are done. */
export function comingKeyframe(film: Film, shot: Shot, anchor: Anchor, host: HostChoice): ImageInput | undefined {
  const job = pendingKeyframeJobs(film, shot, anchor).at(-1);
  const keyframe = activeKeyframe(film, shot, anchor);
  const usable = keyframe && !(keyframe.rehearsal && host.realHost) &&
    { image: keyframe.id, file: keyframe.picture.path };
  if (usable && shot.chosen_keyframes?.[anchor] === usable.image) return usable;
  return job ? { job: job.id } : usable || undefined;
}

/**
 * The Shot's locked references that fit in `room`: its Location, its people, then its Props. People come before the
 * Location when only one fits, and are packed into Atlases when they do not fit one by one.
 */
export function lockedPictures(
  film: Film,
  shot: Shot,
  room: number,
  { realHost, withLocation }: HostChoice & { withLocation: boolean },
): Slot[] {
  const context = { film, shot, subjects: shotSubjects(film, shot) };
  const first = (source: SlotSource): Slot[] =>
    fill(context, source).filter((slot) => !(slot.rehearsal && realHost)).slice(0, 1);

  const people = context.subjects.players
    .map(({ character: { id } }) => ({
      id,
      face: first({ kind: "look", character_id: id }),
      costume: first({ kind: "wardrobe", character_id: id }),
    }))
    .filter(({ face }) => face.length > 0);
  const location = withLocation && room > Math.min(1, people.length) ? first({ kind: "location" }) : [];
  const props = context.subjects.props.flatMap((prop) => first({ kind: "prop", prop_id: prop.id }));

  const seats = room - location.length;
  const loose = people.flatMap(({ face, costume }) => [...face, ...costume]);
  if (loose.length <= seats) return [...location, ...loose, ...props].slice(0, room);

  const groups = Math.min(seats, people.length);
  const edge = (group: number): number => Math.floor(group * people.length / groups);
  const packed = Array.from({ length: groups }, (_, group) => people.slice(edge(group), edge(group + 1)))
    .flatMap((group) => {
      if (group.length === 1 && group[0].costume.length === 0) return group[0].face;
      return first({ kind: "atlas", character_ids: group.slice(0, MAX_ATLAS_LOOKS).map(({ id }) => id) });
    });
  return [...location, ...packed, ...props].slice(0, room);
}
