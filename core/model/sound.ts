import type { Frames } from "../../media/frame_time.ts";
import type { LineId, SceneId, SoundId } from "./ids.ts";
import type { MediaFile } from "./media_file.ts";

export const SOUND_TRACKS = ["music", "effects", "ambience"] as const;
export type SoundTrack = typeof SOUND_TRACKS[number];

/** A Line or, without one, its whole Scene. */
export interface ScriptPlace {
  readonly scene_id: SceneId;
  readonly line_id?: LineId;
}

/** A sound file laid under the film. It starts at a place in the script, and so moves with it when the film is recut. */
export interface Sound extends ScriptPlace {
  readonly id: SoundId;
  /** The name of the file that it came from. */
  readonly name: string;
  readonly file: MediaFile;
  readonly file_frames: Frames;
  readonly track: SoundTrack;
  /** From the start of its place. */
  readonly offset: Frames;
  /** The file's frame that it starts on. */
  readonly in: Frames;
  /** It ends after `frames`, at the end of `until`, or with its file or the film, whichever is first. */
  readonly frames?: Frames;
  readonly until?: ScriptPlace;
  readonly level_db: number;
  readonly fade_in: Frames;
  readonly fade_out: Frames;
  /** It is turned down under dialogue. */
  readonly duck: boolean;
}
