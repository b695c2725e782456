import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import type { Frames } from "../frame_time.ts";
import { shrinkFilter } from "./extract_frames.ts";

/**
 * Writes the part of a master that a model will use as a reference, at no more than the size that it will use.
 * ComfyUI decodes a whole file into memory as floats, which for ten seconds of 4K is 24 GB.
 */
export async function writeGuideClip(
  master: string,
  { frames, maxSide }: { frames: Frames; maxSide: number },
  destination: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  await ffmpeg([
    ...["-i", fileArgument(master), "-map", "0:v:0", "-frames:v", String(frames)],
    ...["-vf", `${shrinkFilter(maxSide)}:force_divisible_by=2`, "-c:v", "libx264", "-preset", "veryfast", "-crf", "16"],
    ...["-f", "mp4", "-y", fileArgument(destination)],
  ], { signal });
}
