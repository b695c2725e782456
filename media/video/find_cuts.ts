import { FPS, type Frames } from "../frame_time.ts";

export interface FoundCut {
  /** The first frame after it. */
  readonly frame: Frames;
  /** Something else may explain it: a fast move, a flash that outlasts the clip, a light switched off. */
  readonly unsure: boolean;
}

/** A frame with its brightness and contrast taken out, so that a change of light is little change. */
interface Pattern {
  readonly values: Float32Array;
  /** Too even to say what it shows: black, or burnt out. */
  readonly isBlank: boolean;
}

/** How unlike two frames are runs from 0, the same picture, to about 1, unrelated pictures. */
const SURE_CHANGE = 0.3;
const LEAST_CHANGE = 0.15;
/** A cut changes the picture this many times as much as the movement on either side does in a frame. */
const SURE_LEAP = 4;
const LEAST_LEAP = 2.5;
/** A picture that comes back within this time was only hidden, by a flash or by something that crossed the lens. */
const LONGEST_FLASH: Frames = FPS / 2;
const NEIGHBOURS: Frames = 3;
/** In grey levels, as a standard deviation. */
const LEAST_CONTRAST = 2;

/** Where a clip's picture cuts. `thumbnails` are small grey copies of its frames. */
export function findCuts(thumbnails: readonly Uint8Array[]): FoundCut[] {
  const patterns = new Map<Frames, Pattern>();
  const patternAt = (frame: Frames): Pattern => {
    if (!patterns.has(frame)) patterns.set(frame, patternOf(thumbnails[frame]));
    patterns.delete(frame - 4 * LONGEST_FLASH);
    return patterns.get(frame)!;
  };
  const change = (from: Frames, to: Frames): number => unlikeness(patternAt(from), patternAt(to));
  const steps = thumbnails.map((_, frame) => frame === 0 ? 0 : change(frame - 1, frame));
  const framesIn = (start: Frames, end: Frames): Frames[] =>
    Array.from({ length: end - start }, (_, index) => start + index).filter((frame) => frame in thumbnails);

  return steps.flatMap((step, frame): FoundCut[] => {
    if (step < LEAST_CHANGE) return [];
    const beside = framesIn(frame - NEIGHBOURS, frame + NEIGHBOURS + 1).filter((other) => other !== frame);
    const leap = step / Math.max(0.001, ...beside.map((other) => steps[other]));
    if (leap < LEAST_LEAP || patternAt(frame - 1).isBlank || patternAt(frame).isBlank) return [];
    const [before, after] = [framesIn(frame - LONGEST_FLASH, frame), framesIn(frame, frame + LONGEST_FLASH)];
    const lasting = Math.min(...before.flatMap((from) => after.map((to) => change(from, to))));
    if (lasting < Math.max(LEAST_CHANGE, step / 2)) return [];
    return [{ frame, unsure: lasting < SURE_CHANGE || leap < SURE_LEAP || after.length < NEIGHBOURS }];
  });
}

function patternOf(thumbnail: Uint8Array): Pattern {
  const values = Float32Array.from(thumbnail);
  let [sum, squares] = [0, 0];
  for (const level of thumbnail) {
    sum += level;
    squares += level * level;
  }
  const mean = sum / values.length;
  const contrast = Math.sqrt(Math.max(0, squares / values.length - mean * mean));
  for (let index = 0; index < values.length; index++) {
    values[index] = (values[index] - mean) / Math.max(contrast, LEAST_CONTRAST);
  }
  return { values, isBlank: contrast < LEAST_CONTRAST };
}

function unlikeness({ values: first }: Pattern, { values: second }: Pattern): number {
  let squares = 0;
  for (let index = 0; index < first.length; index++) squares += (first[index] - second[index]) ** 2;
  return squares / first.length / 2;
}
