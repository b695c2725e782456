import { join } from "node:path";
import { expect } from "expect";
import sharp from "sharp";
import { ffmpeg } from "../../media/ffmpeg.ts";
import { BLUE, colourAt, GREEN, RED, redThenBlue } from "../image/pictures.ts";
import { lockCharacters, renderTakes, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { colourFile, importColour, lockColour, setOf, startArtDepartment } from "./art_department.ts";

const FACE = { owner: "Ada", tile: "face" };

async function sizeOf(image: Uint8Array | string): Promise<number[]> {
  const { width, height } = await sharp(image).metadata();
  return [width, height];
}

Deno.test("Tiles are cropped from an upright Source sheet, whose original is kept once", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const photo = await redThenBlue().rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const path = await studio.folder.write("Ada, both sides.JPG", photo);
  const { source_sheet, ...sheet } = await studio.call("import_source_sheet", { path });
  expect(sheet).toMatchObject({ width: 64, height: 32 });

  const crop = { x: 40, y: 0, width: 24, height: 32 };
  const { version } = await studio.call("import_tile_image", { ...FACE, source_sheet, crop });
  const { facts, images } = await studio.view("view_image", { image: version });
  expect(facts).toMatchObject({ width: 24, height: 32, provenance: { kind: "imported", source_sheet, crop } });
  expect(await colourAt(images[0], 0.1, 0.5)).toEqual(BLUE);

  const whole = await studio.call("import_tile_image", { owner: "Ada", tile: "full", path });
  expect((await studio.filmmaker("list_source_sheets")).source_sheets)
    .toMatchObject([{ id: source_sheet, versions: [version, whole.version] }]);
  const originals = join(studio.projectFolder, "media", "originals");
  const kept = [...Deno.readDirSync(originals)].map(({ name }) => Deno.readFileSync(join(originals, name)));
  expect(kept).toEqual([new Uint8Array(photo)]);
});

Deno.test("a very large picture reaches the model smaller, and is still cropped in its own pixels", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const path = await studio.folder.write("panorama.png", await redThenBlue(8192, 8).png().toBuffer());
  const { source_sheet, ...whole } = await studio.call("import_tile_image", { owner: "Kitchen", path });
  expect(whole).toMatchObject({ width: 4096, height: 4 });
  expect((await studio.view("view_image", { image: source_sheet })).facts).toMatchObject({ width: 8192, height: 8 });

  const crop = { x: 4090, y: 0, width: 12, height: 8 };
  const { version: image } = await studio.call("import_tile_image", { owner: "Kitchen", source_sheet, crop });
  const { path: saved } = await studio.call("view_image", { image, save_to: studio.folder.join("crop.png") });
  expect([await sizeOf(saved), await colourAt(saved, 0.45, 0), await colourAt(saved, 0.5, 0)]).toEqual([
    [12, 8],
    RED,
    BLUE,
  ]);
});

Deno.test("a bad image or crop is refused and leaves nothing in the Project", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const path = await colourFile(studio, RED);
  const mistakes: [object, string][] = [
    [{ path, crop: { x: 1, y: 0, width: 48, height: 8 } }, "reaches to 49×8 and the image is 48×64"],
    [{ path: await studio.folder.write("cut.png", Deno.readFileSync(path).subarray(0, 110)) }, "damaged"],
    [{ path: await studio.folder.write("render.exr", "v/1\x01") }, "an OpenEXR image"],
    [{ path: studio.folder.join("absent.png") }, "does not exist"],
    [{ path, source_sheet: "sheet_1" }, "not path and source_sheet together"],
    [{ source_sheet: "sheet_1" }, 'no Source sheet "sheet_1"'],
  ];
  for (const [args, cause] of mistakes) {
    expect((await studio.fail("import_tile_image", { ...FACE, ...args })).message).toContain(cause);
  }
  expect((await setOf(studio, "Ada")).state).toBe("empty");
  expect(() => Deno.statSync(join(studio.projectFolder, "media", "sheets"))).toThrow(Deno.errors.NotFound);
});

