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
import { type Element, element, xmlDocument } from "./xml.ts";

const RATE = element("rate", [element("timebase", FPS), element("ntsc", "FALSE")]);
const OWN_SOUND = element("sourcetrack", [element("mediatype", "audio"), element("trackindex", 1)]);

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
      element("start", clip.start),
      element("end", clip.start + clip.frames),
      element("enabled", clip.level.muted ? "FALSE" : "TRUE"),
      element("in", clip.in),
      element("out", clip.in + clip.frames),
      element("file", description, { id: `${file.name} file` }),
      ...details,
      ...links.get(clip) ?? [],
    ], { id: ids.get(clip) });
  };

  const pictureItem = (clip: FileClip): Element =>
    clipItem(clip, [element("compositemode", "normal"), ...clip.markers?.map(marker) ?? []]);
  const video = timeline.video.map(({ clips }) => track(clips.map(pictureItem)));
  const sound = timeline.sound.map(({ clips }) => track(clips.map((clip) => clipItem(clip, [OWN_SOUND]))));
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

function track(clipItems: Element[]): Element {
  return element("track", [...clipItems, element("enabled", "TRUE"), element("locked", "FALSE")]);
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
