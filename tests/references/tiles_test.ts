import { expect } from "expect";
import { BLUE, GREEN, RED } from "../image/pictures.ts";
import { finishJobs, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { coloursSent, importColour, lockColour, setOf, startArtDepartment } from "./art_department.ts";

const FACE = { owner: "Ada", tile: "face" };

const TWO_LIGHTINGS = `INT. KITCHEN - DAY

ADA
Morning.

RADIO (V.O.)
Rain later.

INT. KITCHEN - NIGHT

BEN
Evening.

EXT. KITCHEN - DAWN

Smoke rises.
`;

const provenanceOf = (tile: Json): Json => tile.versions.at(-1).provenance;

Deno.test("an agent generates, views, edits, locks and rolls back a face", async () => {
  await using studio = await startArtDepartment();
  const { call } = studio;
  const locked = async () => (await call("get_shot", { shot: "1B.1" })).slots.pictures.map(({ id }: Json) => id);

  await finishJobs(studio, (await call("generate_tile", { ...FACE, prompt: "A tired nurse", seed: 7 })).job_ids);
  const first = (await setOf(studio, "ada")).tiles[0].current;
  const { facts } = await studio.view("view_image", { image: first });
  expect(facts).toMatchObject({
    name: "ADA",
    tile: "face",
    provenance: { kind: "generated", prompt: "A tired nurse", seed: 7 },
  });
  expect(await call("lock_reference_set", { owner: "Ada" }))
    .toMatchObject({ snapshot: 1, locks: [{ skipped_tiles: ["full"] }], undo_label: "Lock ADA" });

  const scar = await importColour(studio, { owner: "Ben", tile: "face" }, RED);
  await call("edit_tile", { ...FACE, instruction: "Add the scar from Picture 2", references: [first, scar] });
  await finishJobs(studio);
  const edited = await setOf(studio, "Ada");
  expect(provenanceOf(edited.tiles[0])).toMatchObject({ kind: "edited", references: [first, scar] });
  expect([edited.state, await locked()]).toEqual(["changed", [first]]);

  await call("lock_reference_set", { reference_set: edited.id });
  expect(await locked()).toEqual([edited.tiles[0].current]);
  await call("roll_back_reference_set", { owner: "Ada", snapshot: 1 });
  expect(await locked()).toEqual([first]);

  const steps = studio.events.flatMap((event) => event.type === "change" && event.step ? [event.step.label] : []);
  expect(steps.slice(-2)).toEqual(["Lock ADA", "Roll ADA back to Lock 1"]);
  expect(JSON.stringify(studio.events)).toContain(edited.tiles[0].current);
});

Deno.test("a film's references take three calls, and later Tiles keep the first one's likeness", async () => {
  await using studio = await startArtDepartment(TWO_LIGHTINGS);
  const { tiles, job_ids } = await studio.call("generate_tile", { all: true });
  expect(tiles).toEqual([
    { name: "ADA", tile: "face" },
    { name: "ADA", tile: "full", from: job_ids[0] },
    { name: "KITCHEN (Day)", tile: "main" },
    { name: "BEN", tile: "face" },
    { name: "BEN", tile: "full", from: job_ids[3] },
    { name: "KITCHEN (Night)", tile: "main", from: job_ids[2] },
    { name: "KITCHEN (Dawn)", tile: "main" },
  ]);
  expect(await studio.call("generate_tile", { all: true })).toMatchObject({ queued: 0 });
  await finishJobs(studio);

  expect(await studio.call("lock_reference_set", { all: true })).toMatchObject({ locked: 5 });
  const [face, full] = (await setOf(studio, "Ada")).tiles;
  expect(provenanceOf(full).references).toEqual([face.current]);
  expect((await studio.call("queue_take", { only_missing: true, dry_run: true })).refused ?? []).toEqual([]);
  const again = await studio.call("lock_reference_set", { all: true });
  expect([again.locked, again.unchanged, again.undo_label]).toEqual([0, 5, undefined]);
});

Deno.test("default prompts hold the identity, the Lighting and the style, and a dry run queues nothing", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const { call } = studio;
  const prompt = async (args: object) => (await call("generate_tile", { ...args, dry_run: true })).tiles[0].prompt;
  await call("update_project", { style: "1970s film stock" });
  await call("update_entity", { entity: "Ada", identity: { age: "34", hair: "red", voice: "husky" } });
  await call("create_entity", { kind: "look", parent: "Ada", name: "Young", identity: { age: "9" } });
  await call("create_entity", {
    kind: "wardrobe_item",
    parent: "Ada",
    name: "Oilskin",
    description: "yellow, patched",
  });
  await call("create_entity", { kind: "prop", name: "KETTLE", description: "dented copper" });

  expect(await prompt(FACE)).toBe(
    "Head-and-shoulders portrait of one person, facing the camera at eye level, neutral expression, mouth closed. " +
      "Aged 34, red hair. Plain mid-grey backdrop, soft even light, sharp focus. Style: 1970s film stock.",
  );
  expect(await prompt({ owner: "Kitchen" })).toMatch(/^A deserted interior, empty of people: kitchen\..*Night.*1970s/);
  expect(await prompt({ owner: "Oilskin" })).toMatch(/costume.*Oilskin\. Yellow, patched\./);
  expect(await prompt({ owner: "Kettle" })).toMatch(/single object.*kettle\. Dented copper\./);
  await importColour(studio, FACE, RED);
  expect(await prompt({ owner: "Young", tile: "face" })).toMatch(/^The same person as in Picture 1.*Aged 9, red hair/);
  expect((await call("get_queue")).jobs).toEqual([]);
});

