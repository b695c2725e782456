import { FPS, type Frames } from "../frame_time.ts";
import { MediaError } from "../media_error.ts";
import { audioNotices } from "./audio_notices.ts";

/**
 * A track is the one form in which the studio holds sound: a 48 kHz, 16-bit stereo WAV. A frame is then a whole number
 * of samples, so a slice is a range of bytes.
 */
export const SAMPLE_RATE = 48_000;
export const CHANNELS = 2;
export const SAMPLES_PER_FRAME = SAMPLE_RATE / FPS;
export const FULL_SCALE = 32_768;

const BYTES_PER_SAMPLE = 2 * CHANNELS;
const HEADER_BYTES = 44;

/** The ffmpeg output arguments that write a track. Without tags, the header is the plain 44 bytes. */
export const TRACK_OUTPUT: readonly string[] = [
  ...["-ar", String(SAMPLE_RATE), "-ac", String(CHANNELS), "-c:a", "pcm_s16le"],
  ...["-map_metadata", "-1", "-map_chapters", "-1", "-fflags", "+bitexact", "-f", "wav"],
];

export function soundBytes(frames: Frames): number {
  return frames * SAMPLES_PER_FRAME * BYTES_PER_SAMPLE;
}

export interface OpenTrack extends Disposable {
  readonly samples: number;
  /** A last, partial frame counts. */
  readonly frames: Frames;
  /** Left and right interleaved. Past the end is silence. */
  read(start: Frames, frames: Frames): Promise<Int16Array>;
}

export async function openTrack(path: string): Promise<OpenTrack> {
  const file = await Deno.open(path).catch((error: unknown) => {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new MediaError("bad_input", audioNotices.recording_missing({ path }));
  });
  const { size } = await file.stat();
  const header = new Uint8Array(HEADER_BYTES);
  await file.read(header);
  // What is missing would otherwise play as silence, and be rendered to.
  if (size < HEADER_BYTES + new DataView(header.buffer).getUint32(HEADER_BYTES - 4, true)) {
    file.close();
    throw new MediaError("bad_input", audioNotices.recording_cut_short({ path }));
  }
  const samples = Math.floor((size - HEADER_BYTES) / BYTES_PER_SAMPLE);
  return {
    samples,
    frames: Math.ceil(samples / SAMPLES_PER_FRAME),
    async read(start, frames): Promise<Int16Array> {
      const bytes = new Uint8Array(soundBytes(frames));
      file.seekSync(HEADER_BYTES + soundBytes(start), Deno.SeekMode.Start);
      for (let filled = 0; filled < bytes.length;) {
        const count = await file.read(bytes.subarray(filled));
        if (count === null) break;
        filled += count;
      }
      return new Int16Array(bytes.buffer);
    },
    [Symbol.dispose]: () => file.close(),
  };
}

/** The WAV header of a track this long. */
export function trackHeader(frames: Frames): Uint8Array {
  const dataBytes = soundBytes(frames);
  const header = new TextEncoder().encode("RIFF....WAVEfmt ....................data....");
  const fields = new DataView(header.buffer);
  fields.setUint32(4, HEADER_BYTES - 8 + dataBytes, true);
  fields.setUint32(16, 16, true); // Size of the format chunk.
  fields.setUint16(20, 1, true); // Integer PCM.
  fields.setUint16(22, CHANNELS, true);
  fields.setUint32(24, SAMPLE_RATE, true);
  fields.setUint32(28, SAMPLE_RATE * BYTES_PER_SAMPLE, true);
  fields.setUint16(32, BYTES_PER_SAMPLE, true);
  fields.setUint16(34, 16, true); // Bits.
  fields.setUint32(40, dataBytes, true);
  return header;
}
