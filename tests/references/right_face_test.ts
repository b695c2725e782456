import { expect } from "expect";
import { ffmpeg } from "../../media/ffmpeg.ts";
import { BLUE, GREEN, RED } from "../image/pictures.ts";
import { type Crew, finishJobs, startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { colourFile, coloursSent, importColour, lockColour, setOf, startArtDepartment } from "./art_department.ts";

const [FACE, FULL] = ["face", "full"].map((tile) => ({ owner: "Ada", tile }));
const TWO_ADAS = `${TWO_HANDER}\nINT. KITCHEN - NIGHT\n\nCHILD\nDon't go.\n`;

async function importVoice({ call, folder }: Crew, owner: string, pitch: number): Promise<Json> {
  const path = folder.join(`${owner}-${pitch}.wav`);
  await ffmpeg(["-f", "lavfi", "-i", `sine=${pitch}:d=2`, path]);
  return await call("import_voice_clip", { owner, path });
}

async function currents(crew: Crew, owner: string): Promise<(string | undefined)[]> {
  return (await setOf(crew, owner)).tiles.map(({ current }: Json) => current);
}

Deno.test("a face that was rolled back is not locked again, nor used for a new Look", async () => {
  await using studio = await startArtDepartment();
  const { call } = studio;
  const kept = await lockColour(studio, "Ada", RED, "face");
  const rejected = [await importColour(studio, FACE, BLUE), await lockColour(studio, "Ada", BLUE, "full")];

  await call("roll_back_reference_set", { owner: "Ada" });
  expect([await currents(studio, "Ada"), (await setOf(studio, "Ada")).state]).toEqual([[kept, undefined], "locked"]);
  expect(await call("lock_reference_set", { all: true })).toMatchObject({ locked: 0 });
  await call("create_entity", { kind: "look", name: "Wet", parent: "Ada" });
  await finishJobs(studio, (await call("generate_tile", { owner: "Ada (Wet)", tile: "face" })).job_ids);
  expect(await coloursSent(studio.host)).toEqual([RED]);

  await call("roll_back_reference_set", { owner: "Ada", snapshot: 2 });
  expect(await currents(studio, "Ada")).toEqual(rejected);
  await call("update_reference_set", { owner: "Ada", remove_tiles: ["face"], add_tiles: ["face"] });
  await call("roll_back_reference_set", { owner: "Ada", snapshot: 1 });
  expect(await setOf(studio, "Ada")).toMatchObject({
    state: "locked",
    tiles: [{ name: "face", current: kept }, { name: "full" }, { name: "face (later)" }],
  });

  // Unlike a choice, a rollback does not stand in the way of the next picture.
  await finishJobs(studio, (await call("generate_tile", FACE)).job_ids);
  expect((await setOf(studio, "Ada")).state).toBe("changed");
});

Deno.test("locking all locks voices, the call sheet asks for it, and a voice that was rolled back stays so", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const { call } = studio;
  const heard = async () => (await call("get_shot", { shot: "1B.1" })).slots.audios.map(({ id }: Json) => id);
  for (const owner of ["Ada", "Ben"]) await lockColour(studio, owner, RED, "face");
  await lockColour(studio, "Kitchen", RED);

  const { version } = await importVoice(studio, "Ada", 220);
  expect((await call("get_status")).next).toContainEqual(expect.objectContaining({ tool: "lock_reference_set" }));
  const all = await call("lock_reference_set", { all: true });
  expect([all.locks[0].name, all.warnings, await heard()]).toEqual(["ADA's voice", undefined, [version]]);

  const { reference_set } = await importVoice(studio, "Ada", 440);
  expect(await call("lock_reference_set", { scenes: ["1"] })).toMatchObject({ locked: 1 });
  await call("roll_back_reference_set", { reference_set });
  await call("lock_reference_set", { all: true });
  expect(await heard()).toEqual([version]);
});

Deno.test("a queued picture does not replace a photo imported after it, and one queued later does", async () => {
  await using studio = await startArtDepartment();
  const { call } = studio;
  await call("control_queue", { action: "pause" });
  await call("generate_tile", FACE);
  const { version: photo, warnings } = await call("import_tile_image", {
    ...FACE,
    path: await colourFile(studio, GREEN, 300, 300),
  });
  expect(warnings).toEqual([expect.stringContaining("without replacing this one")]);
  expect((await call("generate_tile", FULL)).tiles[0].from).toBe(photo);
  await call("control_queue", { action: "resume" });
  await finishJobs(studio);
  expect((await setOf(studio, "Ada")).tiles[0]).toMatchObject({ current: photo, versions: [{}, {}] });

  await finishJobs(studio, (await call("generate_tile", FACE)).job_ids);
  const { current, versions } = (await setOf(studio, "Ada")).tiles[0];
  expect(current).toBe(versions[2].id);
});

