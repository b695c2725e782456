import { expect } from "expect";
import * as fc from "fast-check";
import { BLUE, GREEN, RED } from "../image/pictures.ts";
import { renderTakes, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { colourFile, importColour, lockColour, setOf, startArtDepartment } from "./art_department.ts";

const FACE = { owner: "Ada", tile: "face" };

Deno.test("a new lock lists the Takes it makes stale, and rolling back clears them", async () => {
  await using studio = await startArtDepartment();
  await lockColour(studio, "Ada", RED, "face");
  await lockColour(studio, "Ben", BLUE, "face");
  await renderTakes(studio);

  expect(await studio.call("lock_reference_set", { owner: "Ada" })).toMatchObject({ snapshot: 1, stale_takes: [] });
  await importColour(studio, FACE, GREEN);
  expect(await studio.call("lock_reference_set", { owner: "Ada" })).toMatchObject({
    snapshot: 2,
    stale_takes: ["1A-1", "1B-1"],
  });
  expect(await studio.call("roll_back_reference_set", { owner: "Ada" })).toMatchObject({
    snapshot: 1,
    stale_takes: [],
  });
  expect(await studio.fail("roll_back_reference_set", { owner: "Ada", snapshot: 5 })).toMatchObject({
    valid: ["1", "2"],
  });
});

Deno.test("the chosen version stays current until another is imported or the choice is cleared", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const current = async () => (await setOf(studio, "Ada")).tiles[0].current;
  const choose = (version: string | null) =>
    studio.call("update_reference_set", { owner: "Ada", choose: [{ tile: "face", version }] });
  const [red, blue] = [await importColour(studio, FACE, RED), await importColour(studio, FACE, BLUE)];

  await choose(red);
  expect((await studio.call("lock_reference_set", { owner: "Ada" })).locks[0].tiles).toEqual({ face: red });
  await choose(null);
  expect(await current()).toBe(blue);
  await choose(red);
  expect((await studio.call("generate_tile", FACE)).warnings).toContainEqual(
    expect.stringContaining(`${red} is chosen`),
  );
  const green = await importColour(studio, FACE, GREEN);
  expect(await current()).toBe(green);
});

Deno.test("a Setup keeps its angle when the Tile is renamed", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const picture = async () => (await studio.call("get_shot", { shot: "1A.1" })).slots.pictures.at(-1);
  await studio.call("update_reference_set", { owner: "Kitchen", add_tiles: ["door"] });
  await importColour(studio, { owner: "Kitchen", tile: "main" }, RED);
  const door = await lockColour(studio, "Kitchen", BLUE, "door");
  await studio.call("update_setup", { setup: "1A", angle: "door" });

  await studio.call("update_reference_set", { owner: "Kitchen", rename_tiles: [{ tile: "door", name: "back door" }] });
  expect(await picture()).toEqual({ name: "KITCHEN/door", id: door });
  await studio.call("lock_reference_set", { owner: "Kitchen" });
  expect(await picture()).toEqual({ name: "KITCHEN/back door", id: door });
  await studio.call("roll_back_reference_set", { owner: "Kitchen" });
  expect(await picture()).toEqual({ name: "KITCHEN/door", id: door });
});

Deno.test("a long history is cut to fit a result, and can be paged in full", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const path = await colourFile(studio, RED, 8, 8);
  const { source_sheet } = await studio.call("import_source_sheet", { path, name: "a long name ".repeat(16) });
  for (let count = 0; count < 90; count++) await studio.filmmaker("import_tile_image", { ...FACE, source_sheet });

  const result = await studio.call("get_reference_sets", { owner: "Ada" });
  expect(JSON.stringify(result).length).toBeLessThan(30_000);
  expect(result.sets[0].tiles[0]).toMatchObject({ current: "version_90", more_versions: 78 });
  const first = await studio.call("get_reference_sets", FACE);
  const second = await studio.call("get_reference_sets", { ...FACE, cursor: first.next_cursor });
  const ids = [first, second].flatMap(({ sets }) => sets[0].tiles[0].versions.map(({ id }: Json) => id));
  expect(ids).toEqual(Array.from({ length: 90 }, (_, index) => `version_${index + 1}`));
});

Deno.test("any run of edits to references and Keyframes, undone, restores every read", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const path = await colourFile(studio, RED, 16, 9);
  const owner = fc.constantFrom("Ada", "Kitchen");
  const tile = fc.constantFrom("face", "main", "side");
  const anchor = { shot: fc.constant("1A.1"), anchor: fc.constantFrom("start", "end") };
  const one = <Value>(value: fc.Arbitrary<Value>) => value.map((each) => [each]);
  const call = (tool: string, args: Record<string, fc.Arbitrary<unknown>>) =>
    fc.tuple(fc.constant(tool), fc.record(args));
  const edit = fc.oneof(
    { weight: 3, arbitrary: call("import_tile_image", { owner, tile, path: fc.constant(path) }) },
    { weight: 3, arbitrary: call("lock_reference_set", { owner }) },
    call("roll_back_reference_set", { owner }),
    call("update_reference_set", { owner, notes: fc.string(), add_tiles: one(tile) }),
    call("update_reference_set", { owner, remove_tiles: one(tile) }),
    call("update_reference_set", { owner, rename_tiles: one(fc.record({ tile, name: tile })) }),
    call("import_keyframe", { ...anchor, path: fc.constant(path) }),
    call("remove_keyframe", anchor),
  );
  const reads = () =>
    Promise.all([
      studio.call("get_reference_sets", { owner: "Ada" }),
      studio.call("get_reference_sets", { owner: "Kitchen" }),
      studio.call("get_shot", { shot: "1A.1" }),
    ]);

  let undone = 0;
  const property = fc.asyncProperty(fc.array(edit, { minLength: 8, maxLength: 14 }), async (edits) => {
    const earlier = [];
    for (const [tool, args] of edits) {
      const before = await reads();
      const { structuredContent: result } = await studio.raw(tool, args);
      expect(result.error?.kind).not.toBe("internal");
      if (result.undo_label) earlier.push(before);
      else expect(await reads()).toEqual(before);
    }
    for (const before of earlier.toReversed()) {
      await studio.call("undo");
      expect(await reads()).toEqual(before);
      undone++;
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 8 });
  expect(undone).toBeGreaterThan(20);
});
