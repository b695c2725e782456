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
const FURTHEST_APART: Frames = 60 * FPS;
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
  const order = new Map(runs.map((run, at) => [run, at]));
  const clips = [...bySetup.values()].flatMap((own) => share(own, all, prices))
    .sort((a, b) => order.get(a.runs[0])! - order.get(b.runs[0])!);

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

/** Puts one Setup's runs into clips, each time joining the two clips that save most by it. */
function share(runs: readonly FramedRun[], all: readonly Moment[], { priceOf, longest }: ClipPrices): Clip[] {
  const pauses = new Map(runs.map((run) => [run, runs.length > 1 ? pauseAfter(run, all) : 0]));
  const clipOf = (own: readonly FramedRun[]): Clip => ({
    runs: own,
    frames: own.reduce((sum, run) => sum + writtenFrames(run.moments) + pauses.get(run)!, -pauses.get(own.at(-1)!)!),
  });
  const clips = runs.map((run) => clipOf([run]));
  for (let best = bestJoin(); best; best = bestJoin()) {
    clips[best.first] = best.clip;
    clips.splice(best.second, 1);
  }
  return clips;

  function bestJoin(): { first: number; second: number; clip: Clip } | undefined {
    let [best, most]: [ReturnType<typeof bestJoin>, number] = [undefined, SHARING];
    for (const [first, a] of clips.entries()) {
      for (let second = first + 1; second < clips.length; second++) {
        const b = clips[second];
        if (startOf(b.runs[0]) - startOf(a.runs[0]) > FURTHEST_APART) break;
        const frames = a.frames + b.frames + PASSING_PAUSE;
        if (priceOf(a.frames) + priceOf(b.frames) - priceOf(frames) <= most) continue;
        const clip = clipOf([...a.runs, ...b.runs].sort((x, y) => startOf(x) - startOf(y)));
        const saving = priceOf(a.frames) + priceOf(b.frames) - priceOf(clip.frames);
        if (saving > most && clip.frames <= longest && canShare(clip.runs)) {
          [best, most] = [{ first, second, clip }, saving];
        }
      }
    }
    return best;
  }
}

function startOf({ moments }: FramedRun): Frames {
  return moments[0].start;
}

/** Under a Performance the Shot also holds through the recorded pause that follows. */
function pauseAfter({ moments }: FramedRun, all: readonly Moment[]): Frames {
  const end = Math.max(...moments.map((moment) => moment.end));
  const next = all.find(({ start }) => start >= end);
  return PASSING_PAUSE + (next ? next.start - end : 0);
}

/** Only a clip's two ends can fall inside a Line, and it cannot hold both recorded and unrecorded speech. */
function canShare(runs: readonly FramedRun[]): boolean {
  const recorded = new Set(runs.flatMap(({ moments }) => moments.flatMap(({ beat }) => beat.recorded ?? [])));
  return recorded.size < 2 && runs.slice(1).every(({ moments: [next] }, at) => {
    const before = runs[at].moments.at(-1)!;
    return before.to === undefined && next.from === undefined && next.stage === before.stage;
  });
}
