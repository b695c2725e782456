import { toSeconds } from "../../../media/frame_time.ts";
import { filmSounds } from "../../film/cut/mod.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Sound } from "../../model/sound.ts";

/** A sound's settings in the form that `update_sound` takes, and when it is heard. */
export interface SoundView extends Pick<Sound, "id" | "name" | "track" | "level_db" | "duck"> {
  scene?: string;
  line?: LineId;
  offset: number;
  in: number;
  seconds?: number;
  until?: string;
  fade_in: number;
  fade_out: number;
  file_seconds: number;
  /** From the start of the film. Absent while it is not heard. */
  heard?: { start: number; seconds: number };
}

export function soundView(film: Film, sound: Sound): SoundView {
  const { id, name, track, level_db, duck, frames, until } = sound;
  const clip = filmSounds(film).find(({ source }) => source.sound.id === id);
  return {
    id,
    name,
    track,
    scene: film.scenes.get(sound.scene_id)?.number,
    line: sound.line_id,
    offset: toSeconds(sound.offset),
    in: toSeconds(sound.in),
    seconds: frames && toSeconds(frames),
    until: until && (until.line_id ?? film.scenes.get(until.scene_id)?.number),
    level_db,
    fade_in: toSeconds(sound.fade_in),
    fade_out: toSeconds(sound.fade_out),
    duck,
    file_seconds: toSeconds(sound.file_frames),
    heard: clip && { start: toSeconds(clip.start), seconds: toSeconds(clip.frames) },
  };
}
