/** The boxes of a HEIF file (ISO/IEC 23008-12), as far as phones and cameras use them. Bad offsets throw. */
import { Buffer } from "node:buffer";
import type { Box, Size } from "./geometry.ts";

/** One picture of the file: HEVC frames to be laid side by side, and what makes that upright. */
export interface HeifImage {
  /** The tiles in reading order, as one HEVC stream. */
  readonly stream: Uint8Array;
  readonly columns: number;
  readonly rows: number;
  /** Tiles reach past this on the right and at the bottom. */
  readonly size: Size;
  /** In the order in which they apply. */
  readonly changes: readonly Change[];
  /** Code points of ITU-T H.273. They overrule the stream's own. */
  readonly colours?: { primaries: number; transfer: number; matrix: number; isFullRange: boolean };
  readonly profile?: Uint8Array;
}

export type Change = { crop: Box } | { quarterTurnsLeft: number } | { mirror: "left to right" | "top to bottom" };

const MAX_TILES = 4096;
const ALPHA = /auxid:1\0|auxiliary:alpha\0/;
const START_CODE = Uint8Array.of(0, 0, 0, 1);
/** Each tile is a sequence of its own, or the decoder would take the second for a repeat of the first. */
const END_OF_SEQUENCE = Uint8Array.of(36 << 1, 1);

class Reader {
  #at = 0;

  constructor(readonly all: Buffer, readonly type = "") {}

  get left(): number {
    return this.all.length - this.#at;
  }

