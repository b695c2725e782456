import type { Frames } from "../../../media/frame_time.ts";
import { type Clip, clipsByRole, layTracks, mapClips, reachOf, type Track } from "../../../media/timeline/track.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import { productionScenes } from "../script_order.ts";
import { sceneTimeline } from "./scene_timeline.ts";
import type { Timeline } from "./timeline.ts";

/**
 * These Scenes, end to end. A rule that reaches across a Scene's edge takes the joined Timeline and returns it changed,
 * here, and must leave every Scene its length.
 */
export function timelineOf(film: Film, scenes: readonly Scene[]): Timeline {
  return endToEnd(scenes.map(({ id }) => sceneTimeline(film, id)));
}

/** A Scene as it plays in the film. Only the Scenes on either side of it are laid out, however long the film is. */
export function sceneInFilm(film: Film, scene: Scene): Timeline {
  const scenes = productionScenes(film);
  const place = scenes.findIndex(({ id }) => id === scene.id);
  const plays = ({ id }: Scene): boolean => sceneTimeline(film, id).frames > 0;
  if (place < 0 || !plays(scene)) return sceneTimeline(film, scene.id);
  const around = [scenes.slice(0, place).findLast(plays), scene, scenes.slice(place + 1).find(plays)];
  return sceneWithin(timelineOf(film, around.filter((each) => each !== undefined)), scene);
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
  return moved({
    frames: timed.end - timed.start,
    scenes: [timed],
    lines: timeline.lines.filter(({ line }) => line.scene_id === id),
    video: timeline.video.map(within),
    sound: timeline.sound.map(within),
  }, -timed.start);
}

function endToEnd(timelines: readonly Timeline[]): Timeline {
  let frames = 0;
  const parts = timelines.map((timeline) => {
    const part = moved(timeline, frames);
    frames += timeline.frames;
    return part;
  });
  const [video, sound] = [parts.flatMap(({ video }) => video), parts.flatMap(({ sound }) => sound)];
  return {
    frames,
    scenes: parts.flatMap(({ scenes }) => scenes),
    lines: parts.flatMap(({ lines }) => lines),
    ...layTracks(clipsByRole(video), clipsByRole(sound)),
  };
}

function moved({ frames, scenes, lines, video, sound }: Timeline, by: Frames): Timeline {
  const later = <Each extends Clip>(clip: Each): Each => ({ ...clip, start: clip.start + by });
  return {
    frames,
    scenes: scenes.map(({ scene, start, end }) => ({ scene, start: start + by, end: end + by })),
    lines: lines.map(({ line, start, end, until }) => ({ line, start: start + by, end: end + by, until: until + by })),
    video: mapClips(video, later),
    sound: mapClips(sound, later),
  };
}
