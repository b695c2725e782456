import { FPS, type Frames } from "../../../media/frame_time.ts";
import { type Clip, clipsByRole, endOf, FULL, layTracks, partOf } from "../../../media/timeline/track.ts";
import type { TitlePlace } from "../../../media/edit/title_layout.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { estimateFrames, isOnScreen } from "../line_length.ts";
import { titleAskedBy } from "../script/mark_titles.ts";
import { sceneLines } from "../script_order.ts";
import { frameBefore, pictureCutAt } from "./places_in_time.ts";
import type { PictureClip, TimedLine, Timeline } from "./timeline.ts";

/** A title as the script and the filmmaker between them ask for it. */
export interface WantedTitle {
  readonly line: Line;
  readonly text: string;
  readonly place: TitlePlace;
  readonly offset?: Frames;
  readonly frames: Frames;
}

/** The eye needs a moment to find the words before it reads them. */
const TIME_TO_FIND: Frames = FPS;
const SHORTEST: Frames = 3 * FPS;

/** A Scene's titles, in script order. With no picture to lie over, a title is a card. */
export function sceneTitles(film: Film, scene: Scene): WantedTitle[] {
  const chosen = film.cuts.get(scene.id)?.titles;
  const lines = sceneLines(film, scene);
  return lines.flatMap((line) => {
    const [hand, script] = [chosen?.[line.id], line.title && titleAskedBy(line)];
    const text = hand?.text ?? script?.text;
    if (!text || hand?.removed || line.skipped) return [];
    const place = hand?.place ?? (script?.kind === "card" ? "card" : "lower");
    const reading = estimateFrames(text, "action", settingsOf(film).reading_rates) + TIME_TO_FIND;
    const frames = hand?.frames ?? (script && line.frames) ?? Math.max(SHORTEST, reading);
    return { line, text, place: lines.some(isOnScreen) ? place : "card", offset: hand?.offset, frames };
  });
}

/** The time that a Scene's cards add to it. */
export function cardFrames(film: Film, scene: Scene): Frames {
  return sceneTitles(film, scene).reduce((sum, { place, frames }) => sum + (place === "card" ? frames : 0), 0);
}

/** One Scene's Timeline with its titles. Each card makes room for itself, and the others then lie over what plays. */
export function withTitles(acted: Timeline, scene: Scene, titles: readonly WantedTitle[]): Timeline {
  if (titles.length === 0) return acted;
  const { cards = [], supers = [] } = Object.groupBy(titles, ({ place }) => place === "card" ? "cards" : "supers");
  const clips: PictureClip[] = [];
  let timeline = acted;
  for (const card of cards) {
    const at = frameBefore(timeline, { scene, start: 0, end: timeline.frames }, card.line.id);
    timeline = withBlack(timeline, scene, card, at);
    clips.push(titleClip(scene, card, at, card.frames));
  }
  let taken = 0;
  for (const title of supers) {
    const at = frameBefore(timeline, { scene, start: 0, end: timeline.frames }, title.line.id);
    const frames = Math.min(title.frames, timeline.frames);
    // Supers that the script gives one after the other are read one after the other.
    const start = Math.min(
      title.offset === undefined ? Math.max(at, taken) : at + title.offset,
      timeline.frames - frames,
    );
    clips.push(titleClip(scene, title, start, frames));
    taken = start + frames;
  }
  return { ...timeline, ...layTracks({ ...clipsByRole(timeline.video), titles: clips }, clipsByRole(timeline.sound)) };
}

function titleClip(scene: Scene, { line, text, place }: WantedTitle, start: Frames, frames: Frames): PictureClip {
  return { source: { kind: "title", text, place }, in: 0, start, frames, level: FULL, scene, lineIds: [line.id] };
}

/** Puts a card's black into the picture at a frame, and moves all that comes after it, sound too. */
function withBlack(timeline: Timeline, scene: Scene, { line, text, frames }: WantedTitle, at: Frames): Timeline {
  const later = <Each extends Clip>(clip: Each): Each =>
    clip.start < at ? clip : { ...clip, start: clip.start + frames };
  const parted = <Each extends Clip>(clip: Each): Each[] =>
    clip.start < at && endOf(clip) > at ? [partOf(clip, clip.start, at), partOf(clip, at, endOf(clip))] : [clip];

  const order = ({ line }: Pick<TimedLine, "line">): number => scene.line_ids.indexOf(line.id);
  const { before = [], after = [] } = Object.groupBy(
    timeline.lines,
    (timed) => order(timed) < order({ line }) ? "before" : "after",
  );
  const own: TimedLine[] = line.title ? [{ line, start: at, end: at + frames, until: at + frames }] : [];
  const black: PictureClip = {
    source: { kind: "black", card: text },
    in: 0,
    start: at,
    frames,
    level: FULL,
    scene,
    lineIds: own.map(({ line }) => line.id),
  };
  const sound = timeline.sound.map(({ role, clips }) => ({ role, clips: clips.flatMap(parted).map(later) }));
  return {
    ...timeline,
    frames: timeline.frames + frames,
    scenes: [{ scene, start: 0, end: timeline.frames + frames }],
    lines: [
      ...before,
      ...own,
      ...after.map(({ line, start, end, until }) => ({
        line,
        start: start + frames,
        end: end + frames,
        until: until + frames,
      })),
    ],
    ...layTracks({ picture: [...pictureCutAt(timeline, [at]).map(later), black] }, clipsByRole(sound)),
  };
}
