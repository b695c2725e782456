import { SAMPLE_RATE } from "../audio/track_file.ts";
import { FPS, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { editorUrl } from "./editor_path.ts";
import {
  type FileClip,
  type FileTimeline,
  linkedSound,
  type Marker,
  type MediaFile,
  TIMELINE_START,
  timelineFiles,
  timelineFrames,
} from "./timeline.ts";
import { toDecibels } from "./level.ts";
import { clipAt, pictureOf } from "./track.ts";
import { type Element, element, xmlDocument } from "./xml.ts";

/** The newest version that every Resolve since 18.5 accepts. */
const VERSION = "1.10";

const DISSOLVE = { id: "dissolve", name: "Cross Dissolve", uid: "FxPlug:4731E73A-8DAC-4113-9A30-AE85B1761265" };

/** Resource ids, by file name or by frame size. */
type Resources = Map<string, string>;

/**
 * FCPXML. Spine offsets include the timeline's hour, and source positions each file's timecode. What hangs from a clip
 * (titles, other sound, markers) is placed in that clip's source time.
 */
export function writeFcpxml(timeline: FileTimeline, mediaFolder: string): string {
  const files = timelineFiles(timeline);
  const sizes = [timeline.frame, ...files.flatMap((file) => file.picture ?? [])];
  const formats = new Map(sizes.map((size) => [sizeKey(size), size]));
  const keys = [...formats.keys(), ...files.map((file) => file.name)];
  const ids: Resources = new Map(keys.map((key, index) => [key, `r${index}`]));

  const resources = element("resources", [
    ...[...formats.values()].map((size) => format(size, ids)),
    ...files.map((file) => asset(file, mediaFolder, ids)),
    ...pictureOf(timeline).some(({ opens }) => opens?.kind === "dissolve") ? [element("effect", [], DISSOLVE)] : [],
  ]);
  const sequence = element("sequence", [element("spine", spine(timeline, ids))], {
    format: ids.get(sizeKey(timeline.frame)),
    tcFormat: "NDF",
    duration: time(timelineFrames(timeline)),
    tcStart: time(TIMELINE_START),
    audioLayout: "stereo",
    audioRate: "48k",
  });
  const named = { name: timeline.name };
  const library = element("library", [element("event", [element("project", [sequence], named)], named)]);
  return xmlDocument(element("fcpxml", [resources, library], { version: VERSION }));
}

function spine(timeline: FileTimeline, ids: Resources): Element[] {
  const picture = pictureOf(timeline);
  const links = linkedSound(timeline);
  const linked = new Set(links.values());
  const otherSound = timeline.sound.flatMap((track, index) =>
    track.clips.filter((clip) => !clip.level.muted && !linked.has(clip)).map((clip) => ({ clip, lane: -1 - index }))
  );
  const titles = timeline.video.slice(1).flatMap(({ clips }, index) =>
    clips.map((clip) => ({ clip, lane: index + 1 }))
  );
  const hanging = Map.groupBy([...titles, ...otherSound], ({ clip }) => clipAt(picture, clip.start));
  const markersOver = Map.groupBy(timeline.markers, ({ at }) => clipAt(picture, at));

  const inSpine = (clip: FileClip): Element => {
    const file = clip.source;
    const toSource = file.timecode + clip.in - clip.start;
    const attached = [
      ...(hanging.get(clip) ?? []).map((each) => connected(each.clip, each.lane, toSource, ids)),
      ...(markersOver.get(clip) ?? []).map((each) => marker(each, toSource)),
      ...clip.markers?.map((each) => marker(each, file.timecode)) ?? [],
    ];
    const fit = [element("adjust-conform", [], { type: "fit" }), ...opacity(clip)];
    const placed = {
      offset: time(TIMELINE_START + clip.start),
      ...sourceRange(clip),
      format: file.picture && ids.get(sizeKey(file.picture)),
      tcFormat: "NDF",
    };
    const sound = links.get(clip);
    if (sound && !sound.level.muted) {
      return element("asset-clip", [...fit, ...attached], { ref: ids.get(file.name), ...placed });
    }
    // Resolve ignores `srcEnable`, so picture without its sound has to be a clip that holds only the video.
    return element("clip", [...fit, element("video", [], wholeFile(file, ids)), ...attached], placed);
  };
  return picture.flatMap((clip) => [...dissolveInto(clip), inSpine(clip)]);
}

function dissolveInto({ start, opens }: FileClip): Element[] {
  if (opens?.kind !== "dissolve") return [];
  const { id: ref, name } = DISSOLVE;
  const placed = { offset: time(TIMELINE_START + start - opens.before), duration: time(opens.before + opens.after) };
  return [element("transition", [element("filter-video", [], { ref, name })], { name, ...placed })];
}

/** Lanes above the spine hold pictures, and those below it sound. */
function connected(clip: FileClip, lane: number, toSource: Frames, ids: Resources): Element {
  const whole = wholeFile(clip.source, ids);
  const content = lane > 0
    ? [...opacity(clip), element("video", [], whole)]
    : [...volume(clip), element("audio", [], { ...whole, srcCh: "1, 2" })];
  return element("clip", content, { lane, offset: time(clip.start + toSource), ...sourceRange(clip) });
}

function opacity(clip: FileClip): Element[] {
  const amount = fades(clip);
  return amount.length > 0 ? [element("adjust-blend", amount)] : [];
}

/** Resolve reads the amount only as a bare number, with no "dB". */
function volume(clip: FileClip): Element[] {
  const amount = fades(clip);
  const isPlain = amount.length === 0 && clip.level.gain === 1;
  return isPlain ? [] : [element("adjust-volume", amount, { amount: toDecibels(clip.level.gain) })];
}

function fades({ opens, closes }: FileClip): Element[] {
  const ramps = [
    ...opens?.kind === "fade" ? [element("fadeIn", [], { type: "linear", duration: time(opens.after) })] : [],
    ...closes?.kind === "fade" ? [element("fadeOut", [], { type: "linear", duration: time(closes.before) })] : [],
  ];
  return ramps.length > 0 ? [element("param", ramps, { name: "amount" })] : [];
}

function sourceRange(clip: FileClip): Record<string, string> {
  return {
    name: clip.source.name,
    start: time(clip.source.timecode + clip.in),
    duration: time(clip.frames),
    enabled: "1",
  };
}

function wholeFile(file: MediaFile, ids: Resources): Record<string, string | undefined> {
  const start = time(file.timecode);
  return { ref: ids.get(file.name), offset: start, start, duration: time(file.frames) };
}

function format(size: Size, ids: Resources): Element {
  const { width, height } = size;
  const id = ids.get(sizeKey(size));
  return element("format", [], { id, name: "FFVideoFormatRateUndefined", frameDuration: time(1), width, height });
}

function asset(file: MediaFile, mediaFolder: string, ids: Resources): Element {
  const location = element("media-rep", [], { src: editorUrl(mediaFolder, file.name), kind: "original-media" });
  return element("asset", [location], {
    id: ids.get(file.name),
    name: file.name,
    start: time(file.timecode),
    duration: time(file.frames),
    ...file.picture && { hasVideo: 1, format: ids.get(sizeKey(file.picture)) },
    hasAudio: 1,
    audioSources: 1,
    audioChannels: 2,
    audioRate: SAMPLE_RATE,
  });
}

function marker({ at, name, note }: Marker, origin: Frames): Element {
  return element("marker", [], { start: time(origin + at), duration: time(1), value: name, note: note || undefined });
}

function sizeKey({ width, height }: Size): string {
  return `${width}x${height}`;
}

function time(frames: Frames): string {
  return frames % FPS === 0 ? `${frames / FPS}/1s` : `${frames}/${FPS}s`;
}
