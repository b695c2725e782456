import { CHANNELS, FULL_SCALE, openTrack, SAMPLE_RATE } from "./track_file.ts";

/** Levels are measured this often. */
export const STEPS_PER_SECOND = 100;

/** A recording whose loudest sample is under this share of full scale (-60 dB) holds nothing to hear. */
export const SILENT_PEAK = 0.001;

/** With more than this share of its samples at full scale, a recording is audibly clipped. */
export const CLIPPED_SHARE = 0.001;

/** How loud a recording is over time. */
export interface Levels {
  /** Mean power of each step in dB below full scale, with rumble and hum filtered out. */
  readonly decibels: Float32Array;
  /** The largest sample of each step, from 0 to 1. */
  readonly peaks: Float32Array;
  /** The largest sample of all. */
  readonly peak: number;
  /** The share of samples at full scale. */
  readonly clippedShare: number;
}

const VALUES_PER_STEP = SAMPLE_RATE / STEPS_PER_SECOND * CHANNELS;
/** A whole number of steps. */
const BLOCK_FRAMES = 240;
/** Just under full scale, because a lossy codec ripples the flat top of a clipped wave. */
const CLIPPED_VALUE = 0.99 * FULL_SCALE;
/** Every third sample gives the same level, in a third of the time. */
const STRIDE = 3;
const MEASURED_PER_STEP = VALUES_PER_STEP / STRIDE;
/** A one-pole high-pass near 150 Hz. */
const HIGH_PASS = 0.94;
const QUIETEST_POWER = 1e-10;

/** Measures a track on disk. */
export async function trackLevels(path: string, { signal }: { signal?: AbortSignal } = {}): Promise<Levels> {
  using track = await openTrack(path);
  const meter = new Meter(track.samples * CHANNELS);
  for (let start = 0; start < track.frames; start += BLOCK_FRAMES) {
    signal?.throwIfAborted();
    meter.add(await track.read(start, BLOCK_FRAMES));
  }
  return meter.levels();
}

/** Measures a track's samples in memory, left and right interleaved. */
export function sampleLevels(values: Int16Array): Levels {
  const meter = new Meter(values.length);
  meter.add(values);
  return meter.levels();
}

class Meter {
  readonly #decibels: Float32Array;
  readonly #peaks: Float32Array;
  #step = 0;
  #clipped = 0;
  /** The high-pass filter's memory of each channel. */
  readonly #rumble = new Float64Array(CHANNELS);

  constructor(values: number) {
    this.#decibels = new Float32Array(Math.ceil(values / VALUES_PER_STEP));
    this.#peaks = new Float32Array(this.#decibels.length);
  }

  add(values: Int16Array): void {
    for (let start = 0; start < values.length && this.#step < this.#peaks.length; start += VALUES_PER_STEP) {
      const end = Math.min(values.length, start + VALUES_PER_STEP);
      // Channels are measured apart: two microphones out of phase would cancel in a mono sum.
      const power = (this.#measure(values, start, end, 0) + this.#measure(values, start, end, 1)) / MEASURED_PER_STEP;
      this.#decibels[this.#step++] = 10 * Math.log10(power / FULL_SCALE ** 2 + QUIETEST_POWER);
    }
  }

  levels(): Levels {
    return {
      decibels: this.#decibels,
      peaks: this.#peaks,
      peak: this.#peaks.reduce((largest, peak) => Math.max(largest, peak), 0),
      clippedShare: this.#clipped / Math.max(1, this.#peaks.length * MEASURED_PER_STEP),
    };
  }

  /** Notes one channel's peak and clipping over a step, and returns its energy. */
  #measure(values: Int16Array, start: number, end: number, channel: number): number {
    let rumble = this.#rumble[channel];
    let energy = 0;
    let peak = 0;
    for (let index = start + channel; index < end; index += STRIDE * CHANNELS) {
      const size = Math.abs(values[index]);
      if (size > peak) peak = size;
      if (size >= CLIPPED_VALUE) this.#clipped++;
      const voice = values[index] - rumble;
      rumble += voice * (1 - HIGH_PASS);
      energy += voice * voice;
    }
    // In digital silence the memory decays into denormal numbers, which are very slow to multiply.
    this.#rumble[channel] = Math.abs(rumble) < 1e-6 ? 0 : rumble;
    this.#peaks[this.#step] = Math.max(this.#peaks[this.#step], peak / FULL_SCALE);
    return energy;
  }
}
