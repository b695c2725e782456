import { FPS, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { type Clip, clipsIn, endOf, pictureOf, type Tracks } from "./track.ts";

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

/**
 * Its `in` counts from the file's first frame, whatever its timecode. Writers tell clips apart by identity, so no object
 * may be on two tracks.
 */
export interface FileClip extends Clip<MediaFile> {
  readonly markers?: readonly Marker[];
}

/** A timeline whose sources are all files, from which every format is written. */
export interface FileTimeline extends Tracks<FileClip, FileClip> {
  readonly name: string;
  readonly frame: Size;
  readonly markers: readonly Marker[];
}

export function timelineFrames(timeline: Pick<FileTimeline, "video">): Frames {
  const last = pictureOf(timeline).at(-1);
  return last ? endOf(last) : 0;
}

/** Each picture clip's own sound: the clip on the first sound track that plays the same frames of the same file. */
export function linkedSound(timeline: FileTimeline): Map<FileClip, FileClip> {
  const soundAt = new Map(timeline.sound[0].clips.map((clip) => [clip.start, clip]));
  const links = new Map<FileClip, FileClip>();
  for (const picture of pictureOf(timeline)) {
    const sound = soundAt.get(picture.start);
    if (sound?.source.name === picture.source.name && sound.in === picture.in && sound.frames === picture.frames) {
      links.set(picture, sound);
    }
  }
  return links;
}

export function timelineClips({ video, sound }: FileTimeline): FileClip[] {
  return [...clipsIn(video), ...clipsIn(sound)];
}

/** The files a timeline plays, each once, in order of first use. */
export function timelineFiles(timeline: FileTimeline): MediaFile[] {
  return [...new Map(timelineClips(timeline).map(({ source }) => [source.name, source])).values()];
}
