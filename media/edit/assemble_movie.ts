import { join } from "node:path";
import { layTrack, type TrackPiece } from "../audio/lay_track.ts";
import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type FrameRange, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { type Captions, drawCaptions } from "./captions.ts";
import {
  footageFilters,
  heldFrameFilters,
  pictureRangeFilters,
  silenceFilters,
  soundRangeFilters,
  stillFilters,
} from "./fit_frame.ts";
import type { Footage, Still } from "./footage.ts";
import { onAllCores } from "./on_all_cores.ts";
import { stillInput } from "./transcode.ts";

/** Footage from its frame `in`. */
export interface Excerpt {
  readonly footage: Footage;
  readonly in: Frames;
  /** Only that frame is shown. */
  readonly held?: boolean;
}

/** What is seen and heard between two cuts. */
export interface Segment {
  readonly frames: Frames;
  readonly picture: Excerpt | Still;
  readonly sound?: Excerpt;
  /** Timed from the segment's start. */
  readonly captions?: readonly (Captions & FrameRange)[];
}

export interface Movie {
  readonly frame: Size;
  readonly segments: readonly Segment[];
  /** Mixed over the segments' sound, from start to end of the movie. */
  readonly dialogue: readonly TrackPiece[];
}

export interface AssemblyOptions {
  signal?: AbortSignal;
  /** Called with the number of frames encoded so far. */
  onFrames?: (frames: Frames) => void;
}

/** Each segment holds a decoder open, so this bounds memory; fewer would spend the time starting ffmpeg. */
const REEL_SEGMENTS = 10;

/**
 * Writes an H.264 MP4. Reels of a few segments are encoded side by side with uncompressed sound, which is compressed
 * only once they are joined: AAC pads each file it writes, and the padding would add up as drift.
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

  const hasDialogue = movie.dialogue.length > 0;
  if (hasDialogue) await layTrack(movie.dialogue, totalFrames(segments), join(workFolder, "dialogue.wav"), { signal });
  const mix = hasDialogue ? "[reels];[reels][1:a]amix=normalize=0:duration=first" : "";
  await ffmpeg([
    ...["-f", "concat", "-i", "reels.txt", ...hasDialogue ? ["-ignore_length", "1", "-i", "dialogue.wav"] : []],
    ...["-filter_complex", `[0:a]asetpts=N/SR/TB${mix}[sound]`, "-map", "0:v", "-map", "[sound]"],
    ...["-c:v", "copy", "-c:a", "aac", "-aac_coder", "fast", "-b:a", "192k", "-map_metadata", "-1"],
    ...["-movflags", "+faststart", "-f", "mp4", fileArgument(destination)],
  ], { signal, cwd: workFolder });
}

async function reelArguments(reel: Segment[], frame: Size, workFolder: string, name: string): Promise<string[]> {
  const inputs: string[][] = [];
  const open = (input: string[]): number => inputs.push(["-threads", "1", ...input]) - 1;
  const graph: string[] = [];

  for (const [index, { frames, picture, sound, captions = [] }] of reel.entries()) {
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
    const heard = sound && !sound.footage.soundless
      ? `[${open(["-i", fileArgument(sound.footage.path)])}:a:0]${soundRangeFilters(sound.in, frames).join()}`
      : silenceFilters(frames).join();
    graph.push(`${shown}[v${index}]`, `${heard}[a${index}]`);
  }

  // Joined apart and renumbered: joined together, concat would round each segment's end and pad the sound to match.
  const joined = (kind: string): string => reel.map((_, index) => `[${kind}${index}]`).join("");
  graph.push(`${joined("v")}concat=n=${reel.length}:v=1:a=0,settb=1/${FPS},setpts=N[picture]`);
  graph.push(`${joined("a")}concat=n=${reel.length}:v=0:a=1,asetpts=N/SR/TB[sound]`);
  return [
    ...inputs.flat(),
    ...["-filter_complex", graph.join(";"), "-map", "[picture]", "-map", "[sound]", "-r", String(FPS)],
    ...["-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-bf", "0", "-c:a", "pcm_s16le"],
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
