import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { moveFile } from "../move_file.ts";
import { probeHeader, type VideoStream } from "../probe.ts";
import { EVEN_SIDES, filmColourFilters } from "./colour_filters.ts";
import { coloursOf } from "./colours.ts";

/** Near enough to lossless that an export from it is no second generation. */
export const MASTER_ENCODING: readonly string[] = [
  ...["-c:v", "libx264", "-preset", "veryfast", "-crf", "12", "-pix_fmt", "yuv420p", "-c:a", "aac", "-b:a", "256k"],
  ...["-movflags", "+faststart", "-f", "mp4"],
];

/**
 * Replaces a clip with an H.264 MP4 of `frames` at the film's rate and at the same speed. Timelines count a master's
 * frames at that rate, and editors do not open WebM. A slower clip gets new frames between its own, unless `rough`.
 *
 * @returns Its picture afterwards: an odd side loses a pixel, since H.264 stores colour for pairs of them.
 */
export async function conformClip(
  path: string,
  frames: Frames,
  { rough, signal }: { rough?: boolean; signal?: AbortSignal } = {},
): Promise<VideoStream> {
  const conformed = `${path}.conformed`;
  const source = (await probeHeader(path, { signal })).video!;
  const retime = retiming(FPS, frames, { smooth: !rough && source.fps < FPS - 0.5 && hasBlocks(source) });
  const filters = [retime, EVEN_SIDES, ...filmColourFilters(coloursOf(source, "render"))];
  try {
    await ffmpeg([
      ...["-i", fileArgument(path), "-map", "0:v:0", "-map", "0:a:0?", "-vf", filters.join()],
      ...[...MASTER_ENCODING, "-y", fileArgument(conformed)],
    ], { signal });
    await moveFile(conformed, path);
  } catch (error) {
    await Deno.remove(conformed).catch(() => {});
    throw error;
  }
  return (await probeHeader(path, { signal })).video!;
}

/** Writes a master's picture at the rate that its model counts in, for that model to refine. */
export async function writeAtModelRate(
  master: string,
  { fps, frames }: { fps: number; frames: Frames },
  destination: string,
  { rough, signal }: { rough?: boolean; signal?: AbortSignal } = {},
): Promise<void> {
  const smooth = !rough && hasBlocks((await probeHeader(master, { signal })).video!);
  await ffmpeg([
    ...["-i", fileArgument(master), "-map", "0:v:0", "-vf", retiming(fps, Math.round(frames * fps / FPS), { smooth })],
    ...[...MASTER_ENCODING, "-y", fileArgument(destination)],
  ], { signal });
}

/**
 * Repeating every second frame of 16 a second judders, so `smooth` draws each frame where the motion has it at that
 * moment. That looks ahead, and containers differ on how long the last frame lasts, so it is held and the clip cut.
 */
function retiming(fps: number, count: number, { smooth }: { smooth: boolean }): string {
  const rate = smooth ? `minterpolate=fps=${fps}:mi_mode=mci:scd=none` : `fps=${fps}`;
  return `tpad=stop=4:stop_mode=clone,${rate},trim=end_frame=${count}`;
}

/** Motion is followed in blocks of 16 pixels, and needs two each way. */
function hasBlocks({ width, height }: Size): boolean {
  return Math.min(width, height) >= 32;
}