  bytes(count = this.left): Buffer {
    if (count < 0 || count > this.left) throw new RangeError("it ends too soon");
    return this.all.subarray(this.#at, this.#at += count);
  }

  number(size: number): number {
    return this.bytes(size).reduce((number, byte) => number * 256 + byte, 0);
  }

  code(): string {
    return this.bytes(4).toString("latin1");
  }

  list<Item>(countSize: number, read: () => Item): Item[] {
    const count = this.number(countSize);
    if (count > this.left) throw new RangeError("it lists more than it holds");
    return Array.from({ length: count }, read);
  }

  /** The version and the flags with which many boxes begin. */
  header(): [version: number, flags: number] {
    return [this.number(1), this.number(3)];
  }

  *boxes(): Generator<Reader> {
    while (this.left >= 8) {
      const [size, type] = [this.number(4), this.code()];
      yield new Reader(this.bytes(size === 0 ? this.left : size === 1 ? this.number(8) - 16 : size - 8), type);
    }
  }
}

interface Item {
  type?: string;
  extents: { source?: Buffer; start: number; length: number }[];
  properties: Reader[];
  references: { type: string; to: number[] }[];
}

type Items = (id: number) => Item;

/** The main picture, and its transparency if it has any. Depth maps, gain maps and the rest of a burst are left. */
export function readHeif(bytes: Uint8Array): { picture: HeifImage; alpha?: HeifImage } {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const meta = new Reader(file).boxes().find(({ type }) => type === "meta");
  if (!meta) throw new RangeError("it lists no pictures");
  meta.header();
  const boxes = new Map(meta.boxes().map((box) => [box.type, box]));
  const known = new Map<number, Item>();
  const items: Items = (id) => known.get(id) ?? known.set(id, { extents: [], properties: [], references: [] }).get(id)!;
  const [main, types, places, properties] = ["pitm", "iinf", "iloc", "iprp"].map((type) => required(boxes, type));
  readTypes(types, items);
  readPlaces(places, items, [file, boxes.get("idat")?.all]);
  readProperties(properties, items);
  if (boxes.has("iref")) readReferences(boxes.get("iref")!, items);

  const id = main.number(main.header()[0] === 0 ? 2 : 4);
  const alpha = known.values().find((item) =>
    referred(item, "auxl").includes(id) && ALPHA.test(property(item, "auxC")?.bytes().toString("latin1") ?? "")
  );
  return { picture: imageOf(items(id), items, file), alpha: alpha && imageOf(alpha, items, file) };
}

function required(boxes: ReadonlyMap<string, Reader>, type: string): Reader {
  if (!boxes.has(type)) throw new RangeError(`it has no ${type} box`);
  return boxes.get(type)!;
}

function readTypes(box: Reader, items: Items): void {
  box.number(box.header()[0] === 0 ? 2 : 4);
  for (const entry of box.boxes()) {
    const item = items(entry.number(entry.header()[0] < 3 ? 2 : 4));
    entry.number(2);
    item.type = entry.code();
  }
}

function readPlaces(box: Reader, items: Items, sources: readonly (Buffer | undefined)[]): void {
  const [version] = box.header();
  const [offsetSize, lengthSize, baseSize, indexSize] = [...box.bytes(2)].flatMap((byte) => [byte >> 4, byte & 15]);
  if (lengthSize === 0) throw new RangeError("it gives no lengths");
  const idSize = version < 2 ? 2 : 4;
  box.list(idSize, () => {
    const item = items(box.number(idSize));
    const source = sources[version > 0 ? box.number(2) & 15 : 0];
    box.number(2);
    const base = box.number(baseSize);
    item.extents = box.list(2, () => {
      box.number(version > 0 ? indexSize : 0);
      return { source, start: base + box.number(offsetSize), length: box.number(lengthSize) };
    });
  });
}

function readProperties(box: Reader, items: Items): void {
  const boxes = new Map(box.boxes().map((inner) => [inner.type, inner]));
  const [all, links] = [[...required(boxes, "ipco").boxes()], required(boxes, "ipma")];
  const [version, flags] = links.header();
  links.list(4, () => {
    const item = items(links.number(version === 0 ? 2 : 4));
    item.properties = links.list(1, () => flags & 1 ? links.number(2) & 0x7fff : links.number(1) & 0x7f)
      .flatMap((place) => all[place - 1] ?? []);
  });
}

function readReferences(box: Reader, items: Items): void {
  const idSize = box.header()[0] === 0 ? 2 : 4;
  for (const entry of box.boxes()) {
    const from = items(entry.number(idSize));
    from.references.push({ type: entry.type, to: entry.list(2, () => entry.number(idSize)) });
  }
}

function referred({ references }: Item, type: string): number[] {
  return references.find((reference) => reference.type === type)?.to ?? [];
}

/** Items share their properties, so each use reads from the start. */
function property({ properties }: Item, type: string, beginning = /^/): Reader | undefined {
  const box = properties.find((box) => box.type === type && beginning.test(box.all.toString("latin1", 0, 4)));
  return box && new Reader(box.all, type);
}

function partsOf({ extents }: Item): Buffer[] {
  return extents.map(({ source = Buffer.alloc(0), start, length }) => new Reader(source.subarray(start)).bytes(length));
}

function imageOf(item: Item, items: Items, file: Buffer): HeifImage {
  const tiles = item.type === "grid" ? referred(item, "dimg").map(items) : [item];
  const [, , lastRow, lastColumn] = item.type === "grid" ? Buffer.concat(partsOf(item).slice(0, 1)) : [0, 0, 0, 0];
  const [rows, columns] = [lastRow + 1, lastColumn + 1];
  if (tiles.length !== rows * columns || tiles.length > MAX_TILES) {
    throw new RangeError("its tiles do not fit its grid");
  }
  if (tiles.some(({ type }) => type !== "hvc1")) {
    throw new RangeError("it is put together in a way that no camera uses");
  }
  // Tiles can all point at the same bytes, and so stand for far more than the file holds.
  const shared = tiles.reduce((sum, tile) => sum + (property(tile, "hvcC")?.left ?? 0), 0);
  const coded = tiles.flatMap(({ extents }) => extents).reduce((sum, { length }) => sum + length, 0);
  if (shared + coded > 2 * file.length + 1e6) throw new RangeError("it ends too soon");

  const extent = property(item, "ispe");
  if (!extent) throw new RangeError("it has no size");
  extent.header();
  const size = { width: extent.number(4), height: extent.number(4) };
  const colour = (kind: RegExp): Buffer | undefined =>
    (property(item, "colr", kind) ?? property(tiles[0], "colr", kind))?.all.subarray(4);
  const codes = colour(/nclx/);
  return {
    stream: Buffer.concat(tiles.flatMap(unitsOf).flatMap((unit) => [START_CODE, unit])),
    columns,
    rows,
    size,
    changes: changesOf(item, size),
    colours: codes && {
      primaries: codes.readUInt16BE(0),
      transfer: codes.readUInt16BE(2),
      matrix: codes.readUInt16BE(4),
      isFullRange: codes.readUInt8(6) >= 128,
    },
    profile: colour(/prof|rICC/),
  };
}

/** A tile's parameter sets, and then its frame. */
function unitsOf(tile: Item): Uint8Array[] {
  const setUp = property(tile, "hvcC");
  if (!setUp) throw new RangeError("a tile does not say how it is coded");
  const lengthSize = (setUp.bytes(22)[21] & 3) + 1;
  const units: Uint8Array[] = setUp.list(1, () => {
    setUp.number(1);
    return setUp.list(2, () => setUp.bytes(setUp.number(2)));
  }).flat();
  for (const frame = new Reader(Buffer.concat(partsOf(tile))); frame.left > 0;) {
    const unit = frame.bytes(frame.number(lengthSize));
    if (unit.length < 2 || units.push(unit) > MAX_TILES) throw new RangeError("a tile is not HEVC");
  }
  return [...units, END_OF_SEQUENCE];
}

function changesOf({ properties }: Item, { width, height }: Size): Change[] {
  return properties.flatMap(({ type, all }): Change[] => {
    if (type === "imir") return [{ mirror: all.readUInt8(0) & 1 ? "left to right" : "top to bottom" }];
    if (type === "irot") {
      const quarterTurnsLeft = all.readUInt8(0) & 3;
      if (quarterTurnsLeft % 2 === 1) [width, height] = [height, width];
      return [{ quarterTurnsLeft }];
    }
    if (type !== "clap") return [];
    const [across, down, right, lower] = [0, 8, 16, 24].map((at) => all.readInt32BE(at) / all.readInt32BE(at + 4));
    const [left, top] = [right + (width - across) / 2, lower + (height - down) / 2].map(Math.floor);
    [width, height] = [Math.round(across), Math.round(down)];
    return [{ crop: { left, top, width, height } }];
  });
}
