import type { Notice } from "../../notices/notice.ts";
import { toStereo } from "../audio/import_audio.ts";
import { SAMPLE_RATE } from "../audio/track_file.ts";
import { ffmpeg, type FfmpegOptions, fileArgument } from "../ffmpeg.ts";
import { FPS, type Frames, toFrames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { MediaError } from "../media_error.ts";
import { mediaNotices } from "../media_notices.ts";
import { type AudioStream, probe, probeUserFile, type VideoStream } from "../probe.ts";
import { singleFileInput } from "../single_file_input.ts";
import type { ClipShape } from "./clip_checks.ts";
import { filmColourFilters, opaqueFilters } from "./colour_filters.ts";
import { type Colours, coloursOf } from "./colours.ts";
import { MASTER_ENCODING } from "./conform_clip.ts";
import { outsideNotices } from "./outside_notices.ts";

/** The window fetches a Take's proxy whole, and its checks hold its sound in memory. */
const MAX_MINUTES = 5;
const MAX_FRAMES: Frames = MAX_MINUTES * 60 * FPS;
const MIN_FRAMES: Frames = FPS / 2;
const SIDES = { least: 16, most: 8192 };
/** Beyond this, editors' H.264 decoders give up. */
const MAX_MASTER_SIDE = 4096;
/** Headers are out by a frame or two, and a stream that was cut in the middle of a group of pictures by a few more. */
const LENGTH_SLACK: Frames = FPS / 2;

const HAS_ALPHA = /^(yuva|gbrap|ya\d|pal8)|rgba|argb|bgra|abgr/;

/** A video from outside, as its header describes it. */
export interface OutsideClip {
  readonly path: string;
  readonly video: VideoStream;
  readonly audio?: AudioStream;
  readonly colours: Colours;
  /** Its master's: upright, with square pixels and even sides. */
  readonly size: Size;
  /** At the film's rate; 0 when the header does not say. */
  readonly statedFrames: Frames;
  /** What conforming it will lose. */
  readonly warnings: readonly Notice[];
}

export interface ConformedClip extends ClipShape {
  readonly hasSound: boolean;
  readonly warnings: readonly Notice[];
}

/** Reads a clip's header, and refuses at once what is not a video or is past a limit. */
export async function inspectOutsideClip(path: string, { signal }: FfmpegOptions = {}): Promise<OutsideClip> {
  const { video, audio, audioStreams, format, seconds } = await probeUserFile(path, { signal, wanted: "video" });
  if (!video) {
    throw refused(
      audio ? outsideNotices.clip_is_sound({ path }) : mediaNotices.file_not_media({ path, wanted: "video" }),
    );
  }
  if (format.endsWith("_pipe")) throw refused(mediaNotices.file_is_picture({ path, wanted: "video" }));
  if (!video.width || video.codec === "unknown") throw undecodable(path, video);
  const shown = shownSize(video);
  const sides = [video.width, video.height, shown.width, shown.height];
  if (sides.some((side) => side < SIDES.least || side > SIDES.most)) {
    throw refused(outsideNotices.clip_size({ path, size: shown, ...SIDES }));
  }
  const statedFrames = toFrames(video.seconds || seconds);
  if (statedFrames > MAX_FRAMES + LENGTH_SLACK) throw tooLong(path);

  const scale = Math.min(1, MAX_MASTER_SIDE / Math.max(shown.width, shown.height));
  const even = (side: number): number => 2 * Math.floor(Math.round(side * scale) / 2);
  const size = { width: even(shown.width), height: even(shown.height) };
  const colours = coloursOf(video, "outside");
  const heard = audio && audio.codec !== "unknown" && audio.channels > 0 ? audio : undefined;
  const warnings = [
    ...colours.transfer ? [outsideNotices.clip_tone_mapped()] : [],
    ...scale < 1 ? [outsideNotices.clip_shrunk(size)] : [],
    ...audio && !heard ? [outsideNotices.clip_sound_dropped()] : [],
    ...heard && audioStreams > 1 ? [outsideNotices.clip_sound_streams({ streams: audioStreams })] : [],
  ];
  return { path, video, audio: heard, colours, size, statedFrames, warnings };
}

/**
 * Writes a clip as a master like any other: H.264 at the film's rate and at the same speed, upright, progressive, in
 * the film's colours, with stereo sound and none of its tags.
 */
export async function conformOutsideClip(
  clip: OutsideClip,
  destination: string,
  options: Pick<FfmpegOptions, "signal" | "onFrames"> = {},
): Promise<ConformedClip> {
  const { path, audio, statedFrames } = clip;
  // A sound stream that starts late or has holes is filled with silence, so that it stays in step.
  const sound = audio && [`aresample=${SAMPLE_RATE}:async=1:first_pts=0`, ...toStereo(audio)];
  const { stderr: complaints } = await ffmpeg([
    // The capital V passes over cover art.
    ...[...await singleFileInput(path), "-map", "0:V:0", "-vf", pictureFilters(clip).join()],
    ...sound ? ["-map", "0:a:0", "-af", sound.join(), "-ac", "2"] : [],
    // A header can understate the length, so the work itself stops just past the limit.
    ...["-t", String((MAX_FRAMES + 2 * LENGTH_SLACK) / FPS), "-map_metadata", "-1", "-map_chapters", "-1"],
    ...["-r", String(FPS), ...MASTER_ENCODING, "-y", fileArgument(destination)],
  ], options).catch((error: unknown) => {
    throw error instanceof MediaError && error.fault === "failed" ? undecodable(path, clip.video, error) : error;
  });

  const made = await probe(destination, options);
  const frames = made.video?.frames ?? 0;
  const isDamaged = complaints.trim() !== "";
  if (frames === 0 && isDamaged) throw undecodable(path, clip.video);
  if (isDamaged && frames < statedFrames - LENGTH_SLACK) {
    throw refused(outsideNotices.clip_cut_short({ path, found: frames, stated: statedFrames }));
  }
  if (frames > MAX_FRAMES + LENGTH_SLACK) throw tooLong(path);
  if (frames < MIN_FRAMES) throw refused(outsideNotices.clip_too_short({ path, least: MIN_FRAMES }));
  const warnings = [...clip.warnings, ...isDamaged ? [outsideNotices.clip_has_errors()] : []];
  return { ...clip.size, frames, hasSound: made.audio !== undefined, warnings };
}

/** ffmpeg has turned the picture upright before these. */
function pictureFilters({ video, colours, size }: OutsideClip): string[] {
  return [
    ...video.interlaced ? ["bwdif=mode=send_field"] : [],
    `fps=${FPS}:start_time=0`,
    ...HAS_ALPHA.test(video.pixelFormat) ? opaqueFilters(colours) : filmColourFilters(colours),
    `scale=${size.width}:${size.height}`,
    "setsar=1",
  ];
}

/** The size at which a player shows a picture. Pixels that are not square are widened or narrowed, and lines are kept. */
function shownSize({ width, height, pixelShape, rotation }: VideoStream): Size {
  const across = Math.round(width * pixelShape);
  return Math.abs(rotation) % 180 === 90 ? { width: height, height: across } : { width: across, height };
}

function refused(notice: Notice, cause?: unknown): MediaError {
  return new MediaError("bad_input", notice, { cause });
}

function undecodable(path: string, { codec }: VideoStream, cause?: unknown): MediaError {
  return refused(outsideNotices.clip_undecodable({ path, codec }), cause);
}

function tooLong(path: string): MediaError {
  return refused(outsideNotices.clip_too_long({ path, minutes: MAX_MINUTES }));
}
