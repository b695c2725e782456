/** What lies over and under a Scene's stretches: titles, transitions and sounds, timed from the Scene's start. */
import { toSeconds } from "../../../media/frame_time.ts";
import { clipAt, clipsIn, pictureOf } from "../../../media/timeline/track.ts";
import type { Notice } from "../../../notices/notice.ts";
import { shortJoin } from "../../film/cut/edit_joins.ts";
import type { Join, Timeline } from "../../film/cut/mod.ts";
import type { TitlePlace } from "../../../media/edit/title_layout.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Sound } from "../../model/sound.ts";

interface Timed {
  start: number;
  seconds: number;
}

export interface TitleView extends Timed {
  at: LineId;
  text: string;
  place: TitlePlace;
  /** As `set_cut` was given it. */
  offset?: number;
}

export interface TransitionView extends Timed, Pick<Join, "edge"> {
  kind: Exclude<Join["kind"], "sound_lead">;
  /** The Line or Scene at whose `edge` it was asked for. */
  at: string;
  by_hand?: true;
  /** Both are present if it is played for less than was asked. */
  asked_seconds?: number;
  shortened?: Notice;
}

/** One that began in an earlier Scene has a negative `start`. */
export interface HeardSoundView extends Timed, Pick<Sound, "id" | "name" | "track"> {}

export interface Layers {
  titles?: TitleView[];
  transitions?: TransitionView[];
  sounds?: HeardSoundView[];
}

export function layersOf(film: Film, timeline: Timeline): Layers {
  const titles = clipsIn(timeline.video).flatMap(({ source, scene, lineIds: [at], start, frames }) => {
    if (source.kind !== "title") return [];
    const offset = film.cuts.get(scene.id)?.titles?.[at]?.offset;
    return { at, text: source.text, place: source.place, offset: offset && toSeconds(offset), ...timed(start, frames) };
  });
  const sounds = clipsIn(timeline.sound).flatMap(({ source, start, frames }) => {
    if (source.kind !== "sound") return [];
    const { id, name, track } = source.sound;
    return { id, name, track, ...timed(start, frames) };
  });
  const transitions = timeline.joins.flatMap((join) => transitionView(timeline, join));
  return Object.fromEntries(Object.entries({ titles, transitions, sounds }).filter(([, some]) => some.length > 0));
}

function transitionView(timeline: Timeline, join: Join): TransitionView[] {
  const { kind, at, played, edge } = join;
  if (kind === "sound_lead") return [];
  const dissolve = kind === "dissolve" ? clipAt(pictureOf(timeline), at)?.opens : undefined;
  const ended = kind === "dissolve" ? clipAt(pictureOf(timeline), at - 1)?.closes : undefined;
  const before = kind === "fade_out" ? played : (dissolve ?? ended)?.before ?? 0;
  return [{
    kind,
    at: join.lineId ?? join.scene.number,
    edge,
    ...timed(at - before, played),
    by_hand: join.byHand || undefined,
    ...played < join.asked && { asked_seconds: toSeconds(join.asked), shortened: shortJoin(join) },
  }];
}

function timed(start: number, frames: number): Timed {
  return { start: toSeconds(start), seconds: toSeconds(frames) };
}
