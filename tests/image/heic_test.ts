import { Buffer } from "node:buffer";
import { expect } from "expect";
import * as fc from "fast-check";
import sharp from "sharp";
import { readHeif } from "../../media/image/heif_file.ts";
import { inspectImage, normaliseImage } from "../../media/image/mod.ts";
import { MediaError } from "../../media/media_error.ts";
import { startFilm } from "../support/films.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { box, CAN_WRITE_HEIC, codePoints, heic, tile } from "./heic_writer.ts";
import { BLUE, type Colour, colourAt, flat, GREEN, GREY, RED } from "./pictures.ts";

const test = CAN_WRITE_HEIC ? Deno.test : Deno.test.ignore;
const TILES = CAN_WRITE_HEIC ? await Promise.all([RED, BLUE, GREEN, GREY].map((colour) => tile(colour))) : [];
const PLAIN = codePoints(1, 13, 6, true);
const photo = (...properties: Buffer[]) => heic(TILES, { properties: [PLAIN, ...properties] });

const corners = (image: Uint8Array) =>
  Promise.all([[0.1, 0.1], [0.9, 0.1], [0.1, 0.9], [0.9, 0.9]].map(([x, y]) => colourAt(image, x, y)));

test("a phone's HEIC is upright, however the phone was held", async () => {
  const held: [Buffer[], number, Colour[]][] = [
    [[], 120, [RED, BLUE, GREEN, GREY]],
    [[box("irot", [3])], 100, [GREEN, RED, GREY, BLUE]],
    [[box("irot", [2]), box("imir", [0])], 120, [BLUE, RED, GREY, GREEN]],
    [[box("irot", [1]), box("imir", [1])], 100, [GREY, BLUE, GREEN, RED]],
  ];
  for (const [properties, wide, colours] of held) {
    const { bytes, width } = await normaliseImage(photo(...properties));
    expect([width, await corners(bytes)]).toEqual([wide, colours]);
  }
});

test("a HEIC's colours follow its profile, or else its code points", async () => {
  const inP3 = await flat(RED).withIccProfile("p3").png().toBuffer();
  const { icc } = await sharp(inP3).metadata();
  const [r, g, b] = await sharp(inP3, { ignoreIcc: true }).raw().toBuffer();
  const [wide, video] = await Promise.all([tile([r, g, b]), tile(RED, "out_color_matrix=bt709:out_range=tv")]);
  const ways = [
    [wide, [codePoints(12, 13, 6, true), box("colr", "prof", icc!)]],
    [wide, [codePoints(12, 13, 6, true)]],
    [video, [codePoints(1, 13, 1, false)]],
  ] as const;
  for (const [only, properties] of ways) {
    const file = heic([only], { columns: 1, width: 63, height: 61, properties: [...properties] });
    expect(await colourAt((await normaliseImage(file)).bytes, 0.5, 0.5)).toEqual(RED);
  }
});

test("a HEIC named .jpg becomes a Tile, is cropped upright, and is kept as it came", async () => {
  await using studio = await startFilm("planned");
  const path = await studio.folder.write("IMG_0001.jpg", photo(box("irot", [3])));
  await studio.call("import_tile_image", {
    owner: "Ada",
    tile: "face",
    path,
    crop: { x: 0, y: 70, width: 30, height: 50 },
  });

  const { film, media } = studio.app.studio.requireProduction().project;
  const [{ original, width, height }] = film.source_sheets.all();
  expect([media.path(original).slice(-5), width, height]).toEqual([".heic", 100, 120]);
  expect(await corners(Deno.readFileSync(media.path(film.versions.all()[0].file)))).toEqual([GREY, GREY, GREY, GREY]);
});

test("a HEIC past the limit is refused from its header, whatever size it claims", async () => {
  await using folder = await tempFolder();
  const vast = await folder.write("vast.heic", heic(TILES, { width: 12_000, height: 9_000 }));
  await expect(inspectImage(vast)).rejects.toThrow("108 megapixels, and the limit is 70");
  await expect(normaliseImage(vast)).rejects.toThrow("the limit is 70");
  await expect(normaliseImage(heic(TILES, { width: 500 }))).rejects.toThrow("damaged or incomplete");
});

test("a damaged HEIC gives a whole picture or a clear error", async () => {
  const whole = photo(box("irot", [3]));
  const harm = fc.tuple(fc.nat(whole.length - 1), fc.nat(255));
  const harmed = async (seed: number, numRuns: number) =>
    (await fc.sample(fc.noBias(fc.array(harm, { minLength: 1, maxLength: 3 })), { seed, numRuns })).map((harms) => {
      const file = Buffer.from(whole);
      for (const [at, byte] of harms) file[at] = byte;
      return file;
    });
  for (const file of await harmed(1, 3000)) {
    try {
      readHeif(file);
    } catch (error) {
      expect(error).toBeInstanceOf(RangeError);
    }
  }
  for (const file of await harmed(2, 10)) {
    const read = await normaliseImage(file).catch((error) => error);
    expect(read instanceof MediaError ? read.fault : read.mimeType).toMatch(/^(bad_input|image\/png)$/);
  }
  for (const kept of [100, whole.length - 40, whole.length - 1]) {
    await expect(normaliseImage(whole.subarray(0, kept))).rejects.toThrow("damaged or incomplete");
  }
  const unreadable = { ...TILES[3], frame: Buffer.from([0, 0, 0, 4, 0x28, 1, 0x80, 0]) };
  await expect(normaliseImage(heic([...TILES.slice(0, 3), unreadable]))).rejects.toThrow("damaged or incomplete");
});
