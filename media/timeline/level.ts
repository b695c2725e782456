/** How much of a clip is seen or heard at a moment. The movie and the window's player both go by this. */
import type { Frames } from "../frame_time.ts";
import { type Clip, endOf, type Level } from "./track.ts";

type Shaped = Omit<Clip, "source">;

/** The frames over which a clip comes up or goes down. */
export interface Ramp {
  readonly start: Frames;
  readonly frames: Frames;
}

export function rampsOf(clip: Shaped): { up?: Ramp; down?: Ramp } {
  const { opens, closes } = clip;
  return {
    up: opens && { start: clip.start - opens.before, frames: opens.before + opens.after },
    down: closes && { start: endOf(clip) - closes.before, frames: closes.before + closes.after },
  };
}

/** The factor on a sound at a time, which may lie within a frame. */
export function gainAt(clip: Shaped, time: number): number {
  const { up, down } = rampsOf(clip);
  return levelAt(clip.level, clip.in + time - clip.start) * along(up, time, 1) * (1 - along(down, time, 0));
}

/** Whether `gainAt` is ever anything but 1. */
export function isShaped({ level, opens, closes }: Shaped): boolean {
  return level.gain !== 1 || Boolean(level.keys || opens || closes);
}

/** A picture's share of a frame. A fade in starts on black and a fade out ends on it; a dissolve's two sides add to 1. */
export function opacityAt(clip: Shaped, frame: Frames): number {
  const { up, down } = rampsOf(clip);
  return along(up, frame, 1) * (1 - along(down, clip.closes?.kind === "fade" ? frame + 1 : frame, 0));
}

export function toGain(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function toDecibels(gain: number): number {
  return Math.round(2000 * Math.log10(gain)) / 100;
}

function along(ramp: Ramp | undefined, time: number, without: number): number {
  return ramp ? Math.min(1, Math.max(0, (time - ramp.start) / ramp.frames)) : without;
}

function levelAt({ gain, keys = [] }: Level, sourceTime: number): number {
  const next = keys.findIndex(({ at }) => at > sourceTime);
  if (next <= 0) return gain * (keys.at(next)?.gain ?? 1);
  const [from, to] = [keys[next - 1], keys[next]];
  return gain * (from.gain + (to.gain - from.gain) * (sourceTime - from.at) / (to.at - from.at));
}
