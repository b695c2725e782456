import { SAMPLE_RATE, SAMPLES_PER_FRAME } from "../audio/track_file.ts";
import { FPS, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { filmColourFilters, fromRgbFilters } from "../video/colour_filters.ts";
import { type Footage, footageColours } from "./footage.ts";

/** DNxHR refuses anything smaller. */
const SMALLEST: Size = { width: 256, height: 120 };

/** Canvases of one aspect ratio differ this much in shape, since their sides are multiples of 32. */
const SAME_SHAPE = 0.06;

/** Filters that time each frame by its number. */
export const NUMBERED: readonly string[] = [`settb=1/${FPS}`, "setpts=N"];

/** The nearest frame that every codec takes: even sides, and enlarged by a whole factor if it is too small. */
export function editFrame({ width, height }: Size): Size {
  const factor = Math.ceil(Math.max(SMALLEST.width / width, SMALLEST.height / height));
  const even = (side: number): number => 2 * Math.ceil(side * factor / 2);
  return { width: even(width), height: even(height) };
}

export function fillsFrame(picture: Size, frame: Size): boolean {
  return Math.abs(Math.log(picture.width * frame.height / (picture.height * frame.width))) <= SAME_SHAPE;
}

/**
 * Filters that fit a picture to the frame. One of nearly the frame's shape fills it, so that thin bars do not come and
 * go between drafts and finals; any other is shown whole, between bars.
 */
function fitFilters(picture: Size, frame: Size): string[] {
  const { width, height } = frame;
  if (picture.width === width && picture.height === height) return ["setsar=1"];
  const scale = `scale=${width}:${height}:force_divisible_by=2:force_original_aspect_ratio`;
  // A crop only moves the start of each row, and the DNxHR encoder crashes on rows that are not aligned: hence the copy.
  return fillsFrame(picture, frame)
    ? [`${scale}=increase`, `crop=${width}:${height}`, "copy", "setsar=1"]
    : [`${scale}=decrease`, `pad=${width}:${height}:-1:-1`, "setsar=1"];
}

/** Filters that convert footage to the film's colours and fit it to the frame. */
export async function footageFilters(footage: Footage, frame: Size, signal?: AbortSignal): Promise<string[]> {
  const colours = filmColourFilters(await footageColours(footage, signal));
  return [...colours, ...fitFilters(footage, frame)];
}

/** Filters that give exactly these frames at the film's rate, holding the last one if the source ends early. */
export function pictureRangeFilters(first: Frames, frames: Frames): string[] {
  return [
    "setpts=PTS-STARTPTS",
    `fps=${FPS}`,
    `tpad=stop=${first + frames}:stop_mode=clone`,
    `trim=start_frame=${first}:end_frame=${first + frames}`,
    "setpts=PTS-STARTPTS",
  ];
}

/** Filters that give one frame, repeated. */
export function heldFrameFilters(frame: Frames, frames: Frames): string[] {
  return [...pictureRangeFilters(frame, 1), ...repeated(frames)];
}

/** Filters that show a still for exactly this long. It is fitted once, not once a frame. */
export function stillFilters(picture: Size, frame: Size, frames: Frames, pixelFormat: string): string[] {
  return [
    ...fitFilters(picture, frame),
    ...fromRgbFilters(pixelFormat),
    ...repeated(frames),
  ];
}

/** Filters that give exactly these frames' worth of stereo samples, with silence if the source ends early. */
export function soundRangeFilters(first: Frames, frames: Frames): string[] {
  const end = (first + frames) * SAMPLES_PER_FRAME;
  return [
    `aresample=${SAMPLE_RATE}:first_pts=0`,
    "aformat=sample_fmts=s16:channel_layouts=stereo",
    `apad=whole_len=${end}`,
    `atrim=start_sample=${first * SAMPLES_PER_FRAME}:end_sample=${end}`,
    "asetpts=N/SR/TB",
  ];
}

/** A filter source of silence this long. */
export function silenceFilters(frames: Frames): string[] {
  return [`anullsrc=r=${SAMPLE_RATE}:cl=stereo`, `atrim=end_sample=${frames * SAMPLES_PER_FRAME}`];
}

export function repeated(frames: Frames): string[] {
  return [`loop=loop=${frames - 1}:size=1`, ...NUMBERED];
}
