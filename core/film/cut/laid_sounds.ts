/** Music, effects and ambience in time. A sound may run through many Scenes, so it is placed in the whole film first. */
import { FPS, type FrameRange, type Frames } from "../../../media/frame_time.ts";
import { toGain } from "../../../media/timeline/level.ts";
import { endOf, type Level, partOf } from "../../../media/timeline/track.ts";
import type { Film } from "../../model/film.ts";
import type { SceneId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { ScriptPlace, Sound } from "../../model/sound.ts";
import { productionScenes } from "../script_order.ts";
import { frameAfter, frameBefore } from "./places_in_time.ts";
import { sceneTimeline } from "./scene_timeline.ts";
import type { LaidSound, SoundClip, TimedScene } from "./timeline.ts";

export type LaidSoundClip = SoundClip & { readonly source: LaidSound };

const DUCK = { gain: toGain(-12), down: FPS / 3, up: FPS * 3 / 4 };
/** Music that came up in a shorter pause than this would pump. */
const SHORTEST_PAUSE: Frames = 2 * FPS;

/** Where each Scene in production lies in the whole film. One that takes no time has its place all the same. */
export const scenesInTime: (film: Film) => ReadonlyMap<SceneId, TimedScene> = memoized((film) => {
  let end = 0;
  return new Map(
    productionScenes(film).map((scene) => [
      scene.id,
      { scene, start: end, end: end += sceneTimeline(film, scene.id).frames },
    ]),
  );
});

/** Every sound that is heard, counted from the film's first frame. One whose Scene is omitted is not. */
export const filmSounds: (film: Film) => readonly LaidSoundClip[] = memoized((film) =>
  film.sounds.all().flatMap((sound) => laid(film, sound) ?? [])
);

/** The parts of the film's sounds that fall in these Scenes, which lie end to end but need not follow in the script. */
export function soundsUnder(film: Film, scenes: readonly TimedScene[]): LaidSoundClip[] {
  const sounds = filmSounds(film);
  if (sounds.length === 0) return [];
  const runs: (FrameRange & { shift: Frames })[] = [];
  for (const { scene, start } of scenes) {
    const inFilm = scenesInTime(film).get(scene.id)!;
    if (runs.at(-1)?.end === inFilm.start) runs.push({ ...runs.pop()!, end: inFilm.end });
    else runs.push({ start: inFilm.start, end: inFilm.end, shift: start - inFilm.start });
  }
  return runs.flatMap(({ start, end, shift }) =>
    sounds.filter((clip) => clip.start < end && endOf(clip) > start).map((clip) => {
      const part = partOf(clip, Math.max(start, clip.start), Math.min(end, endOf(clip)));
      return { ...part, start: part.start + shift, ...fades(part.frames, part.opens?.after, part.closes?.before) };
    })
  );
}

function laid(film: Film, sound: Sound): LaidSoundClip | undefined {
  const from = frameOf(film, sound, frameBefore);
  if (from === undefined) return undefined;
  const scenes = [...scenesInTime(film).values()];
  const start = from + sound.offset;
  const until = Math.min(scenes.at(-1)!.end, (sound.until && endOfPlace(film, scenes, sound.until)) ?? Infinity);
  const frames = Math.min(sound.frames ?? Infinity, sound.file_frames - sound.in, until - start);
  if (frames <= 0) return undefined;
  const keys = sound.duck ? ducking(film, scenes, { start, end: start + frames }, sound.in - start) : [];
  return {
    source: { kind: "sound", sound },
    in: sound.in,
    start,
    frames,
    level: { gain: toGain(sound.level_db), ...keys.length > 0 && { keys } },
    ...fades(frames, sound.fade_in, sound.fade_out),
    scene: film.scenes.require(sound.scene_id),
    lineIds: sound.line_id ? [sound.line_id] : [],
  };
}

function frameOf(film: Film, { scene_id, line_id }: ScriptPlace, edge: typeof frameBefore): Frames | undefined {
  const timed = scenesInTime(film).get(scene_id);
  if (!timed) return undefined;
  const timeline = sceneTimeline(film, scene_id);
  return timed.start + edge(timeline, { ...timed, start: 0, end: timeline.frames }, line_id);
}

/** An omitted Scene ends where it would have been. */
function endOfPlace(film: Film, scenes: readonly TimedScene[], place: ScriptPlace): Frames | undefined {
  const position = film.scenes.get(place.scene_id)?.position ?? Infinity;
  return frameOf(film, place, frameAfter) ?? scenes.find(({ scene }) => scene.position > position)?.start;
}

/** Fades that would meet share the clip between them. */
function fades(frames: Frames, up = 0, down = 0): Pick<SoundClip, "opens" | "closes"> {
  const [after, before] = [up, down].map((each) => Math.floor(each * Math.min(1, frames / (up + down || 1))));
  return {
    opens: after > 0 ? { kind: "fade", before: 0, after } : undefined,
    closes: before > 0 ? { kind: "fade", before, after: 0 } : undefined,
  };
}

/** Keys that have the sound down before each run of dialogue begins, and bring it back gently afterwards. */
function ducking(
  film: Film,
  scenes: readonly TimedScene[],
  heard: FrameRange,
  toSource: Frames,
): NonNullable<Level["keys"]> {
  const isHeard = ({ start, end }: FrameRange): boolean => start < heard.end && end > heard.start;
  const speeches = scenes.filter(isHeard).flatMap(({ scene, start: origin }) =>
    sceneTimeline(film, scene.id).lines.filter(({ line }) => line.kind === "dialogue")
      .map(({ start, end }) => ({ start: origin + start, end: origin + end }))
  ).filter(isHeard).sort((a, b) => a.start - b.start);
  const runs: { start: Frames; end: Frames }[] = [];
  for (const speech of speeches) {
    const last = runs.at(-1);
    if (last && speech.start - last.end < SHORTEST_PAUSE) last.end = Math.max(last.end, speech.end);
    else runs.push(speech);
  }
  return runs.flatMap(({ start, end }) => [
    { at: start - DUCK.down + toSource, gain: 1 },
    { at: start + toSource, gain: DUCK.gain },
    { at: end + toSource, gain: DUCK.gain },
    { at: end + DUCK.up + toSource, gain: 1 },
  ]);
}
