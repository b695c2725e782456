/** Fits the runs of a Cut into the clips that a model renders. Short runs from one Setup share one. */
import { FPS, type Frames } from "../../../media/frame_time.ts";
import type { LineId } from "../../model/ids.ts";
import { PASSING_PAUSE, type ShotList } from "../coverage/shot_list.ts";
import { neededFrames, writtenFrames } from "./choose_cuts.ts";
import type { ClipPrices } from "./clip_prices.ts";
import type { FramedRun } from "./frame_runs.ts";
import type { Moment } from "./staging.ts";

export interface FittedClips {
  readonly list: ShotList;
  /** In the unit of `ClipPrices`. */
  readonly price: number;
}

interface Clip {
  readonly runs: readonly FramedRun[];
  readonly frames: Frames;
}

/** Runs further apart than this are different moments in the playing, which one Take would not match. */
const FURTHEST_APART: Frames = 45 * FPS;
/** Sharing has to save at least this, since one bad Take then spoils two places in the Cut. */
const SHARING = 4;
/** How long an audience needs to take in a new place, and any other picture with no words over it. */
const [LEAST_ESTABLISHING, LEAST_PICTURE]: Frames[] = [3 * FPS, 2 * FPS];
/** Less than this is not worth a set length, which stops a Shot from following its Lines. */
const WORTH_SETTING: Frames = FPS / 2;

export function fitClips(runs: readonly FramedRun[], all: readonly Moment[], prices: ClipPrices): FittedClips {
  const chained = new Set(runs.filter((run, at) => run.continues || runs[at + 1]?.continues));
  const standsAlone = (run: FramedRun): boolean =>
    chained.has(run) || (isSilent(run) && neededFrames(run.moments) - writtenFrames(run.moments) >= WORTH_SETTING);
  const bySetup = Map.groupBy(runs, (run) => standsAlone(run) ? run : JSON.stringify(run.setup));
  const clips = [...bySetup.values()].flatMap((own) => share(own, all, prices))
    .sort((a, b) => runs.indexOf(a.runs[0]) - runs.indexOf(b.runs[0]));

  const lengths = clips.map((clip) => setLength(clip, prices.longest));
  return {
    price: clips.reduce((sum, clip, at) => sum + prices.priceOf(lengths[at] ?? clip.frames), 0),
    list: clips.map(({ runs: own }, at) => {
      const moments = own.flatMap((run) => run.moments);
      return {
        setup: own[0].setup,
        line_ids: [...new Set<LineId>(moments.map(({ beat }) => beat.line.id))],
        from_word: moments[0].from,
        to_word: moments.at(-1)!.to,
        frames: lengths[at],
        continues: own[0].continues ? at - 1 : undefined,
      };
    }),
  };
}

function isSilent({ moments }: FramedRun): boolean {
  return moments.every(({ beat }) => beat.line.kind === "action");
}

/** Action can be given the time that it needs, or played faster to fit the model. Speech cannot. */
function setLength({ runs: [run, ...others], frames }: Clip, maxFrames: Frames): Frames | undefined {
  if (others.length > 0 || !isSilent(run)) return undefined;
  if (frames > maxFrames) return maxFrames;
  if (run.moments.some(({ beat }) => beat.line.frames !== undefined)) return undefined;
  const least = run.establishes ? LEAST_ESTABLISHING : LEAST_PICTURE;
  const fitting = Math.min(maxFrames, Math.max(least, neededFrames(run.moments)));
  return fitting - frames >= WORTH_SETTING ? fitting : undefined;
}

/** The cheapest way to put one Setup's runs, in order, into clips. */
function share(runs: readonly FramedRun[], all: readonly Moment[], { priceOf, longest }: ClipPrices): Clip[] {
  const best = [{ price: 0, start: 0, frames: 0 }];
  for (let start = 0; start < runs.length; start++) {
    let frames = 0;
    for (let end = start + 1; end <= runs.length; end++) {
      if (end > start + 1) frames += pauseAfter(runs[end - 2], all);
      frames += writtenFrames(runs[end - 1].moments);
      if (end > start + 1 && (frames > longest || !canShare(runs.slice(start, end)))) break;
      const price = best[start].price + priceOf(frames) + SHARING * (end - start - 1);
      if (price < (best[end]?.price ?? Infinity)) best[end] = { price, start, frames };
    }
  }
  const clips: Clip[] = [];
  for (let end = runs.length; end > 0; end = best[end].start) {
    clips.push({ runs: runs.slice(best[end].start, end), frames: best[end].frames });
  }
  return clips;
}

/** Under a Performance the Shot also holds through the recorded pause that follows. */
function pauseAfter({ moments }: FramedRun, all: readonly Moment[]): Frames {
  const end = Math.max(...moments.map((moment) => moment.end));
  const next = all.find(({ start }) => start >= end);
  return PASSING_PAUSE + (next ? next.start - end : 0);
}

/** Whether the last of these runs can be added to a clip of the others. Only a clip's two ends can fall inside a Line. */
function canShare(runs: readonly FramedRun[]): boolean {
  const [before, next] = [runs.at(-2)!.moments.at(-1)!, runs.at(-1)!.moments[0]];
  const recorded = new Set(runs.flatMap(({ moments }) => moments.flatMap(({ beat }) => beat.recorded ?? [])));
  return before.to === undefined && next.from === undefined && recorded.size < 2 && next.stage === before.stage &&
    next.start - before.end <= FURTHEST_APART;
}
