import { FPS } from "../frame_time.ts";
import type { Burst } from "./find_speech.ts";
import { CHANNELS, openTrack, SAMPLE_RATE } from "./track_file.ts";

/** Enough for a voice's fundamental, and cheap to search. */
const RATE = 4000;
const SHORTEST_PERIOD = Math.floor(RATE / 450);
const LONGEST_PERIOD = Math.ceil(RATE / 60);
const WINDOW = RATE * 0.03;
const HOP = RATE * 0.05;
/** How far a wave may differ from itself one period later and still be a voice (YIN's threshold). */
const APERIODICITY = 0.25;

/** The bursts of a track with the median pitch of each, which tells one speaker from the next. */
export async function withPitch(
  path: string,
  bursts: readonly Burst[],
  { signal }: { signal?: AbortSignal } = {},
): Promise<Burst[]> {
  using track = await openTrack(path);
  const measured: Burst[] = [];
  for (const burst of bursts) {
    signal?.throwIfAborted();
    const start = Math.floor(burst.start * FPS);
    const values = await track.read(start, Math.ceil(burst.end * FPS) - start);
    measured.push({ ...burst, pitch: medianPitch(downsampled(values)) });
  }
  return measured;
}

function downsampled(values: Int16Array): Float32Array {
  const stride = SAMPLE_RATE / RATE * CHANNELS;
  const wave = new Float32Array(Math.floor(values.length / stride));
  for (let index = 0; index < wave.length; index++) {
    let sum = 0;
    // Every third value is plenty to average, and takes in both channels.
    for (let offset = index * stride; offset < (index + 1) * stride; offset += 3) sum += values[offset];
    wave[index] = sum;
  }
  return wave;
}

function medianPitch(wave: Float32Array): number | undefined {
  const periods: number[] = [];
  for (let start = 0; start + WINDOW + LONGEST_PERIOD <= wave.length; start += HOP) {
    const period = periodAt(wave, start);
    if (period) periods.push(period);
  }
  if (periods.length < 2) return undefined;
  return 12 * Math.log2(RATE / periods.sort((a, b) => a - b)[periods.length >> 1]);
}

/** The first lag at which the wave nearly repeats. */
function periodAt(wave: Float32Array, start: number): number | undefined {
  let total = 0;
  let previous = 1;
  for (let lag = 1; lag <= LONGEST_PERIOD; lag++) {
    let difference = 0;
    for (let index = start; index < start + WINDOW; index++) difference += (wave[index] - wave[index + lag]) ** 2;
    total += difference;
    const relative = difference * lag / total;
    if (lag > SHORTEST_PERIOD && previous < APERIODICITY && relative > previous) return lag - 1;
    previous = relative;
  }
  return undefined;
}