Deno.test("a view is shrunk, and save_to writes the full size without overwriting", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const { version: image } = await studio.call("import_tile_image", {
    ...FACE,
    path: await colourFile(studio, RED, 4400, 220),
  });
  expect(await sizeOf((await studio.view("view_image", { image })).images[0])).toEqual([1024, 51]);
  expect(await sizeOf((await studio.view("view_image", { image, max_side: 200 })).images[0])).toEqual([200, 10]);
  expect((await studio.fail("view_image", { image, max_side: 2049 })).message).toContain("2048");

  const save_to = studio.folder.join("stills", "Ada.png");
  expect(await studio.call("view_image", { image, save_to })).toMatchObject({ path: save_to });
  expect(await sizeOf(save_to)).toEqual([4400, 220]);
  const saved = Deno.readFileSync(save_to);
  const other = await importColour(studio, FACE, BLUE);
  expect((await studio.fail("view_image", { image: other, save_to })).kind).toBe("conflict");
  expect(Deno.readFileSync(save_to)).toEqual(saved);
  const inFolder = await studio.call("view_image", { image: other, save_to: studio.folder.join("stills") });
  expect(inFolder.path).toBe(studio.folder.join("stills", `${other}.png`));
  expect((await studio.fail("view_image", { image, save_to: `${save_to}.exr` })).message).toContain(".png or .jpg");
});

Deno.test("a set's sheet follows its versions and says which are current and locked", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const red = await lockColour(studio, "Ada", RED, "face");
  const { id, snapshots } = await setOf(studio, "Ada");
  const before = await studio.view("view_image", { image: id });
  const blue = await importColour(studio, FACE, BLUE);

  const { facts, images } = await studio.view("view_image", { image: id });
  expect(facts.shows).toEqual([`face: ${red} (locked)`, `face: ${blue} (current)`, "full: empty"]);
  expect([await colourAt(images[0], 0.25, 0.25), await colourAt(images[0], 0.75, 0.25)]).toEqual([RED, BLUE]);
  expect(images[0].equals(before.images[0])).toBe(false);
  expect((await studio.view("view_image", { image: snapshots[0].id })).facts.shows).toEqual([`face: ${red}`]);
});

Deno.test("an Atlas shows each person where it says, from locked Tiles only", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  await studio.call("create_entity", { kind: "wardrobe_item", parent: "Ada", name: "Oilskin" });
  await studio.call("create_entity", { kind: "character", name: "Cy" });
  await lockColour(studio, "Ada", RED, "face");
  await lockColour(studio, "Ben", BLUE, "face");
  await lockColour(studio, "Oilskin", GREEN);
  const preview = () => studio.view("preview_atlas", { looks: ["Ben", "Cy", "Ada"], wardrobe: ["Oilskin"], size: 256 });

  const { facts, images: [atlas] } = await preview();
  expect(facts).toMatchObject({
    people: [{ name: "BEN", place: "the left column" }, {
      name: "ADA",
      wardrobe: "ADA's Oilskin",
      place: "the right column",
    }],
    left_out_unlocked: ["Cy"],
  });
  const places = [[0.25, 0.25], [0.75, 0.25], [0.75, 0.75]];
  expect(await Promise.all(places.map(([x, y]) => colourAt(atlas, x, y)))).toEqual([BLUE, RED, GREEN]);

  await importColour(studio, FACE, GREEN);
  expect((await preview()).facts.atlas).toBe(facts.atlas);
  await studio.call("lock_reference_set", { owner: "Ada" });
  expect((await preview()).facts.atlas).not.toBe(facts.atlas);
  await Deno.remove(join(studio.projectFolder, "cache"), { recursive: true });
  expect((await studio.view("view_image", { image: facts.atlas })).images).toEqual([atlas]);
});

