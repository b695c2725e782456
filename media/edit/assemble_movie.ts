import { join } from "node:path";
import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { loudnessFilters, type LoudnessStandard } from "./loudness.ts";
import { mixSound, type SoundPiece } from "./mix_sound.ts";
import { onAllCores } from "./on_all_cores.ts";
import { reelGraph, type Segment } from "./reel.ts";
import type { TranscodeOptions } from "./transcode.ts";

export interface Movie {
  readonly frame: Size;
  readonly segments: readonly Segment[];
  /** Timed from the movie's start, whatever the picture does meanwhile. */
  readonly sound: readonly SoundPiece[];
  /** It is for an audience, and is encoded with more care and more bits. */
  readonly isDelivery?: boolean;
  readonly loudness?: LoudnessStandard;
}

/** Each segment holds a decoder open, so this bounds memory; fewer would spend the time starting ffmpeg. */
const REEL_SEGMENTS = 10;

const QUICK = { picture: ["-preset", "veryfast", "-crf", "20"], sound: ["-aac_coder", "fast", "-b:a", "192k"] };
const CAREFUL = { picture: ["-preset", "fast", "-crf", "16", "-profile:v", "high"], sound: ["-b:a", "320k"] };

/** A mix that is to be levelled afterwards is made this much lower, so that loud sounds add up without clipping. */
const HEADROOM = 0.35;

/**
 * Writes an H.264 MP4. Reels of a few segments are encoded side by side. The sound is mixed and compressed in one
 * piece: AAC pads each file it writes, and the padding would add up as drift.
 *
 * @param workFolder A folder to work in, which the caller removes.
 */
export async function assembleMovie(
  movie: Movie,
  workFolder: string,
  destination: string,
  { signal, onFrames }: TranscodeOptions = {},
): Promise<void> {
  const { segments, frame, loudness } = movie;
  const encoders = movie.isDelivery ? CAREFUL : QUICK;
  const mix = join(workFolder, "mix.wav");
  await mixSound(movie.sound, totalFrames(segments), workFolder, mix, { signal, gain: loudness && HEADROOM });
  const levelled = loudness ? await loudnessFilters(mix, loudness, signal) : [];

  const perReel = Math.min(REEL_SEGMENTS, Math.ceil(segments.length / navigator.hardwareConcurrency));
  const reels = [...Map.groupBy(segments, (_, index) => Math.floor(index / perReel)).values()];
  const encoded = reels.map(() => 0);
  const list = await onAllCores(reels, async (reel, signal, index) => {
    const name = `reel_${index}.mov`;
    await ffmpeg([
      ...await reelGraph(reel, frame),
      ...["-map", "[picture]", "-r", String(FPS), "-c:v", "libx264", ...encoders.picture, "-bf", "0"],
      ...["-map_metadata", "-1", "-video_track_timescale", String(FPS * 100), name],
    ], {
      signal,
      cwd: workFolder,
      onFrames: (frames) => {
        encoded[index] = frames;
        onFrames?.(encoded.reduce((sum, each) => sum + each));
      },
    });
    return `file ${name}\nduration ${(totalFrames(reel) / FPS).toFixed(6)}\n`;
  }, signal);
  await Deno.writeTextFile(join(workFolder, "reels.txt"), list.join(""));

  await ffmpeg([
    ...["-f", "concat", "-i", "reels.txt", "-ignore_length", "1", "-i", "mix.wav", "-map", "0:v", "-map", "1:a"],
    ...levelled.length > 0 ? ["-af", levelled.join()] : [],
    ...["-c:v", "copy", "-c:a", "aac", ...encoders.sound, "-map_metadata", "-1"],
    ...["-movflags", "+faststart", "-f", "mp4", fileArgument(destination)],
  ], { signal, cwd: workFolder });
}

function totalFrames(segments: readonly Segment[]): Frames {
  return segments.reduce((sum, { frames }) => sum + frames, 0);
}
