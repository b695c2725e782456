import type { Frames } from "../frame_time.ts";
import { CHANNELS, FULL_SCALE, openTrack, SAMPLES_PER_FRAME, trackHeader } from "./track_file.ts";

/** `frames` of the track at `path`, starting at its frame `from`, heard at frame `at`. */
export interface TrackPiece {
  readonly path: string;
  readonly from: Frames;
  readonly at: Frames;
  readonly frames: Frames;
}

/** Ten seconds at a time keeps a two-hour track out of memory. */
const BLOCK_FRAMES = 240;
const VALUES_PER_FRAME = SAMPLES_PER_FRAME * CHANNELS;

/**
 * Writes a track of exactly `frames` from pieces of other tracks. Samples are copied untouched, gaps are silence, and
 * pieces that overlap are summed. The same pieces always give the same bytes.
 */
export async function layTrack(
  pieces: readonly TrackPiece[],
  frames: Frames,
  destination: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield trackHeader(frames);
    for (let start = 0; start < frames; start += BLOCK_FRAMES) {
      signal?.throwIfAborted();
      yield new Uint8Array((await mixBlock(pieces, start, Math.min(frames, start + BLOCK_FRAMES))).buffer);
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

async function mixBlock(pieces: readonly TrackPiece[], start: Frames, end: Frames): Promise<Int16Array> {
  const block = new Int16Array((end - start) * VALUES_PER_FRAME);
  for (const piece of pieces) {
    const first = Math.max(start, piece.at);
    const last = Math.min(end, piece.at + piece.frames);
    if (first >= last) continue;
    using track = await openTrack(piece.path);
    const values = await track.read(piece.from + first - piece.at, last - first);
    addInto(block.subarray((first - start) * VALUES_PER_FRAME), values);
  }
  return block;
}

function addInto(mix: Int16Array, values: Int16Array): void {
  for (let index = 0; index < values.length; index++) {
    mix[index] = Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, mix[index] + values[index]));
  }
}
