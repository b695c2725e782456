import type { Levels } from "./levels.ts";

/** A change of level that a recording needs on its way into 16 bits. */
export interface Gain {
  readonly decibels: number;
  /** It would take a slate's clap past full scale, so such peaks are held down. */
  readonly isLimited?: boolean;
}

export interface Measured {
  /** The largest sample in dB, taken before anything was rounded or clipped. */
  readonly peak: number;
  readonly levels: Levels;
  /** How many tracks were mixed, each turned down by as much. */
  readonly tracks: number;
  /** A peak above full scale is then sound, and not a codec's ripple on what was clipped before. */
  readonly isFloat: boolean;
  /** It is dialogue, which nobody means to be faint. */
  readonly isSpeech: boolean;
}

export const CEILING = -1;
const FAINT_VOICE = -36;
const USUAL_VOICE = -12;

/** An input with no microphone on it hisses at less than this. */
const NOTHING = -90;

/** A voice stays near its loudest for longer than this many steps, and a clap does not. */
const VOICE_STEPS = 15;

/** Nothing for a recording at an ordinary level, which is kept sample for sample. */
export function gainFor({ peak, levels, tracks, isFloat, isSpeech }: Measured): Gain | undefined {
  if (peak < NOTHING) return undefined;
  const room = CEILING - peak;
  if (isFloat && peak > 0) return { decibels: room };
  const unmixed = decibelsOf(tracks);
  // Sound too faint for 16 bits left nothing to measure but its peak.
  const voice = decibelsOf(levels.peaks.toSorted().at(-VOICE_STEPS) || 10 ** (peak / 20));
  if (isSpeech && voice + unmixed < FAINT_VOICE) {
    return { decibels: USUAL_VOICE - voice, isLimited: USUAL_VOICE - voice > room };
  }
  return tracks > 1 ? { decibels: Math.min(unmixed, room) } : undefined;
}

export function decibelsOf(ratio: number): number {
  return 20 * Math.log10(ratio);
}
