/** Decides where a Scene cuts, by weighing what each way of cutting it would cost against how it would play. */
import { FPS, type Frames } from "../../../media/frame_time.ts";
import { isCapitals } from "../../../media/screenplay/paragraph.ts";
import type { CharacterId } from "../../model/ids.ts";
import { PASSING_PAUSE } from "../coverage/shot_list.ts";
import type { ClipPrices } from "./clip_prices.ts";
import type { Moment } from "./staging.ts";

/** What plays between two cuts. */
export interface Run {
  readonly moments: readonly Moment[];
  /** It is the first sight of its place. */
  readonly establishes: boolean;
  /** How much an editor would mind it, in the unit of `ClipPrices`. */
  readonly flaws: number;
}

export interface CutOptions {
  readonly prices: ClipPrices;
  /** The moments at which a place has to be established. */
  readonly openings: ReadonlySet<Moment>;
  /** From 0 to 1: how far to count on a short run finding others from its Setup to share a clip with. */
  readonly hope: number;
}

/** What each flaw is worth, in frames of render. Those "a frame" are paid for as long as they are on screen. */
const FLAWS = {
  /** A frame, for each that a run is short of `EASY_LENGTH`. */
  hurried: 0.45,
  /** A frame, for each person in the picture who has no part in the moment. */
  idler: 0.1,
  /** The same, while one person acts. */
  onlooker: 0.35,
  /** A frame. A model may give one speaker's words to the other, and one that follows lips moves them all. */
  twoVoices: 0.2,
  twoMouths: 1.5,
  /** A frame of talk in an establishing Shot, or of scenery in a Shot on people. */
  tooFar: 0.4,
  tooNear: 0.3,
  /** A run with nothing of its own to show. */
  empty: 90,
  /** A Prop has the action to itself, and gets no insert. */
  lostInsert: 120,
  cutInSpeech: 8,
  cutInLine: 16,
  cutInSentence: 160,
  /** After "THE DOOR" on a line of its own, which the next Line finishes. */
  cutAfterLeadIn: 80,
  cutInOverlap: 5000,
} as const;

const EASY_LENGTH: Frames = 3 * FPS;
const BRIEF_SCENERY: Frames = 2 * FPS;

export function chooseCuts(moments: readonly Moment[], options: CutOptions): Run[] {
  const turns = turnsOf(moments);
  // best[end] is the cheapest way to play the moments before `end`, whose last run begins at `start`.
  const best = [{ cost: 0, start: 0, flaws: 0 }];
  for (let start = 0; start < moments.length; start++) {
    const joint = start === 0 ? 0 : jointFlaw(moments[start - 1], moments[start]);
    for (let end = start + 1; end <= moments.length; end++) {
      const run = moments.slice(start, end);
      if (run.length > 1 && !canJoin(run, options.prices.longest)) break;
      const people = peopleIn(run);
      const flaws = joint + flawsOf(run, people, options);
      const cost = best[start].cost + flaws + likelyPrice(run, people, turns, options);
      if (cost < (best[end]?.cost ?? Infinity)) best[end] = { cost, start, flaws };
    }
  }

  const runs: Run[] = [];
  for (let end = moments.length; end > 0; end = best[end].start) {
    const { start, flaws } = best[end];
    runs.push({ moments: moments.slice(start, end), establishes: options.openings.has(moments[start]), flaws });
  }
  return runs.reverse();
}

export function peopleIn(moments: readonly Moment[]): CharacterId[] {
  const people: CharacterId[] = [];
  for (const moment of moments) for (const id of moment.people) if (!people.includes(id)) people.push(id);
  return people;
}

/** The time that these consecutive moments take as written. */
export function writtenFrames(moments: readonly Moment[]): Frames {
  let [start, end] = [Infinity, 0];
  for (const moment of moments) [start, end] = [Math.min(start, moment.start), Math.max(end, moment.end)];
  return end - start;
}

/** With the time that their action needs on top of that. */
export function neededFrames(moments: readonly Moment[]): Frames {
  return moments.reduce((sum, { start, end, needs }) => sum + needs - (end - start), writtenFrames(moments));
}

