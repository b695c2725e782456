/** Small readers, written from Resolve's own exports, that bring each format down to the same cut list. */
import { parseXml, XmlElement } from "@rgrove/parse-xml";

/** Frames from the timeline's start, and `source` as a timecode in frames. */
export interface Event {
  name: string;
  start: number;
  source: number;
  frames: number;
}

/** `sound` holds what can be heard, on any track, in order of start. */
export interface CutList {
  picture: Event[];
  sound: Event[];
}

export function children(node: XmlElement, name?: string): XmlElement[] {
  return node.children.filter((child): child is XmlElement =>
    child instanceof XmlElement && (!name || child.name === name)
  );
}

export function descendants(node: XmlElement, name: string): XmlElement[] {
  return children(node).flatMap((child) => [...child.name === name ? [child] : [], ...descendants(child, name)]);
}

export function at(node: XmlElement, path: string): XmlElement {
  return path.split("/").reduce((parent, name) => children(parent, name)[0], node);
}

export function inOrder(events: Event[]): Event[] {
  return events.toSorted((a, b) => a.start - b.start || a.name.localeCompare(b.name));
}

export function readXmeml(text: string): CutList {
  const root = parseXml(text).root!;
  const origins = new Map<string, number>();
  for (const file of descendants(root, "file").filter((file) => children(file).length > 0)) {
    const rate = Number(at(file, "timecode/rate/timebase").text);
    origins.set(file.attributes.id, timecodeFrames(at(file, "timecode/string").text, rate));
  }
  const events = (kind: string): Event[] =>
    descendants(at(root, `sequence/media/${kind}`), "clipitem")
      .filter((item) => at(item, "enabled").text === "TRUE")
      .map((item) => ({
        name: at(item, "name").text,
        start: Number(at(item, "start").text),
        source: origins.get(at(item, "file").attributes.id)! + Number(at(item, "in").text),
        frames: Number(at(item, "end").text) - Number(at(item, "start").text),
      }));
  return { picture: events("video"), sound: inOrder(events("audio")) };
}

export function readOtio(text: string): CutList {
  const list: CutList = { picture: [], sound: [] };
  for (const track of JSON.parse(text).tracks.children) {
    let start = 0;
    for (const { OTIO_SCHEMA, name, source_range, enabled } of track.children) {
      if (!source_range) continue;
      const event = { name, start, source: source_range.start_time.value, frames: source_range.duration.value };
      if (OTIO_SCHEMA === "Clip.2" && enabled) list[track.kind === "Video" ? "picture" : "sound"].push(event);
      start += event.frames;
    }
  }
  return { ...list, sound: inOrder(list.sound) };
}

export function readFcpxml(text: string): CutList {
  const root = parseXml(text).root!;
  const resources = new Map(children(at(root, "resources")).map(({ attributes }) => [attributes.id, attributes]));
  const sequence = at(root, "library/event/project/sequence");
  const seconds = (time: string): number => time.slice(0, -1).split("/").map(Number).reduce((a, b) => a / b);
  const frames = (time: string): number =>
    Math.round(seconds(time) / seconds(resources.get(sequence.attributes.format)!.frameDuration));

  const list: CutList = { picture: [], sound: [] };
  const visit = (clip: XmlElement, origin: number): void => {
    const { offset, start, duration, ref } = clip.attributes;
    const [media] = [...children(clip, "video"), ...children(clip, "audio")];
    const asset = resources.get(ref ?? media.attributes.ref)!;
    const shift = ref ? 0 : frames(media.attributes.start) - frames(media.attributes.offset);
    const event = {
      name: asset.name,
      start: origin + frames(offset),
      source: frames(start) + shift,
      frames: frames(duration),
    };
    if (ref ? asset.hasVideo : media.name === "video") list.picture.push(event);
    if (ref ? asset.hasAudio : media.name === "audio") list.sound.push(event);
    for (const connected of children(clip, "clip")) visit(connected, event.start - frames(start));
  };
  for (const clip of children(at(sequence, "spine"))) visit(clip, -frames(sequence.attributes.tcStart));
  return { ...list, sound: inOrder(list.sound) };
}

export function readEdl(text: string): Event[] {
  const events = text.matchAll(/^\d{3} +\S{1,8} +V +C +(\S+) \S+ (\S+) (\S+)\r\n\* FROM CLIP NAME: (.+)\r$/gm);
  return [...events].map(([, source, start, end, name]) => ({
    name,
    start: timecodeFrames(start) - timecodeFrames("01:00:00:00"),
    source: timecodeFrames(source),
    frames: timecodeFrames(end) - timecodeFrames(start),
  }));
}

export function timecodeFrames(timecode: string, rate = 24): number {
  const [hours, minutes, seconds, frames] = timecode.split(":").map(Number);
  return ((hours * 60 + minutes) * 60 + seconds) * rate + frames;
}
