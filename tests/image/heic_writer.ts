import { Buffer } from "node:buffer";
import { ffmpeg } from "../../media/ffmpeg.ts";
import type { Colour } from "./pictures.ts";

const TILE = 64;

export const CAN_WRITE_HEIC = Buffer.from((await ffmpeg(["-encoders"])).stdout).includes("libx265");

type Part = string | number[] | Uint8Array;

const numbers = (size: number, ...values: number[]): number[] =>
  values.flatMap((value) => Array.from({ length: size }, (_, at) => value >> 8 * (size - 1 - at) & 255));

export function box(type: string, ...parts: Part[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part as string)));
  return Buffer.concat([Buffer.from(numbers(4, body.length + 8)), Buffer.from(type), body]);
}

export const extent = (width: number, height: number) => box("ispe", numbers(4, 0, width, height));

export const codePoints = (primaries: number, transfer: number, matrix: number, isFull: boolean) =>
  box("colr", "nclx", numbers(2, primaries, transfer, matrix), [isFull ? 128 : 0]);

/** A tile of one colour: its set-up box, and its frame. */
export async function tile([r, g, b]: Colour, conversion = "out_color_matrix=bt601:out_range=pc") {
  const source = `color=s=${TILE}x${TILE},format=gbrp,lutrgb=r=${r}:g=${g}:b=${b}`;
  const { stdout } = await ffmpeg([
    ...["-f", "lavfi", "-i", source, "-vf", `scale=${conversion}:flags=accurate_rnd,format=yuv420p,setrange=unknown`],
    ...["-frames:v", "1", "-c:v", "libx265", "-x265-params", "qp=1:info=0:log-level=none", "-f", "mp4"],
    ...["-tag:v", "hvc1", "-movflags", "frag_keyframe+delay_moov", "pipe:1"],
  ]);
  const mp4 = Buffer.from(stdout);
  const inside = (type: string): Buffer => {
    const at = mp4.indexOf(type);
    return mp4.subarray(at + 4, at - 4 + mp4.readUInt32BE(at - 4));
  };
  return { setUp: box("hvcC", inside("hvcC")), frame: inside("mdat") };
}

/** As a phone writes one: a grid of hidden tiles, whose properties say how to colour it and turn it. */
export function heic(
  tiles: Awaited<ReturnType<typeof tile>>[],
  { columns = 2, width = 120, height = 100, properties = [] as Buffer[] } = {},
): Buffer {
  const ids = tiles.map((_, index) => index + 2);
  const data = [[0, 0, tiles.length / columns - 1, columns - 1, ...numbers(2, width, height)]];
  const contents = [Buffer.from(data[0]), ...tiles.map(({ frame }) => frame)];
  const own = [extent(width, height), ...properties];
  const head = (start: number) => {
    const places = contents.map(({ length }, index) => [
      ...numbers(2, index + 1, 0, 1),
      ...numbers(4, (start += length) - length, length),
    ]);
    return Buffer.concat([
      box("ftyp", "heic", numbers(4, 0), "mif1heic"),
      box(
        "meta",
        numbers(4, 0),
        box("hdlr", numbers(4, 0, 0), "pict", numbers(4, 0, 0, 0), [0]),
        box("pitm", numbers(4, 0), numbers(2, 1)),
        box(
          "iinf",
          numbers(4, 0),
          numbers(2, contents.length),
          box("infe", [2, 0, 0, 0], numbers(2, 1, 0), "grid\0"),
          ...ids.map((id) => box("infe", [2, 0, 0, 1], numbers(2, id, 0), "hvc1\0")),
        ),
        box("iref", numbers(4, 0), box("dimg", numbers(2, 1, ids.length, ...ids))),
        box(
          "iprp",
          box("ipco", extent(TILE, TILE), tiles[0].setUp, ...own),
          box(
            "ipma",
            numbers(4, 0, contents.length),
            [0, 1, own.length, ...own.map((_, index) => (index > 0 ? 128 : 0) + index + 3)],
            ...ids.map((id) => [...numbers(2, id), 2, 1, 130]),
          ),
        ),
        box("iloc", numbers(4, 0), [0x44, 0], numbers(2, contents.length), ...places),
      ),
    ]);
  };
  return Buffer.concat([head(head(0).length + 8), box("mdat", ...contents)]);
}
