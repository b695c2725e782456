import { join } from "node:path";
import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type FrameRange, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { type Captions, drawCaptions } from "./captions.ts";
import { footageFilters, heldFrameFilters, pictureRangeFilters, stillFilters } from "./fit_frame.ts";
import type { Footage, Still } from "./footage.ts";
import { mixSound, type SoundPiece } from "./mix_sound.ts";
import { onAllCores } from "./on_all_cores.ts";
import { stillInput } from "./transcode.ts";

/** Footage from its frame `in`. */
export interface Excerpt {
  readonly footage: Footage;
  readonly in: Frames;
  /** Only that frame is shown. */
  readonly held?: boolean;
}

/** What is seen between two cuts. */
export interface Segment {
  readonly frames: Frames;
  readonly picture: Excerpt | Still;
  /** Timed from the segment's start. */
  readonly captions?: readonly (Captions & FrameRange)[];
}

export interface Movie {
  readonly frame: Size;
  readonly segments: readonly Segment[];
  /** Timed from the movie's start, whatever the picture does meanwhile. */
  readonly sound: readonly SoundPiece[];
}

export interface AssemblyOptions {
  signal?: AbortSignal;
  /** Called with the number of frames encoded so far. */
  onFrames?: (frames: Frames) => void;
}

/** Each segment holds a decoder open, so this bounds memory; fewer would spend the time starting ffmpeg. */
const REEL_SEGMENTS = 10;

/**
 * Writes an H.264 MP4. Reels of a few segments are encoded side by side. The sound is mixed and compressed in one
 * piece: AAC pads each file it writes, and the padding would add up as drift.
 *
 * @param workFolder An empty folder, which the caller removes.
 */
export async function assembleMovie(
  movie: Movie,
  workFolder: string,
  destination: string,
  { signal, onFrames }: AssemblyOptions = {},
): Promise<void> {
  const { segments, frame } = movie;
  await mixSound(movie.sound, totalFrames(segments), workFolder, join(workFolder, "mix.wav"), { signal });
  const perReel = Math.min(REEL_SEGMENTS, Math.ceil(segments.length / navigator.hardwareConcurrency));
  const reels = [...Map.groupBy(segments, (_, index) => Math.floor(index / perReel)).values()];
  const encoded = reels.map(() => 0);
  const list = await onAllCores(reels, async (reel, signal, index) => {
    const name = `reel_${index}`;
    await ffmpeg(await reelArguments(reel, frame, workFolder, name), {
      signal,
      cwd: workFolder,
      onFrames: (frames) => {
        encoded[index] = frames;
        onFrames?.(encoded.reduce((sum, each) => sum + each));
      },
    });
    return `file ${name}.mov\nduration ${(totalFrames(reel) / FPS).toFixed(6)}\n`;
  }, signal);
  await Deno.writeTextFile(join(workFolder, "reels.txt"), list.join(""));

  await ffmpeg([
    ...["-f", "concat", "-i", "reels.txt", "-ignore_length", "1", "-i", "mix.wav", "-map", "0:v", "-map", "1:a"],
    ...["-c:v", "copy", "-c:a", "aac", "-aac_coder", "fast", "-b:a", "192k", "-map_metadata", "-1"],
    ...["-movflags", "+faststart", "-f", "mp4", fileArgument(destination)],
  ], { signal, cwd: workFolder });
}

async function reelArguments(reel: Segment[], frame: Size, workFolder: string, name: string): Promise<string[]> {
  const inputs: string[][] = [];
  const open = (input: string[]): number => inputs.push(["-threads", "1", ...input]) - 1;
  const graph: string[] = [];

  for (const [index, { frames, picture, captions = [] }] of reel.entries()) {
    const input = "footage" in picture ? ["-i", fileArgument(picture.footage.path)] : stillInput(picture.path);
    let shown = `[${open(input)}:v:0]${(await pictureFilters(picture, frame, frames)).join()}`;
    for (const caption of captions) {
      const file = join(workFolder, `${name}_${inputs.length}.png`);
      await Deno.writeFile(file, await drawCaptions(caption, frame));
      const layer = open(stillInput(file));
      graph.push(`${shown}[under${layer}]`);
      shown = `[under${layer}][${layer}:v]overlay=enable='between(round(t*${FPS}),${caption.start},${
        caption.end - 1
      })'`;
    }
    graph.push(`${shown}[v${index}]`);
  }

  // Renumbered, since concat rounds each segment's end.
  const joined = reel.map((_, index) => `[v${index}]`).join("");
  graph.push(`${joined}concat=n=${reel.length}:v=1:a=0,settb=1/${FPS},setpts=N[picture]`);
  return [
    ...inputs.flat(),
    ...["-filter_complex", graph.join(";"), "-map", "[picture]", "-r", String(FPS)],
    ...["-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-bf", "0"],
    ...["-map_metadata", "-1", "-video_track_timescale", String(FPS * 100), `${name}.mov`],
  ];
}

async function pictureFilters(picture: Excerpt | Still, frame: Size, frames: Frames): Promise<string[]> {
  if (!("footage" in picture)) return stillFilters(picture, frame, frames, "yuv420p");
  const range = picture.held ? heldFrameFilters(picture.in, frames) : pictureRangeFilters(picture.in, frames);
  return [...range, ...await footageFilters(picture.footage, frame), "format=yuv420p"];
}

function totalFrames(segments: readonly Segment[]): Frames {
  return segments.reduce((sum, { frames }) => sum + frames, 0);
}