Deno.test("a face is recast from words, unless a photograph of the person was imported", async () => {
  await using studio = await startArtDepartment();
  await importColour(studio, FACE, RED);
  await studio.call("generate_tile", { owner: "Ada" });
  await finishJobs(studio);
  expect(await coloursSent(studio.host)).toEqual([RED]);

  await studio.call("control_queue", { action: "pause" });
  const recast = await studio.call("generate_tile", { ...FACE, prompt: "Someone else" });
  expect(recast.tiles[0].from).toBeUndefined();
  expect(recast.warnings).toEqual([expect.stringContaining("generate again to match: full")]);
  const photograph = await importColour(studio, { owner: "Ben", tile: "full" }, BLUE);
  expect((await studio.call("generate_tile", { owner: "Ben", tile: "face" })).tiles[0].from).toBe(photograph);
});

Deno.test("each image model is sent its references in order, and refuses more than it takes", async () => {
  await using studio = await startArtDepartment();
  const references: string[] = [];
  for (const colour of [GREEN, RED, BLUE]) references.push(await importColour(studio, FACE, colour));
  const edit = (references: string[]) => ({ ...FACE, instruction: "Blend them", references });

  await finishJobs(studio, (await studio.call("edit_tile", edit(references))).job_ids);
  expect(await coloursSent(studio.host)).toEqual([GREEN, RED, BLUE]);
  const four = [...references.toReversed(), references[1]];
  expect((await studio.fail("edit_tile", edit(four))).message).toMatch(/at most 3 references and 4.*flux2-klein/);

  await studio.call("update_project", { image_model: "flux2-klein" });
  await finishJobs(studio, (await studio.call("edit_tile", edit(four))).job_ids);
  expect(await coloursSent(studio.host)).toEqual([BLUE, RED, GREEN, RED]);
  expect((await studio.fail("edit_tile", edit([...four, four[0]]))).message).toContain("at most 4 references");
  await studio.call("generate_tile", { owner: "Kitchen" });
  await finishJobs(studio);
  expect(provenanceOf((await setOf(studio, "Kitchen")).tiles[0]).model).toBe("flux2-klein");
});

Deno.test("a repeated request queues once, and a count takes consecutive seeds", async () => {
  await using studio = await startArtDepartment();
  const request = { ...FACE, seed: 40, count: 2, request_key: "faces" };
  expect(await studio.call("generate_tile", request)).toEqual(await studio.call("generate_tile", request));
  await finishJobs(studio);
  const { versions } = (await setOf(studio, "Ada")).tiles[0];
  expect(versions.map(({ provenance }: Json) => provenance.seed)).toEqual([40, 41]);
});