/** Whether the last of these moments can play on from the others without a cut. */
function canJoin(run: readonly Moment[], maxFrames: Frames): boolean {
  const [first, next] = [run[0], run.at(-1)!];
  if (next.cutsIn || next.stage !== first.stage || neededFrames(run) > maxFrames) return false;
  const { recorded } = next.beat;
  if (recorded !== undefined && run.some(({ beat }) => beat.recorded === !recorded)) return false;
  const { aim } = first;
  if (!aim || next.aim === aim || next.shows === "nothing" || next.beat.line.dual) return true;
  if (aim.narrow) return next.shows === "scenery" && next.from === undefined && aim.viewers.length > 0;
  return aim.people.length === 0 || (next.people.length > 0 && next.people.every((id) => aim.people.includes(id)));
}

function jointFlaw(before: Moment, { beat, from, cutsIn }: Moment): number {
  if (cutsIn) return 0;
  if (from) return /[.!?。！？]\W*$/.test(before.text) ? FLAWS.cutInLine : FLAWS.cutInSentence;
  if (beat.joint === "overlap") return FLAWS.cutInOverlap;
  if (before.beat.line.kind === "action" && before.needs <= 1.5 * FPS && isCapitals(before.text)) {
    return FLAWS.cutAfterLeadIn;
  }
  return beat.joint === "mid_speech" && beat.line.kind === "dialogue" ? FLAWS.cutInSpeech : 0;
}

function flawsOf(run: readonly Moment[], people: readonly CharacterId[], { prices, openings }: CutOptions): number {
  const establishes = openings.has(run[0]);
  const frames = writtenFrames(run);
  let flaws = FLAWS.hurried * Math.max(0, EASY_LENGTH - frames);
  let speaker: CharacterId | undefined;
  let hasTwoVoices = false;
  for (const { shows, people: own, props, beat: { line }, needs } of run) {
    if (shows === "scenery" && props.length > 0 && people.length > 0 && !establishes) flaws += FLAWS.lostInsert;
    if (line.kind === "dialogue") hasTwoVoices ||= (speaker ??= line.character_ids[0]) !== line.character_ids[0];
    if (establishes) flaws += shows === "speech" ? FLAWS.tooFar * needs : 0;
    else if (shows === "scenery") flaws += people.length > 0 && needs > BRIEF_SCENERY ? FLAWS.tooNear * needs : 0;
    else if (shows !== "nothing") {
      flaws += (shows === "action" && own.length === 1 ? FLAWS.onlooker : FLAWS.idler) * needs *
        (people.length - own.length);
    }
  }
  if (hasTwoVoices) flaws += frames * (prices.model.follows === "lips" ? FLAWS.twoMouths : FLAWS.twoVoices);
  const isEmpty = run.every(({ shows, beat }) => shows === "nothing" && beat.line.kind === "action");
  return flaws + (isEmpty ? FLAWS.empty : 0);
}

/** How many times the Scene turns to each person. */
function turnsOf(moments: readonly Moment[]): Map<CharacterId, number> {
  const turns = new Map<CharacterId, number>();
  let last: CharacterId | undefined;
  for (const { people: [lead] } of moments) {
    if (lead && lead !== last) turns.set(lead, 1 + (turns.get(lead) ?? 0));
    last = lead ?? last;
  }
  return turns;
}

/** A short run alone pays for a whole clip. The more often its people come back, the likelier it is to share one. */
function likelyPrice(
  run: readonly Moment[],
  people: readonly CharacterId[],
  turns: ReadonlyMap<CharacterId, number>,
  { prices, openings, hope }: CutOptions,
): number {
  const frames = neededFrames(run);
  const alone = prices.priceOf(frames);
  const [first] = run;
  const isOrdinary = people.length > 0 && people.length <= 2 && !first.aim && !openings.has(first) &&
    first.beat.joint !== "mid_speech" && !first.from && run.every(({ motion }) => motion === "gesture");
  if (frames >= prices.shortest || !isOrdinary) return alone;
  const chances = Math.min(...people.map((id) => turns.get(id) ?? 1)) / people.length ** 2;
  const shared = Math.min(alone, 1.15 * (frames + PASSING_PAUSE));
  return alone - hope * Math.max(0, 1 - 1 / chances) * (alone - shared);
}
