import { SAMPLE_RATE } from "../audio/track_file.ts";
import { FPS, type Frames, toTimecode } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { editorUrl } from "./editor_path.ts";
import {
  type FileClip,
  type FileTimeline,
  linkedSound,
  type Marker,
  type MediaFile,
  TIMELINE_START,
  timelineClips,
  timelineFrames,
} from "./timeline.ts";
import { endOf, type Transition } from "./track.ts";
import { type Element, element, xmlDocument } from "./xml.ts";

const RATE = element("rate", [element("timebase", FPS), element("ntsc", "FALSE")]);
const OWN_SOUND = element("sourcetrack", [element("mediatype", "audio"), element("trackindex", 1)]);
const DISSOLVE = effect("Cross Dissolve", "Cross Dissolve", "transition", "video");
const CROSS_FADE = effect("Cross Fade (0dB)", "KGAudioTransCrossFade0dB", "transition", "audio");

/**
 * Final Cut Pro 7 XML (xmeml 5). Clip positions count from 0 in both the sequence and the file: the hour and each
 * file's timecode appear only in `timecode` elements.
 */
export function writeXmeml(timeline: FileTimeline, mediaFolder: string): string {
  const ids = new Map(timelineClips(timeline).map((clip, index) => [clip, `${clip.source.name} ${index}`]));
  const links = new Map<FileClip, Element[]>();
  for (const pair of linkedSound(timeline)) {
    const both = pair.map((clip) => element("link", [element("linkclipref", ids.get(clip)!)]));
    for (const clip of pair) links.set(clip, both);
  }

  const described = new Set<string>();
  const clipItem = (clip: FileClip, details: Element[]): Element => {
    const file = clip.source;
    // A file is described where it is first used, and referred to by id after that.
    const description = described.has(file.name) ? [] : describeFile(file, mediaFolder);
    described.add(file.name);
    return element("clipitem", [
      element("name", file.name),
      element("duration", file.frames),
      RATE,
      // An edge under a transition is left for the transition to give, and the source range takes in its handle.
      element("start", clip.opens ? -1 : clip.start),
      element("end", clip.closes ? -1 : endOf(clip)),
      element("enabled", clip.level.muted ? "FALSE" : "TRUE"),
      element("in", clip.in - (clip.opens?.before ?? 0)),
      element("out", clip.in + clip.frames + (clip.closes?.after ?? 0)),
      element("file", description, { id: `${file.name} file` }),
      ...details,
      ...links.get(clip) ?? [],
    ], { id: ids.get(clip) });
  };

  const video = timeline.video.map(({ role, clips }) =>
    track(clips, DISSOLVE, (clip) =>
      clipItem(clip, [
        ...role === "titles" ? [element("alphatype", "straight")] : [],
        element("compositemode", "normal"),
        ...clip.markers?.map(marker) ?? [],
      ]))
  );
  const sound = timeline.sound.map(({ clips }) =>
    track(clips, CROSS_FADE, (clip) => clipItem(clip, [OWN_SOUND, ...clip.level.gain === 1 ? [] : [level(clip)]]))
  );
  // Without `format`, Resolve makes no timeline and reports no error.
  const format = element("format", [
    element("samplecharacteristics", [...size(timeline.frame), element("pixelaspectratio", "square"), RATE]),
  ]);
  const sequence = element("sequence", [
    element("name", timeline.name),
    element("duration", timelineFrames(timeline)),
    RATE,
    element("in", -1),
    element("out", -1),
    timecode(TIMELINE_START),
    element("media", [element("video", [...video, format]), element("audio", sound)]),
    ...timeline.markers.map(marker),
  ]);
  return xmlDocument(element("xmeml", [sequence], { version: 5 }));
}

function track(clips: readonly FileClip[], mix: Element, write: (clip: FileClip) => Element): Element {
  const items = clips.flatMap((clip) => [
    ...clip.opens ? [transitionItem(clip.start, clip.opens, mix)] : [],
    write(clip),
    ...clip.closes?.kind === "fade" ? [transitionItem(endOf(clip), clip.closes, mix)] : [],
  ]);
  return element("track", [...items, element("enabled", "TRUE"), element("locked", "FALSE")]);
}

function transitionItem(cut: Frames, { kind, before, after }: Transition, mix: Element): Element {
  const alignment = before === 0 ? "start" : after === 0 ? "end" : "center";
  return element("transitionitem", [
    RATE,
    element("start", cut - before),
    element("end", cut + after),
    element("alignment", kind === "fade" ? `${alignment}-black` : alignment),
    mix,
  ]);
}

function level({ level, source }: FileClip): Element {
  const value = Number(level.gain.toFixed(6));
  const parameter = element("parameter", [
    element("name", "Level"),
    element("parameterid", "level"),
    element("value", value),
  ]);
  const levels = effect("Audio Levels", "audiolevels", "audiolevels", "audio", [parameter]);
  return element("filter", [element("enabled", "TRUE"), element("start", 0), element("end", source.frames), levels]);
}

function effect(name: string, id: string, type: string, media: string, parameters: Element[] = []): Element {
  const kind = [element("effectid", id), element("effecttype", type), element("mediatype", media)];
  return element("effect", [element("name", name), ...kind, ...parameters]);
}

function describeFile(file: MediaFile, mediaFolder: string): Element[] {
  const video = file.picture
    ? [element("video", [element("duration", file.frames), element("samplecharacteristics", size(file.picture))])]
    : [];
  const audio = element("audio", [
    element("samplecharacteristics", [element("depth", 16), element("samplerate", SAMPLE_RATE)]),
    element("channelcount", 2),
  ]);
  return [
    element("duration", file.frames),
    RATE,
    element("name", file.name),
    element("pathurl", editorUrl(mediaFolder, file.name)),
    timecode(file.timecode),
    element("media", [...video, audio]),
  ];
}

function size({ width, height }: Size): Element[] {
  return [element("width", width), element("height", height)];
}

function timecode(frame: Frames): Element {
  return element("timecode", [
    element("string", toTimecode(frame)),
    element("frame", frame),
    element("displayformat", "NDF"),
    RATE,
  ]);
}

function marker({ name, note, at }: Marker): Element {
  return element("marker", [element("name", name), element("comment", note), element("in", at), element("out", -1)]);
}