Deno.test("when a face fails, the figure that waited for it is not drawn as a stranger", async () => {
  await using studio = await startArtDepartment();
  studio.host.failJobs(undefined, { times: Infinity, message: "The sampler broke" });
  const { job_ids } = await studio.call("generate_tile", { owner: "Ada" });
  await studio.call("wait_for_jobs", { job_ids: [job_ids[1]], timeout_seconds: 120 });

  const [face, full] = (await setOf(studio, "Ada")).tiles;
  expect([face.failure, full.failure]).toEqual([
    expect.stringContaining("The sampler broke"),
    expect.stringContaining(job_ids[0]),
  ]);
  expect(studio.host.jobs.filter((job) => job.title.includes("full"))).toEqual([]);
});

Deno.test("a picture that arrives for a removed Tile is there when the removal is undone", async () => {
  await using studio = await startArtDepartment();
  const held = studio.host.hold();
  await studio.call("generate_tile", FACE);
  await studio.host.until(async () => (await studio.call("get_queue")).jobs[0].state === "running");
  await studio.call("update_reference_set", { owner: "Ada", remove_tiles: ["face"] });
  held.release();
  await finishJobs(studio);
  expect((await setOf(studio, "Ada")).tiles).toEqual([{ name: "full", versions: [] }]);

  await studio.call("undo");
  expect((await setOf(studio, "Ada")).tiles[0].versions).toHaveLength(1);
});

Deno.test("on a real host, rehearsal stand-ins count as missing and cannot be references", async () => {
  await using studio = await startFilm("planned");
  await lockColour(studio, "Ben", BLUE, "face");
  await studio.call("generate_tile", FACE);
  await finishJobs(studio);
  const [standIn] = (await setOf(studio, "Ada")).tiles[0].versions;
  expect(standIn.rehearsal).toBe(true);

  await using real = await startArtDepartment();
  await studio.app.changeSettings({ rehearsal: false, hosts: [{ url: real.host.url, api: "comfyui" }] });
  const refusal = await studio.fail("edit_tile", { ...FACE, instruction: "Smile" });
  expect(refusal).toMatchObject({ kind: "refused", message: expect.stringContaining("made in rehearsal") });
  const { tiles } = await studio.call("generate_tile", { owners: ["Ada", "Ben"], dry_run: true });
  expect(tiles.map(({ name, tile }: Json) => `${name} ${tile}`)).toEqual(["ADA face", "ADA full", "BEN full"]);
});

Deno.test("a call that cannot be right says how to mend it", async () => {
  await using studio = await startFilm("planned", { script: TWO_LIGHTINGS, renderers: [] });
  const mistakes: [string, object, string][] = [
    ["generate_tile", {}, "Give one of owner, owners, scenes, all."],
    ["generate_tile", { owner: "Kitchen" }, "Give lighting: Day, Night, Dawn."],
    ["generate_tile", { ...FACE, lighting: "Day" }, "Only a Location takes lighting"],
    ["generate_tile", { owner: "Ada", tile: "profile" }, "Valid: face, full."],
    ["generate_tile", { owner: "Ada", prompt: "A nurse" }, "Say which Tile of ADA: face, full."],
    ["generate_tile", { all: true, prompt: "A nurse" }, "for one Tile"],
    ["generate_tile", { owner: "set_character_1" }, "Use import_voice_clip"],
    ["generate_tile", { ...FACE, prompt: "  " }, "must not be empty"],
    ["edit_tile", { ...FACE, instruction: "Smile" }, "no version to edit yet"],
    ["edit_tile", { ...FACE, instruction: "Smile", references: ["version_9"] }, 'no image "version_9"'],
    ["lock_reference_set", { owner: "Ada" }, "no version to lock for ADA. Make one with generate_tile"],
    ["lock_reference_set", { reference_set: "set_look_99" }, "no Reference set"],
    ["roll_back_reference_set", { owner: "Ada" }, "no earlier Lock snapshot"],
    ["update_reference_set", { owner: "Ada", add_tiles: ["FACE"] }, 'already has a Tile "face"'],
    ["update_reference_set", { owner: "Ada", remove_tiles: ["face", "full"] }, "at least one Tile"],
    ["preview_atlas", { looks: ["Ada"] }, "lock_reference_set for ADA"],
  ];
  for (const [tool, args, advice] of mistakes) expect((await studio.fail(tool, args)).message).toContain(advice);
  expect((await studio.call("get_queue")).jobs).toEqual([]);
});
