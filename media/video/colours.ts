import { probeHeader, type VideoStream } from "../probe.ts";

/** How a clip's numbers are to be read as colours, in ffmpeg's names. */
export interface Colours {
  readonly matrix: "bt709" | "smpte170m" | "bt2020nc" | "smpte240m" | "fcc" | "rgb";
  readonly range: "tv" | "pc";
  /** Absent for BT.709's, and for those of standard definition, which players take to be the same. */
  readonly primaries?: "bt2020" | "smpte432";
  /** Absent unless the clip has a high dynamic range: PQ or HLG. */
  readonly transfer?: "smpte2084" | "arib-std-b67";
}

/** Whether a host rendered a clip or someone brought it from outside. */
export type ClipOrigin = "render" | "outside";

/** What everything that the studio encodes is converted to, and tagged as. */
const FILM_COLOURS: Colours = { matrix: "bt709", range: "tv" };

const MATRICES: Readonly<Record<string, Colours["matrix"]>> = {
  bt709: "bt709",
  smpte170m: "smpte170m",
  bt470bg: "smpte170m",
  bt2020nc: "bt2020nc",
  bt2020c: "bt2020nc",
  smpte240m: "smpte240m",
  fcc: "fcc",
};

const STANDARD_DEFINITION_LINES = 576;

/**
 * A clip's colours are what its tags say. ComfyUI writes no tags, and converts with BT.601 at every size, as that is
 * PyAV's default. An untagged clip from outside follows the players' custom: BT.601 up to 576 lines, and BT.709 above.
 */
export function coloursOf(video: VideoStream, origin: ClipOrigin): Colours {
  const { matrix = "", range, primaries, transfer } = video.colourTags;
  const highRange = transfer === "smpte2084" || transfer === "arib-std-b67";
  const isStandard = origin === "render" || video.height <= STANDARD_DEFINITION_LINES;
  const untagged = highRange || primaries === "bt2020" ? "bt2020nc" : isStandard ? "smpte170m" : "bt709";
  return {
    matrix: /rgb|bgr|gbr|pal8/.test(video.pixelFormat) ? "rgb" : MATRICES[matrix] ?? untagged,
    range: range === "pc" || /^(yuvj|gray|ya\d)/.test(video.pixelFormat) && range !== "tv" ? "pc" : "tv",
    ...(primaries === "bt2020" || primaries === "smpte432") && { primaries },
    ...highRange && { transfer },
  };
}

/** The colours of a master. One that came from outside was tagged when it was conformed. */
export async function readColours(path: string, options: { signal?: AbortSignal } = {}): Promise<Colours> {
  const { video } = await probeHeader(path, options);
  return video ? coloursOf(video, "render") : FILM_COLOURS;
}
