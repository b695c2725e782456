import type { Frames } from "../frame_time.ts";
import { CHANNELS, FULL_SCALE, openTrack, SAMPLES_PER_FRAME, trackHeader } from "./track_file.ts";

/** `frames` of the track at `path`, starting at its frame `from`, heard at frame `at`. */
export interface TrackPiece {
  readonly path: string;
  readonly from: Frames;
  readonly at: Frames;
  readonly frames: Frames;
  /** Its level at the start of each frame of the track that is being laid. In between, it moves in a straight line. */
  readonly gainAt?: (frame: Frames) => number;
}

/** Ten seconds at a time keeps a two-hour track out of memory. */
const BLOCK_FRAMES = 240;
const VALUES_PER_FRAME = SAMPLES_PER_FRAME * CHANNELS;

/**
 * Writes a track of exactly `frames` from pieces of other tracks. Samples with no gain are copied untouched, gaps are
 * silence, and pieces that overlap are summed. The same pieces always give the same bytes.
 */
export async function layTrack(
  pieces: readonly TrackPiece[],
  frames: Frames,
  destination: string,
  { signal, gain = 1 }: { signal?: AbortSignal; gain?: number } = {},
): Promise<void> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield trackHeader(frames);
    for (let start = 0; start < frames; start += BLOCK_FRAMES) {
      signal?.throwIfAborted();
      yield new Uint8Array(
        asSamples(await mixBlock(pieces, start, Math.min(frames, start + BLOCK_FRAMES)), gain).buffer,
      );
    }
  }
  await Deno.writeFile(destination, ReadableStream.from(bytes()));
}

/** Copies a track at exactly `frames`: its tail is cut, or silence is added. */
export function fitTrack(
  path: string,
  frames: Frames,
  destination: string,
  options: { signal?: AbortSignal } = {},
): Promise<void> {
  return layTrack([{ path, from: 0, at: 0, frames }], frames, destination, options);
}

async function mixBlock(pieces: readonly TrackPiece[], start: Frames, end: Frames): Promise<Float32Array> {
  const block = new Float32Array((end - start) * VALUES_PER_FRAME);
  for (const piece of pieces) {
    const first = Math.max(start, piece.at);
    const last = Math.min(end, piece.at + piece.frames);
    if (first >= last) continue;
    using track = await openTrack(piece.path);
    const values = await track.read(piece.from + first - piece.at, last - first);
    for (let frame = first; frame < last; frame++) {
      const own = values.subarray((frame - first) * VALUES_PER_FRAME, (frame - first + 1) * VALUES_PER_FRAME);
      const [from, to] = [piece.gainAt?.(frame) ?? 1, piece.gainAt?.(frame + 1) ?? 1];
      addInto(block.subarray((frame - start) * VALUES_PER_FRAME), own, from, to);
    }
  }
  return block;
}

function addInto(mix: Float32Array, values: Int16Array, fromGain: number, toGain: number): void {
  const step = (toGain - fromGain) / values.length;
  for (let index = 0; index < values.length; index++) mix[index] += values[index] * (fromGain + step * index);
}

function asSamples(mix: Float32Array, gain: number): Int16Array {
  const samples = new Int16Array(mix.length);
  for (let index = 0; index < mix.length; index++) {
    samples[index] = Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(mix[index] * gain)));
  }
  return samples;
}
