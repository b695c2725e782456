import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { MediaError } from "../media_error.ts";
import { mediaNotices } from "../media_notices.ts";
import { probe } from "../probe.ts";

/**
 * Writes an MP4 of the clip's picture, copied untouched, with `track` in place of its sound. The track is cut or padded
 * with silence to the picture's length.
 */
export async function muxTrack(
  clip: string,
  track: string,
  destination: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const { video } = await probe(clip, { signal });
  if (!video) throw new MediaError("bad_input", mediaNotices.clip_has_no_picture({ path: clip }));
  await ffmpeg([
    ...["-i", fileArgument(clip), "-i", fileArgument(track), "-map", "0:v:0", "-map", "1:a:0", "-c:v", "copy"],
    ...["-af", `apad,atrim=end=${video.frames / video.fps}`, "-c:a", "aac", "-b:a", "256k"],
    ...["-movflags", "+faststart", "-f", "mp4", "-y", fileArgument(destination)],
  ], { signal });
}
