import { FPS, type FrameRange, type Frames } from "../../../media/frame_time.ts";

/** A Line that takes up screen time, placed on its Scene's clock. */
export interface Breakable extends FrameRange {
  /** What a Shot that starts on this Line interrupts. */
  readonly joint: Joint;
  /** It may be left out, or taken in to give a Shot room: in a single, everyone else's Lines. */
  readonly optional?: boolean;
  /** For dialogue, whether the Performance covers it. One Shot cannot hold both kinds. */
  readonly recorded?: boolean;
}

/** The Lines of one Shot, as indexes. `end` is excluded. */
export interface Run {
  readonly start: number;
  readonly end: number;
}

export type Joint = keyof typeof JOINT_COST;

/** How much an editor would mind a cut there, against the cost of 1 for rendering one more Shot. */
const JOINT_COST = {
  /** The script itself changes angle. */
  camera_slug: -0.3,
  /** Action after talk, or a new paragraph of action: a new beat. */
  new_action: 0,
  new_speech: 0.1,
  /** The answer to a question, or the rest of an interrupted sentence. */
  reply: 0.25,
  mid_speech: 0.6,
  /** The second half of dual dialogue. */
  overlap: 20,
} as const;

/** A model spends about five seconds on any Shot, so one shorter than this is mostly wasted. */
const SCRAP_FRAMES = 4 * FPS;
const SCRAP_COST = 4;
/** Enough to prefer 8 s + 8 s to 12 s + 4 s, too little to be worth another Shot. */
const UNEVEN_COST = 0.5;

/**
 * Breaks consecutive Lines into Shots: few of them, none a scrap, cut at natural beats, each within `maxFrames`. A Line
 * that is too long alone gets a Shot to itself.
 */
export function breakIntoShots(lines: readonly Breakable[], maxFrames: Frames): Run[] {
  // best[end] is the cheapest way to deal with the Lines before `end`. With no `start`, the last of them is left out.
  const best: { cost: number; start?: number }[] = [{ cost: 0 }];
  for (let end = 1; end <= lines.length; end++) {
    best[end] = { cost: lines[end - 1].optional ? best[end - 1].cost : Infinity };
    let needed = false;
    let recorded: boolean | undefined;
    let [into, out] = [Infinity, 0];
    for (let start = end - 1; start >= 0; start--) {
      const line = lines[start];
      into = Math.min(into, line.start);
      out = Math.max(out, line.end);
      recorded ??= line.recorded;
      needed ||= !line.optional;
      const frames = out - into;
      const mixed = line.recorded !== undefined && line.recorded !== recorded;
      if (start < end - 1 && (frames > maxFrames || mixed)) break;
      if (!needed) continue;
      const cost = best[start].cost + penaltyOf(frames, maxFrames) + (start === 0 ? 0 : JOINT_COST[line.joint]);
      if (cost < best[end].cost) best[end] = { cost, start };
    }
  }

  const runs: Run[] = [];
  for (let end = lines.length; end > 0; end = best[end].start ?? end - 1) {
    const { start } = best[end];
    if (start !== undefined) runs.push({ start, end });
  }
  return runs.reverse();
}

function penaltyOf(frames: Frames, maxFrames: Frames): number {
  const scrap = Math.max(0, 1 - frames / Math.min(SCRAP_FRAMES, maxFrames / 2));
  return 1 + SCRAP_COST * scrap + UNEVEN_COST * (frames / maxFrames) ** 2;
}
