/** Film time is whole frames at this rate. Seconds appear only in arguments and results. */
export const FPS = 24;

/** A whole number of frames: a length, or a position counted from 0. */
export type Frames = number & { readonly __unit?: "frames" };

/** From `start` up to, but not including, `end`. */
export interface FrameRange {
  readonly start: Frames;
  readonly end: Frames;
}

/** The nearest whole frame. */
export function toFrames(seconds: number): Frames {
  return Math.round(seconds * FPS);
}

/** Seconds to the millisecond, which is close enough for `toFrames` to give the same frame back. */
export function toSeconds(frames: Frames): number {
  return Math.round(frames * 1000 / FPS) / 1000;
}

/** Non-drop timecode, `HH:MM:SS:FF`. */
export function toTimecode(frames: Frames): string {
  const seconds = Math.floor(frames / FPS);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60, frames % FPS]
    .map((part) => String(part).padStart(2, "0")).join(":");
}

/** "from 1.5 s to 2 s". */
export function during({ start, end }: FrameRange): string {
  return `from ${toSeconds(start)} s to ${toSeconds(end)} s`;
}
