import { expect } from "expect";
import { BLUE, GREEN, RED } from "../image/pictures.ts";
import { unpackRelease } from "../releases/release.ts";
import { finishJobs, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { colourFile, coloursSent, importColour, setOf, startArtDepartment } from "./art_department.ts";

type Caller = Pick<TestStudio, "call">;

const IN_AND_OUT = "EXT. HOUSE - DAY\n\nWind.\n\nINT. HOUSE - DAY\n\nDust.\n";
const NIGHT_THEN_DAY = "INT. HOUSE - NIGHT\n\nDark.\n\nINT. HOUSE - DAY\n\nDust.\n\nEXT. HOUSE - DAY\n\nWind.\n";
const [NIGHT, DAY] = ["Night", "Day"].map((lighting) => ({ owner: "House", lighting, setting: "interior" }));

async function placeSent({ call }: Caller, shot: string): Promise<string | undefined> {
  const { slots } = await call("get_shot", { shot });
  return slots.pictures?.find(({ name }: Json) => /HOUSE/.test(name))?.id;
}

async function angles({ call }: Caller, names: object): Promise<string[]> {
  return (await call("get_reference_sets", names)).sets[0].tiles.map(({ name }: Json) => name);
}

Deno.test("the inside and the outside of one place each get their own picture", async () => {
  await using studio = await startArtDepartment(IN_AND_OUT);
  const { call } = studio;
  expect((await call("generate_tile", { all: true, dry_run: true })).tiles).toMatchObject([
    { name: "HOUSE (exterior, Day)", prompt: expect.stringContaining("deserted exterior") },
    { name: "HOUSE (interior, Day)", prompt: expect.stringContaining("deserted interior") },
  ]);

  const inside = await importColour(studio, { owner: "House", setting: "interior" }, RED);
  await call("lock_reference_set", { all: true });
  expect([await placeSent(studio, "1A.1"), await placeSent(studio, "2A.1")]).toEqual([undefined, inside]);

  // A call that knows nothing of settings still works, and hears of the other set.
  const { warnings } = await call("generate_tile", { owner: "House", lighting: "Day", tile: "main" });
  expect(warnings).toContainEqual(expect.stringContaining('give setting: "interior"'));
  await finishJobs(studio);
  expect(await coloursSent(studio.host)).toEqual([]);
  await call("lock_reference_set", { all: true });
  const outside = (await setOf(studio, "House")).tiles[0].current;
  expect([await placeSent(studio, "1A.1"), await placeSent(studio, "2A.1")]).toEqual([outside, inside]);

  await call("update_scene", { scene: "1", omitted: true });
  expect(await placeSent(studio, "2A.1")).toBe(inside);
});

Deno.test("a locked outside is not sent to an inside that a new draft or a merge brings", async () => {
  await using studio = await startFilm("planned", {
    script: "EXT. HOUSE - DAY\n\nWind.\n\nINT. HOUSE HALL - DAY\n\nDust.\n",
    renderers: [],
  });
  const outside = await importColour(studio, { owner: "House" }, RED);
  const inside = await importColour(studio, { owner: "House Hall" }, BLUE);
  await studio.call("lock_reference_set", { all: true });
  await studio.call("merge_entities", { entities: ["House Hall"], into: "House" });
  const fileOf = async (id?: string) => (await studio.view("view_image", { image: id })).facts.provenance.name;
  expect(await placeSent(studio, "1A.1")).toBe(outside);
  expect(await fileOf(await placeSent(studio, "2A.1"))).toBe(await fileOf(inside));
  await studio.call("undo");

  const draft = "INT. HOUSE - DAY\n\nWind.\n\nINT. HOUSE HALL - DAY\n\nDust.\n";
  await studio.call("import_script", { path: await studio.folder.write("two.fountain", draft) });
  expect((await studio.call("get_reference_sets", { owner: "House" })).sets).toMatchObject([
    { setting: "interior", state: "empty" },
    { setting: "exterior", state: "locked" },
  ]);
});

Deno.test("a format 1 Project keeps its one picture until the other is added and locked", async () => {
  await using studio = await startStudio({ project: false, renderers: [] });
  const { call } = studio;
  await call("open_project", { path: unpackRelease("1.0.0-boathouse", studio.projectFolder) });
  const stale = async () => (await call("get_takes", { stale: true })).takes.map(({ label }: Json) => label);
  const [shared, staleBefore] = [await placeSent(studio, "1A.1"), await stale()];
  const inside = { owner: "Boathouse", setting: "interior" };

  expect(shared).toBeDefined();
  expect(await placeSent(studio, "2A.1")).toBe(shared);
  expect((await call("get_reference_sets", { owner: "Boathouse" })).sets).toMatchObject([
    { name: "BOATHOUSE (Day)", stands_in_for: "set_location_1_lighting_1_interior" },
  ]);
  expect((await call("get_status")).optional).toContainEqual(
    expect.objectContaining({ tool: "generate_tile", arguments: { owner: "set_location_1_lighting_1_interior" } }),
  );
  const missing = (await call("generate_tile", { all: true, dry_run: true })).tiles;
  expect(missing.filter(({ name }: Json) => /BOATHOUSE/.test(name))).toEqual([]);

  const own = await importColour(studio, inside, GREEN);
  expect([await placeSent(studio, "2A.1"), await stale()]).toEqual([shared, staleBefore]);
  const { stale_takes } = await call("lock_reference_set", inside);
  expect([await placeSent(studio, "1A.1"), await placeSent(studio, "2A.1")]).toEqual([shared, own]);
  expect(new Set(stale_takes.map((label: string) => label[0]))).toEqual(new Set(["2"]));

  await call("undo");
  expect([await placeSent(studio, "2A.1"), await stale()]).toEqual([shared, staleBefore]);
});

Deno.test("a place first drawn at Night is relit from a Day photo that comes later", async () => {
  await using studio = await startArtDepartment(NIGHT_THEN_DAY);
  const { call } = studio;
  const promptFor = async (args: object) => (await call("generate_tile", { ...args, dry_run: true })).tiles[0].prompt;
  await finishJobs(studio, (await call("generate_tile", NIGHT)).job_ids);

  const path = await colourFile(studio, BLUE, 300, 300);
  const { version: photo, source_sheet, warnings } = await call("import_tile_image", { ...DAY, path });
  expect(warnings).toEqual([expect.stringContaining("Drawn before this photo came: HOUSE (Night)")]);
  await finishJobs(studio, (await call("generate_tile", { ...NIGHT, tile: "main" })).job_ids);
  expect(await coloursSent(studio.host)).toEqual([BLUE]);

  for (const image of [photo, source_sheet]) {
    expect(await promptFor({ ...NIGHT, references: [image] })).toMatch(
      /^The same place .* same viewpoint .* new light/,
    );
  }
  const unknown = (await call("import_source_sheet", { path: await colourFile(studio, RED) })).source_sheet;
  expect(await promptFor({ ...NIGHT, references: [unknown] })).toMatch(/^The same place as in Picture 1\. /);
  expect(await promptFor({ ...DAY, setting: "exterior", references: [photo] })).toContain("seen from outside");
});

Deno.test("an angle is shared between Lightings, and rendered for those whose Setups name it", async () => {
  await using studio = await startArtDepartment(NIGHT_THEN_DAY);
  const { call } = studio;
  const missing = async () =>
    (await call("generate_tile", { all: true, dry_run: true })).tiles.map(({ name, tile }: Json) => `${name} ${tile}`);
  await call("update_reference_set", { ...NIGHT, add_tiles: ["door", "stairs"] });
  expect(await angles(studio, DAY)).toEqual(["main", "door", "stairs"]);
  expect(await angles(studio, { ...DAY, setting: "exterior" })).toEqual(["main"]);

  await importColour(studio, { ...NIGHT, tile: "door" }, RED);
  expect(await missing()).not.toContain("HOUSE (interior, Day) door");
  await call("update_setup", { setup: "2A", angle: "door" });
  expect(await missing()).toContain("HOUSE (interior, Day) door");
  await finishJobs(studio, (await call("generate_tile", { ...DAY, tile: "door" })).job_ids);
  expect(await coloursSent(studio.host)).toEqual([RED]);

  // Saying it again for each Lighting, as a caller once had to, does no harm.
  for (const place of [NIGHT, DAY]) {
    await call("update_reference_set", {
      ...place,
      add_tiles: ["window"],
      rename_tiles: [{ tile: "door", name: "back door" }],
      remove_tiles: ["stairs"],
    });
    for (const each of [NIGHT, DAY]) expect(await angles(studio, each)).toEqual(["main", "back door", "window"]);
  }
  const { warnings } = await call("update_reference_set", { ...NIGHT, remove_tiles: ["back door"] });
  expect(warnings).toEqual([expect.stringContaining("stays where it has pictures")]);
  expect(await angles(studio, NIGHT)).toEqual(["main", "window"]);
  expect((await call("get_reference_sets", DAY)).sets[0].tiles[1].current).toBeDefined();
});
