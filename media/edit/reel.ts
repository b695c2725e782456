/** The filter graph of a run of segments: their pictures, transitions, titles and captions. */
import { fileArgument } from "../ffmpeg.ts";
import { FPS, type FrameRange, type Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import type { Ramp } from "../timeline/level.ts";
import {
  footageFilters,
  heldFrameFilters,
  NUMBERED,
  pictureRangeFilters,
  repeated,
  stillFilters,
} from "./fit_frame.ts";
import type { Footage, Still } from "./footage.ts";
import { stillInput } from "./transcode.ts";

/** Footage from its frame `in`. */
export interface Excerpt {
  readonly footage: Footage;
  readonly in: Frames;
  /** Only that frame is shown. */
  readonly held?: boolean;
}

/** Ramps are timed from the segment's start, and may begin before it. */
export interface Fades {
  readonly up?: Ramp;
  readonly down?: Ramp;
}

/** A transparent picture of the whole frame, timed from the segment's start. */
export interface Overlay extends FrameRange, Fades {
  readonly path: string;
}

/** What is seen between two cuts. Its own fades are from and to black. */
export interface Segment extends Fades {
  readonly frames: Frames;
  readonly picture: Excerpt | Still;
  /** A second picture, which comes up over the first. */
  readonly dissolve?: { readonly picture: Excerpt | Still; readonly up: Ramp };
  /** Bottom to top. */
  readonly overlays?: readonly Overlay[];
}

/** ffmpeg's inputs and graph, with the reel as the stream `[picture]`. */
export async function reelGraph(reel: readonly Segment[], frame: Size): Promise<string[]> {
  const inputs: string[][] = [];
  const open = (input: string[]): string => `[${inputs.push(["-threads", "1", ...input]) - 1}:v:0]`;
  const graph: string[] = [];
  /** Ends a chain, and gives the name of its stream. */
  const named = (source: string, filters: readonly string[]): string => {
    const name = `[s${graph.length}]`;
    graph.push(`${source}${filters.join()}${name}`);
    return name;
  };
  const show = async (picture: Excerpt | Still, frames: Frames, then: readonly string[]): Promise<string> => {
    const input = open("footage" in picture ? ["-i", fileArgument(picture.footage.path)] : stillInput(picture.path));
    return named(input, [...await pictureFilters(picture, frame, frames), ...then]);
  };

  const streams: string[] = [];
  for (const { frames, picture, dissolve, overlays = [], ...fades } of reel) {
    let shown = await show(picture, frames, dissolve ? NUMBERED : fadeFilters(fades, false));
    if (dissolve) shown = named(shown + await show(dissolve.picture, frames, fadeFilters(dissolve, true)), ["overlay"]);
    for (const { path, start, end, up, down } of overlays) {
      const moving = up || down ? [...repeated(frames), ...fadeFilters({ up, down }, true)] : ["null"];
      const layer = named(open(stillInput(path)), moving);
      shown = named(shown + layer, [`overlay=enable='between(round(t*${FPS}),${start},${end - 1})'`]);
    }
    streams.push(shown);
  }
  // Renumbered, since concat rounds each segment's end.
  graph.push(`${streams.join("")}concat=n=${reel.length}:v=1:a=0,${NUMBERED.join()}[picture]`);
  return [...inputs.flat(), "-filter_complex", graph.join(";")];
}

async function pictureFilters(picture: Excerpt | Still, frame: Size, frames: Frames): Promise<string[]> {
  if (!("footage" in picture)) return stillFilters(picture, frame, frames, "yuv420p");
  const range = picture.held ? heldFrameFilters(picture.in, frames) : pictureRangeFilters(picture.in, frames);
  return [...range, ...await footageFilters(picture.footage, frame), "format=yuv420p"];
}

/** As `opacityAt` has it. ffmpeg cannot start a fade before the first frame, so the frames are moved later meanwhile. */
function fadeFilters({ up, down }: Fades, toClear: boolean): string[] {
  if (!up && !down) return [];
  const shift = 2 - Math.min(0, up?.start ?? 0, down?.start ?? 0);
  const fade = (way: "in" | "out", start: Frames, frames: Frames): string =>
    `fade=t=${way}:st=${((start + shift) / FPS).toFixed(6)}:d=${(frames / FPS).toFixed(6)}:alpha=${Number(toClear)}`;
  return [
    ...toClear ? ["format=yuva420p"] : [],
    `settb=1/${FPS}`,
    `setpts=N+${shift}`,
    ...up ? [fade("in", up.start, up.frames)] : [],
    ...down ? [fade("out", down.start - 1, down.frames)] : [],
    "setpts=N",
  ];
}
