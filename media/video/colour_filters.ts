import type { Colours } from "./colours.ts";

/** Without these, ffmpeg's scaler rounds down, and a picture darkens by a level or two each time that it passes. */
const EXACT = "flags=bicubic+accurate_rnd+full_chroma_int";

export const EVEN_SIDES = "crop=trunc(iw/2)*2:trunc(ih/2)*2:0:0";

const FILM_TAGS = "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";

/** Rows of the matrices from each set of primaries to BT.709's, in linear light. */
const TO_BT709 = {
  bt2020: "rr=1.6605:rg=-0.5876:rb=-0.0728:gr=-0.1246:gg=1.1329:gb=-0.0083:br=-0.0182:bg=-0.1006:bb=1.1187",
  smpte432: "rr=1.2249:rg=-0.2249:rb=0:gr=-0.0421:gg=1.0421:gb=0:br=-0.0196:bg=-0.0786:bb=1.0983",
};

const SIGNAL = "(val/maxval)";
const GAMMA = 2.4;

/** The light that a signal stands for, in nits (BT.2100). HLG is as a display of 1,000 nits shows it. */
const NITS = {
  "smpte2084":
    `10000*pow(max(pow(${SIGNAL},1/78.84375)-0.8359375,0)/(18.8515625-18.6875*pow(${SIGNAL},1/78.84375)),1/0.1593017578)`,
  "arib-std-b67":
    `1000*pow(if(lte(${SIGNAL},0.5),${SIGNAL}*${SIGNAL}/3,(exp((${SIGNAL}-0.55991073)/0.17883277)+0.28466892)/12),1.2)`,
};

/** White paper in an HDR picture (BT.2408). */
const WHITE_NITS = 203;

/** Filters that convert a clip to the film's colours and tag it so. They come before any other that scales it. */
export function filmColourFilters(colours: Colours, pixelFormat = "yuv420p"): string[] {
  const { matrix, range, primaries, transfer } = colours;
  const isPlain = range === "tv" && !primaries && !transfer;
  if (isPlain && matrix === "bt709") return [FILM_TAGS];
  // Nearly every master is of this kind. `colorspace` is many times quicker than going through RGB, but needs even sides.
  if (isPlain && matrix === "smpte170m") {
    const convert = "colorspace=all=bt709:range=tv:iall=bt709:ispace=smpte170m:irange=tv:fast=1";
    return [EVEN_SIDES, convert, FILM_TAGS];
  }
  return [...rgbFilters(colours), ...fromRgbFilters(pixelFormat)];
}

/** The same for a clip with transparency, which is laid over black. */
export function opaqueFilters(colours: Colours): string[] {
  const overBlack = [...readFilters(colours), "format=gbrap", "premultiply=inplace=1"];
  return [...overBlack, ...filmColourFilters({ ...colours, matrix: "rgb" })];
}

/** Filters that turn an RGB picture into the film's colours. */
export function fromRgbFilters(pixelFormat: string): string[] {
  return [`scale=out_color_matrix=bt709:out_range=tv:${EXACT}`, `format=${pixelFormat}`, FILM_TAGS];
}

/** Filters that turn an RGB picture into a JPEG's colours, which are BT.601 at full range whatever its tags say. */
export function jpegFilters(): string[] {
  return [`scale=out_color_matrix=bt601:out_range=pc:${EXACT}`, "format=yuvj420p"];
}

/** Filters that give a clip as RGB for an ordinary screen. */
export function rgbFilters(colours: Colours): string[] {
  const { primaries, transfer } = colours;
  const read = readFilters(colours);
  if (!primaries && !transfer) return [...read, "format=gbrp"];
  // Built from look-up tables, because many builds of ffmpeg lack zscale, which its own tone mapping needs.
  return [
    ...read,
    "format=gbrp16le",
    eachChannel(transfer ? shoulder(`${NITS[transfer]}/${WHITE_NITS}`) : `pow(${SIGNAL},${GAMMA})`),
    ...primaries ? [`colorchannelmixer=${TO_BT709[primaries]}`] : [],
    eachChannel(`pow(${SIGNAL},1/${GAMMA})`),
  ];
}

/** The output options that say what a copied picture's colours are, for an editor that would guess from its size. */
export function copiedColourTags({ matrix, range, primaries, transfer }: Colours): string[] {
  return [
    ...["-colorspace", matrix, "-color_range", range],
    ...["-color_primaries", primaries ?? "bt709", "-color_trc", transfer ?? "bt709"],
  ];
}

/** The next filter's format must be an RGB one. */
function readFilters({ matrix, range }: Colours): string[] {
  return matrix === "rgb" ? [] : [`scale=in_color_matrix=${matrix.replace("nc", "")}:in_range=${range}:${EXACT}`];
}

/** Leaves light up to half of white as it is, and eases all that is brighter into the other half. */
function shoulder(light: string): string {
  return `st(0,${light});if(lte(ld(0),0.5),ld(0),1-0.25/ld(0))`;
}

function eachChannel(expression: string): string {
  return `lutrgb=${["r", "g", "b"].map((channel) => `${channel}='maxval*(${expression})'`).join(":")}`;
}