Deno.test("a crowd stands in two rows, each person where the Atlas says", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const looks = ["Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy"];
  for (const name of looks) {
    await studio.call("create_entity", { kind: "character", name });
    await lockColour(studio, name, name === "Hal" ? RED : BLUE, "face");
  }
  const { facts, images } = await studio.view("preview_atlas", { looks, size: 256 });
  expect(facts.people[5]).toEqual({ name: "Hal", place: "the second column from the left in the lower half" });
  expect([await colourAt(images[0], 3 / 8, 0.75), await colourAt(images[0], 3 / 8, 0.25)]).toEqual([RED, BLUE]);
});

Deno.test("a voice comes from a file or a Take's Line, and is sent once locked", async () => {
  await using studio = await startArtDepartment();
  const { call, fail } = studio;
  const voices = async () => (await call("get_shot", { shot: "1A.1" })).slots.audios.map(({ id }: Json) => id);
  await lockCharacters(studio);
  const path = studio.folder.join("ada.flac");
  await ffmpeg(["-f", "lavfi", "-i", "sine=r=8000:d=20", path]);

  expect((await call("import_voice_clip", { owner: "Ada", path })).warnings[0]).toContain("first 15 s");
  const clip = await call("import_voice_clip", { owner: "Ada", path, start: 2, end: 5.5 });
  expect([clip.seconds, await voices()]).toEqual([3.5, []]);
  await call(clip.lock.tool, clip.lock.arguments);
  expect(await voices()).toEqual([clip.version]);
  expect((await fail("view_image", { image: clip.version })).message).toContain("a voice clip");

  await renderTakes(studio, { shots: ["1A.1"] });
  const line = (await call("get_script", { scene: "1" })).lines.at(-1).id;
  expect((await fail("import_voice_clip", { owner: "Ada", take: "1A-1", line })).message).toContain("spoken by BEN");
  expect((await fail("import_voice_clip", { take: "1A-1" })).valid).toContain(line);
  const { reference_set } = await call("import_voice_clip", { take: "1A-1", line });
  expect(await setOf(studio, reference_set))
    .toMatchObject({
      name: "BEN's voice",
      tiles: [{ versions: [{ provenance: { kind: "take", take: "1A-1", line } }] }],
    });

  const playlist = await studio.folder.write("list.m3u8", "#EXTM3U\n#EXTINF:20,\nada.flac\n");
  expect((await fail("import_voice_clip", { owner: "Ada", path: playlist })).kind).toBe("invalid_input");
  expect((await fail("import_voice_clip", { owner: "Ada", path, start: 30 })).kind).toBe("invalid_input");
});

Deno.test("only the filmmaker edits a Board, and an agent can view its Panels", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const shot = "1A.1";
  const captions = (board: Json): string[] => board.panels.map(({ caption }: Json) => caption);
  const sketch = await studio.folder.write("sketch.png", await redThenBlue().ensureAlpha(0).png().toBuffer());
  const { panel } = await studio.filmmaker("add_panel", { shot, path: sketch, caption: "wide" });
  const board = await studio.filmmaker("add_panel", {
    shot,
    path: await colourFile(studio, RED),
    caption: "door",
    position: 1,
  });
  expect(captions(board)).toEqual(["door", "wide"]);
  expect(captions(await studio.filmmaker("update_panel", { panel, caption: "wider", position: 1 }))).toEqual([
    "wider",
    "door",
  ]);

  expect((await studio.call("get_shot", { shot })).panels).toEqual([panel, board.panel]);
  const { facts, images } = await studio.view("view_image", { image: panel });
  expect([facts.caption, await colourAt(images[0], 0.5, 0.5)]).toEqual(["wider", [255, 255, 255]]);
  expect((await studio.call("generate_keyframe", { shot, anchor: "start", references: [panel] })).references).toEqual([
    panel,
  ]);
  await expect(studio.raw("remove_panel", { panel })).rejects.toThrow("no tool");

  await studio.filmmaker("remove_panel", { panel });
  expect(captions(await studio.filmmaker("get_board", { shot }))).toEqual(["door"]);
});
