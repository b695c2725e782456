import { FPS, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";

/** Timelines start at 01:00:00:00, as an editor's do. Positions in the model count from 0; writers add the hour. */
export const TIMELINE_START: Frames = 3600 * FPS;

/** A file in the package's media folder. Every one has sound. */
export interface MediaFile {
  /** With its extension, unique in the package. It is also the clip's name, since editors relink by that. */
  readonly name: string;
  readonly frames: Frames;
  /** The timecode stamped on its first frame. */
  readonly timecode: Frames;
  /** Absent for a sound file. */
  readonly picture?: Size;
}

export interface Marker {
  /** On a timeline, counted from its start; on a clip, from the first frame of the clip's file. */
  readonly at: Frames;
  readonly name: string;
  readonly note: string;
  readonly colour: "blue" | "green" | "red" | "yellow";
}

/** Part of a file, placed in time. Writers tell clips apart by identity, so no object may be on two tracks. */
export interface Clip {
  readonly file: MediaFile;
  readonly start: Frames;
  /** Counted from the file's first frame, whatever its timecode. */
  readonly in: Frames;
  readonly frames: Frames;
}

export interface PictureClip extends Clip {
  readonly markers: readonly Marker[];
}

export interface SoundClip extends Clip {
  /** In place and linked, but switched off. */
  readonly muted?: boolean;
}

export interface SoundTrack {
  readonly name: string;
  /** In order, never overlapping. */
  readonly clips: readonly SoundClip[];
}

/** One frame-exact edit, from which every format is written. */
export interface Timeline {
  readonly name: string;
  readonly frame: Size;
  /** End to end from 0. One track, so that nothing can cover the cut in an editor that ignores a disabled flag. */
  readonly picture: readonly PictureClip[];
  readonly sound: readonly SoundTrack[];
  readonly markers: readonly Marker[];
}

export function timelineFrames(timeline: Timeline): Frames {
  const last = timeline.picture.at(-1);
  return last ? last.start + last.frames : 0;
}

/** Each picture clip's own sound: the clip on the first sound track that plays the same frames of the same file. */
export function linkedSound(timeline: Timeline): Map<PictureClip, SoundClip> {
  const soundAt = new Map(timeline.sound[0]?.clips.map((clip) => [clip.start, clip]));
  const links = new Map<PictureClip, SoundClip>();
  for (const picture of timeline.picture) {
    const sound = soundAt.get(picture.start);
    if (sound?.file.name === picture.file.name && sound.in === picture.in && sound.frames === picture.frames) {
      links.set(picture, sound);
    }
  }
  return links;
}

/** The files a timeline plays, each once, in order of first use. */
export function timelineFiles(timeline: Timeline): MediaFile[] {
  const clips = [...timeline.picture, ...timeline.sound.flatMap((track) => track.clips)];
  return [...new Map(clips.map(({ file }) => [file.name, file])).values()];
}