Deno.test("locking warns of a Tile that was made from another face, until it is made again", async () => {
  await using studio = await startArtDepartment();
  const { call } = studio;
  const make = async (tool: string, args: object) => await finishJobs(studio, (await call(tool, args)).job_ids);
  const lock = async () => (await call("lock_reference_set", { owner: "Ada" })).warnings;
  const another = [expect.stringContaining('"full" of ADA was not made from the current "face"')];

  await make("generate_tile", { owner: "Ada" });
  expect(await lock()).toBeUndefined();
  await importColour(studio, FACE, RED);
  expect(await lock()).toEqual(another);
  await make("edit_tile", { ...FULL, instruction: "Add a hat" });
  expect(await lock()).toEqual(another);
  await make("generate_tile", FULL);
  expect(await lock()).toBeUndefined();
  await make("generate_tile", { ...FULL, references: [] });
  expect(await lock()).toEqual(another);
  await importColour(studio, FULL, BLUE);
  expect(await lock()).toBeUndefined();
});

Deno.test("merging a Look into Default changes neither the words nor the pictures of Default's Scenes", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const { call } = studio;
  const sent = async () => {
    const { prompt, slots } = await call("get_shot", { shot: "1B.1" });
    return { prompt, slots };
  };
  await call("update_entity", { entity: "Ada", identity: { age: "60" } });
  await lockColour(studio, "Ada", RED, "face");
  await call("create_entity", { kind: "look", name: "Young", parent: "Ada", identity: { age: "8", marks: "a scar" } });
  await lockColour(studio, "Ada (Young)", BLUE, "full");
  const before = await sent();

  const { warnings } = await call("merge_entities", { entities: ["Ada (Young)"], into: "Ada (Default)" });
  await call("lock_reference_set", { all: true });
  expect(await sent()).toEqual(before);
  expect(warnings).toEqual([expect.stringContaining('age "8", marks "a scar"'), expect.stringContaining("are kept")]);
  expect((await setOf(studio, "Ada")).tiles[1].versions).toHaveLength(1);
});

Deno.test("a child merged into an old woman with no pictures stays a child, and lends her neither face nor voice", async () => {
  await using studio = await startFilm("planned", { script: TWO_ADAS, renderers: [] });
  const { call } = studio;
  const child = { age: "Eight", hair: "red pigtails" };
  await call("update_entity", { entity: "Ada", description: "a woman of seventy" });
  await call("update_entity", { entity: "Child", identity: child });
  await lockColour(studio, "Child", RED, "face");
  await importVoice(studio, "Child", 880);
  await call("lock_reference_set", { all: true });

  const { looks, voice_set, warnings } = await call("merge_entities", { entities: ["Child"], into: "Ada" });
  expect(looks.map((look: Json) => [look.effective_identity, look.reference_set.state])).toEqual([
    [{ description: "a woman of seventy" }, "empty"],
    [child, "locked"],
  ]);
  expect([voice_set.state, looks[1].voice_set.state, warnings.length]).toEqual(["empty", "locked", 1]);
  expect((await call("get_reference_sets")).sets.filter(({ kind }: Json) => kind === "voice"))
    .toMatchObject([{ id: looks[1].voice_set.id }]);
  expect(JSON.stringify(await call("get_shot", { shot: "2A.1" }))).not.toContain("seventy");

  const cleared = await call("update_entity", { entity: looks[1].id, description: "" });
  expect(cleared.effective_identity.description).toBe("a woman of seventy");
});

Deno.test("a Prop added after the coverage says that no Shot gets it, and its fix sends it", async () => {
  await using studio = await startFilm("locked", { renderers: [] });
  const { call } = studio;
  const unsent = [expect.stringContaining("names kettle, but no Shot there is sent its picture")];
  expect((await call("create_entity", { kind: "prop", name: "kettle" })).warnings).toEqual(unsent);
  const version = await importColour(studio, { owner: "kettle" }, RED);
  expect((await call("lock_reference_set", { owner: "kettle" })).warnings).toEqual(unsent);

  const { tool, arguments: args } = (await studio.window("get_references_page", { entity: "kettle" })).unframed.remedy
    .call;
  expect(await studio.window(tool, args)).toMatchObject({ setups: ["1A"] });
  expect((await call("get_shot", { shot: "1A.1" })).slots.pictures).toContainEqual(
    expect.objectContaining({ id: version }),
  );
  expect((await studio.window("get_references_page", { entity: "kettle" })).unframed).toBeUndefined();
  expect((await call("create_entity", { kind: "prop", name: "lamp" })).warnings).toEqual([
    expect.stringContaining("No Setup frames it yet"),
  ]);
});
