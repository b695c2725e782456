import { CLIPPED_SHARE, type Levels, SILENT_PEAK } from "../audio/levels.ts";
import { during, FPS, type FrameRange, type Frames } from "../frame_time.ts";

export type CheckKind = "black" | "frozen" | "silent" | "clipped" | "wrong_length" | "wrong_size";

/** Something wrong with a clip that can be measured without watching it. */
export interface Check {
  readonly kind: CheckKind;
  readonly message: string;
  readonly at?: FrameRange;
}

export interface ClipShape {
  readonly width: number;
  readonly height: number;
  /** At the film's rate. */
  readonly frames: Frames;
}

/** Under this grey level in every part of the picture, nothing can be seen. A night exterior has brighter parts. */
const BLACK_LEVEL = 12;
const BLACK_FRAMES = FPS / 2;
/** Compression alone moves a thumbnail's pixel by about this much; lips in a locked-off wide move it by more. */
const STILL_CHANGE = 3;
const FROZEN_FRAMES = 2 * FPS;

export function shapeChecks(found: ClipShape, expected: ClipShape): Check[] {
  const checks: Check[] = [];
  if (found.frames !== expected.frames) {
    const message = `It has ${found.frames} frames; ${expected.frames} were asked for.`;
    checks.push({ kind: "wrong_length", message });
  }
  if (found.width !== expected.width || found.height !== expected.height) {
    const message = `It is ${found.width}x${found.height}; ${expected.width}x${expected.height} was asked for.`;
    checks.push({ kind: "wrong_size", message });
  }
  return checks;
}

/** `thumbnails` are small grey copies of consecutive frames. */
export function pictureChecks(thumbnails: readonly Uint8Array[]): Check[] {
  const frames = thumbnails.length;
  const isBlack = thumbnails.map((thumbnail) => thumbnail.every((level) => level < BLACK_LEVEL));
  const black = runs(frames, Math.min(BLACK_FRAMES, frames), (start, frame) => isBlack[start] && isBlack[frame]);
  // Against the run's first frame rather than the previous one, so that a slow push-in counts as movement.
  const frozen = runs(
    frames,
    Math.min(FROZEN_FRAMES, Math.max(FPS, frames)),
    (start, frame) => !isBlack[start] && isStill(thumbnails[start], thumbnails[frame]),
  );
  return [
    ...black.map((at): Check => ({ kind: "black", message: `The picture is black ${during(at)}.`, at })),
    ...frozen.map((at): Check => ({ kind: "frozen", message: `The picture does not move ${during(at)}.`, at })),
  ];
}

export function soundChecks(levels: Levels | undefined): Check[] {
  if (!levels) return [{ kind: "silent", message: "It has no sound stream." }];
  if (levels.peak < SILENT_PEAK) return [{ kind: "silent", message: "The sound is silent throughout." }];
  if (levels.clippedShare < CLIPPED_SHARE) return [];
  const percent = (levels.clippedShare * 100).toFixed(1);
  return [{ kind: "clipped", message: `The sound is clipped: ${percent}% of samples are at full scale.` }];
}

function runs(frames: Frames, least: Frames, continues: (start: Frames, frame: Frames) => boolean): FrameRange[] {
  const found: FrameRange[] = [];
  for (let start = 0; start < frames;) {
    let end = start;
    while (end < frames && continues(start, end)) end++;
    if (end - start >= least) found.push({ start, end });
    start = Math.max(end, start + 1);
  }
  return found;
}

function isStill(before: Uint8Array, after: Uint8Array): boolean {
  return before.every((level, index) => Math.abs(level - after[index]) <= STILL_CHANGE);
}
