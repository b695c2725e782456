import { toTimecode } from "../frame_time.ts";
import { type FileClip, type FileTimeline, type Marker, TIMELINE_START, timelineFiles } from "./timeline.ts";
import { pictureOf } from "./track.ts";

/** CMX 3600 numbers events with three digits. */
export const EDL_EVENTS = 999;
const REEL_LENGTH = 8;

/** The picture as CMX 3600 lists: one, or several in a row when there are more cuts than a list can number. */
export function writeEdls(timeline: FileTimeline): string[] {
  const picture = pictureOf(timeline);
  const reels = reelNames(timeline);
  const lists: string[] = [];
  for (let first = 0; first < picture.length; first += EDL_EVENTS) {
    const title = first === 0 ? timeline.name : `${timeline.name}_${lists.length + 1}`;
    const events = picture.slice(first, first + EDL_EVENTS).flatMap((clip, index) => [
      event(clip, index + 1, reels.get(clip.source.name)!),
      `* FROM CLIP NAME: ${clip.source.name}`,
      ...timeline.markers.filter(({ at }) => at >= clip.start && at < clip.start + clip.frames).map(locator),
      "",
    ]);
    lists.push([`TITLE: ${oneLine(title)}`, "FCM: NON-DROP FRAME", "", ...events].join("\r\n"));
  }
  return lists;
}

function event(clip: FileClip, number: number, reel: string): string {
  const source = clip.source.timecode + clip.in;
  const record = TIMELINE_START + clip.start;
  const times = [source, source + clip.frames, record, record + clip.frames].map(toTimecode).join(" ");
  return `${String(number).padStart(3, "0")}  ${reel.padEnd(REEL_LENGTH)} V     C        ${times}`;
}

function locator({ at, colour, name }: Marker): string {
  return `* LOC: ${toTimecode(TIMELINE_START + at)} ${colour.toUpperCase().padEnd(7)} ${oneLine(name)}`;
}

/** A file's reel is its slate where that fits and is free; otherwise a number, which no slate can be mistaken for. */
function reelNames(timeline: FileTimeline): Map<string, string> {
  const reels = new Map<string, string>();
  const taken = new Set<string>();
  for (const { name } of timelineFiles(timeline)) {
    const slate = name.replace(/\.\w+$/, "").toUpperCase().replace(/[^A-Z0-9]/g, "_");
    const usable = slate.length <= REEL_LENGTH && slate.includes("_") && !taken.has(slate);
    const reel = usable ? slate : `R${String(reels.size + 1).padStart(REEL_LENGTH - 1, "0")}`;
    taken.add(reel);
    reels.set(name, reel);
  }
  return reels;
}

/** A line break in a name would start an event of its own. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
