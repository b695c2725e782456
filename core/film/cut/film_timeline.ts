import type { Frames } from "../../../media/frame_time.ts";
import {
  type Clip,
  clipsByRole,
  endOf,
  layTracks,
  mapClips,
  pictureOf,
  reachOf,
  type Track,
} from "../../../media/timeline/track.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import { productionScenes } from "../script_order.ts";
import { withJoins } from "./fit_joins.ts";
import { askedJoins } from "./joins.ts";
import { filmSounds, type LaidSoundClip, scenesInTime, soundsUnder } from "./laid_sounds.ts";
import { sceneTimeline } from "./scene_timeline.ts";
import type { Timeline } from "./timeline.ts";

/** These Scenes, end to end, with what reaches across their edges. That leaves every Scene its length. */
export function timelineOf(film: Film, scenes: readonly Scene[]): Timeline {
  const timeline = joined(film, scenes);
  return withSounds(timeline, soundsUnder(film, timeline.scenes));
}

/** A Scene as it plays in the film. Only the Scenes on either side of it are laid out, however long the film is. */
export function sceneInFilm(film: Film, scene: Scene): Timeline {
  if (scene.omitted || sceneTimeline(film, scene.id).frames === 0) return sceneTimeline(film, scene.id);
  const around = betweenNeighbours(film, scene);
  const timeline = joined(film, around);
  const sounds = filmSounds(film);
  const origin = sounds.length > 0 ? scenesInTime(film).get(around[0].id)!.start : 0;
  return sceneWithin(withSounds(timeline, sounds.map((clip) => ({ ...clip, start: clip.start - origin }))), scene);
}

/** A Scene in production, with those that play before and after it. */
export function betweenNeighbours(film: Film, scene: Scene): Scene[] {
  const scenes = productionScenes(film);
  const place = scenes.findIndex(({ id }) => id === scene.id);
  const plays = ({ id }: Scene): boolean => sceneTimeline(film, id).frames > 0;
  return [scenes.slice(0, place).findLast(plays), scene, scenes.slice(place + 1).find(plays)]
    .filter((each) => each !== undefined);
}

function joined(film: Film, scenes: readonly Scene[]): Timeline {
  const timeline = endToEnd(film, scenes);
  return withJoins(timeline, askedJoins(film, timeline));
}

function withSounds(timeline: Timeline, sounds: readonly LaidSoundClip[]): Timeline {
  if (sounds.length === 0) return timeline;
  const laid = Object.groupBy(sounds, ({ source }) => source.sound.track);
  return { ...timeline, sound: layTracks({}, { ...clipsByRole(timeline.sound), ...laid }).sound };
}

/**
 * One Scene of a Timeline, counted from its own start. No clip is cut short: one that is seen or heard across the
 * Scene's edge, if only by its handles, hangs over that edge with its level and its transitions.
 */
export function sceneWithin(timeline: Timeline, { id }: Scene): Timeline {
  const timed = timeline.scenes.find(({ scene }) => scene.id === id)!;
  const reachesIn = (clip: Clip): boolean => reachOf(clip).start < timed.end && reachOf(clip).end > timed.start;
  const within = <Role extends string, Each extends Clip>({ role, clips }: Track<Role, Each>): Track<Role, Each> => ({
    role,
    clips: clips.filter(reachesIn),
  });
  const own = pictureOf(timeline).filter((clip) => clip.scene.id === id);
  const isEdgeOf = (clip: Clip, frame: Frames): boolean => clip.start === frame || endOf(clip) === frame;
  return moved({
    frames: timed.end - timed.start,
    scenes: [timed],
    lines: timeline.lines.filter(({ line }) => line.scene_id === id),
    joins: timeline.joins.filter(({ at, scene }) => scene.id === id || own.some((clip) => isEdgeOf(clip, at))),
    video: timeline.video.map(within),
    sound: timeline.sound.map(within),
  }, -timed.start);
}

/** These Scenes' own Timelines, joined by straight cuts. */
export function endToEnd(film: Film, scenes: readonly Scene[]): Timeline {
  let frames = 0;
  const parts = scenes.map(({ id }) => {
    const timeline = sceneTimeline(film, id);
    const part = moved(timeline, frames);
    frames += timeline.frames;
    return part;
  });
  const [video, sound] = [parts.flatMap(({ video }) => video), parts.flatMap(({ sound }) => sound)];
  return {
    frames,
    scenes: parts.flatMap(({ scenes }) => scenes),
    lines: parts.flatMap(({ lines }) => lines),
    joins: [],
    ...layTracks(clipsByRole(video), clipsByRole(sound)),
  };
}

function moved({ frames, scenes, lines, joins, video, sound }: Timeline, by: Frames): Timeline {
  const later = <Each extends Clip>(clip: Each): Each => ({ ...clip, start: clip.start + by });
  return {
    frames,
    scenes: scenes.map(({ scene, start, end }) => ({ scene, start: start + by, end: end + by })),
    lines: lines.map(({ line, start, end, until }) => ({ line, start: start + by, end: end + by, until: until + by })),
    joins: joins.map((join) => ({ ...join, at: join.at + by })),
    video: mapClips(video, later),
    sound: mapClips(sound, later),
  };
}
