import { type Frames, toTimecode } from "../frame_time.ts";
import { type FileClip, type FileTimeline, type Marker, TIMELINE_START, timelineFiles } from "./timeline.ts";
import { type Clip, endOf, pictureOf, reachOf } from "./track.ts";

/** CMX 3600 numbers events with three digits, and gives a dissolve's frames with three. */
export const EDL_EVENTS = 999;
const REEL_LENGTH = 8;
const BLACK = "BL";

/** What is seen from the start of one transition to the start of the next. With no clip, it is black. */
interface Event<Each> {
  readonly clip?: Each;
  readonly start: Frames;
  readonly end: Frames;
  /** It begins with a dissolve of this length, from that clip or from black. */
  readonly mix?: { readonly frames: Frames; readonly from?: Each };
}

/** The picture as CMX 3600 lists: one, or several in a row when there are more cuts than a list can number. */
export function writeEdls(timeline: FileTimeline): string[] {
  const reels = reelNames(timeline);
  const lists: string[] = [];
  for (let left = edlEvents(pictureOf(timeline)); left.length > 0; left = withOpeningCut(left.slice(EDL_EVENTS))) {
    const title = lists.length === 0 ? timeline.name : `${timeline.name}_${lists.length + 1}`;
    const lines = left.slice(0, EDL_EVENTS).flatMap((event, index) => [
      ...eventLines(event, index + 1, reels),
      ...timeline.markers.filter(({ at }) => at >= event.start && at < event.end).map(locator),
      "",
    ]);
    lists.push([`TITLE: ${oneLine(title)}`, "FCM: NON-DROP FRAME", "", ...lines].join("\r\n"));
  }
  return lists;
}

/** A list has no cut within a transition: an event begins where its dissolve does, and a fade out is an event of black. */
export function edlEvents<Each extends Clip>(picture: readonly Each[]): Event<Each>[] {
  return withOpeningCut(picture.flatMap((clip, place): Event<Each>[] => {
    const { opens, closes } = clip;
    const end = endOf(clip) - (closes?.before ?? 0);
    const from = opens?.kind === "dissolve" ? picture[place - 1] : undefined;
    const own = { clip, start: reachOf(clip).start, end, mix: opens && { frames: opens.before + opens.after, from } };
    if (closes?.kind !== "fade") return [own];
    return [own, { start: end, end: endOf(clip), mix: { frames: closes.before, from: clip } }];
  }));
}

/** OpenTimelineIO refuses a list that begins with a dissolve, so a cut of no length goes before one. */
function withOpeningCut<Each>(events: Event<Each>[]): Event<Each>[] {
  const { mix, start = 0 } = events.at(0) ?? {};
  return mix ? [{ clip: mix.from, start, end: start }, ...events] : events;
}

function eventLines({ clip, start, end, mix }: Event<FileClip>, number: number, reels: Map<string, string>): string[] {
  const line = (shown: FileClip | undefined, how: string, frames: Frames): string => {
    const source = shown ? shown.source.timecode + shown.in + start - shown.start : 0;
    const record = TIMELINE_START + start;
    const times = [source, source + frames, record, record + frames].map(toTimecode).join(" ");
    const reel = shown ? reels.get(shown.source.name)! : BLACK;
    return `${threeDigits(number)}  ${reel.padEnd(REEL_LENGTH)} V     ${how.padEnd(8)} ${times}`;
  };
  if (!mix) return [line(clip, "C", end - start), ...clip ? [`* FROM CLIP NAME: ${clip.source.name}`] : []];
  return [
    line(mix.from, "C", 0),
    line(clip, `D    ${threeDigits(mix.frames)}`, end - start),
    ...mix.from ? [`* FROM CLIP NAME: ${mix.from.source.name}`] : [],
    ...clip ? [`* TO CLIP NAME: ${clip.source.name}`] : [],
  ];
}

function threeDigits(number: number): string {
  return String(number).padStart(3, "0");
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
