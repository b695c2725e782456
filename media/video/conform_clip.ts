import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { moveFile } from "../move_file.ts";
import { probeHeader } from "../probe.ts";
import { EVEN_SIDES, filmColourFilters } from "./colour_filters.ts";
import { readColours } from "./colours.ts";

/** Near enough to lossless that an export from it is no second generation. */
export const MASTER_ENCODING: readonly string[] = [
  ...["-c:v", "libx264", "-preset", "veryfast", "-crf", "12", "-pix_fmt", "yuv420p", "-c:a", "aac", "-b:a", "256k"],
  ...["-movflags", "+faststart", "-f", "mp4"],
];

/**
 * Replaces a clip with an H.264 MP4 of `frames` at the film's rate and at the same speed, by repeating or dropping frames. Timelines
 * count a master's frames at that rate, and editors do not open WebM.
 *
 * @returns Its size afterwards: an odd side loses a pixel, since H.264 stores colour for pairs of them.
 */
export async function conformClip(
  path: string,
  frames: Frames,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Size> {
  const conformed = `${path}.conformed`;
  // Containers differ on how long the last frame lasts, so it is held and the clip is cut to length.
  const retime = `tpad=stop=2:stop_mode=clone,fps=${FPS},trim=end_frame=${frames}`;
  const filters = [retime, EVEN_SIDES, ...filmColourFilters(await readColours(path, { signal }))];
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
  const { width, height } = (await probeHeader(path, { signal })).video!;
  return { width, height };
}
