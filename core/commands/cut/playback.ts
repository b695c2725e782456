import { basename } from "node:path";
import type { Frames } from "../../../media/frame_time.ts";
import {
  type Clip,
  mapClips,
  type SoundRole,
  type Track,
  type VideoRole,
  withSource,
} from "../../../media/timeline/track.ts";
import {
  type BlackSource,
  type GapSource,
  type GapStill,
  type HeardClip,
  heardClips,
  type PictureSource,
  type Timeline,
  type TitleSource,
} from "../../film/cut/mod.ts";
import { settingsOf } from "../../model/film.ts";
import type { RenditionId, SceneId, SoundId } from "../../model/ids.ts";
import type { AspectRatio } from "../../model/project_settings.ts";
import type { Take } from "../../model/take.ts";
import type { Project } from "../../store/project.ts";
import { playable } from "../review/playback_view.ts";
import { recordingPlace } from "./animatic_view.ts";

/** A Timeline with what the window can fetch in place of each source. It counts in frames. */
export interface Playback {
  frames: Frames;
  /** The film's shape, within which titles are placed. */
  aspect_ratio: AspectRatio;
  video: Track<VideoRole, Clip<PlayedPicture>>[];
  sound: (Clip<PlayedSound> & { role: SoundRole })[];
}

export type PlayedPicture = ProxySource | PlayedGap | BlackSource | TitleSource;
export type PlayedSound = ProxySource | PlayedRecording | { kind: "sound"; id: SoundId };

export interface ProxySource {
  kind: "proxy";
  take: string;
  /** Absent while its file is. */
  proxy?: RenditionId;
  /** Only this frame is shown. */
  held?: Frames;
}

export interface PlayedGap extends Pick<GapSource, "kind" | "title" | "text"> {
  stills: Pick<GapStill, "image" | "from">[];
}

export interface PlayedRecording {
  kind: "recording";
  scene: SceneId;
  /** Its place among the recordings of that Scene's Performance. */
  recording: number;
  /** Changes when the recording does. */
  version: string;
}

export function playback(project: Project, timeline: Timeline): Playback {
  return {
    frames: timeline.frames,
    aspect_ratio: settingsOf(project.film).aspect_ratio,
    video: mapClips(timeline.video, (clip) => withSource(clip, playedPicture(project, clip.source))),
    sound: heardClips(timeline).map((clip) => ({ ...withSource(clip, playedSound(project, clip)), role: clip.role })),
  };
}

function playedPicture(project: Project, source: PictureSource): PlayedPicture {
  switch (source.kind) {
    case "take":
      return proxyOf(project, source.take);
    case "hold":
      return { ...proxyOf(project, source.take), held: source.frame };
    case "black":
    case "title":
      return source;
    case "gap": {
      const { kind, title, text, stills } = source;
      return { kind, title, text, stills: stills.map(({ image, from }) => ({ image, from })) };
    }
  }
}

function playedSound(project: Project, { source, scene }: HeardClip): PlayedSound {
  switch (source.kind) {
    case "take":
      return proxyOf(project, source.take);
    case "sound":
      return { kind: "sound", id: source.sound.id };
    case "recording": {
      const recording = recordingPlace(project.film, scene, source.file);
      return { kind: "recording", scene: scene.id, recording, version: basename(source.file.path) };
    }
  }
}

function proxyOf(project: Project, take: Take): ProxySource {
  return { kind: "proxy", take: take.label, proxy: playable(project, take).proxy };
}
