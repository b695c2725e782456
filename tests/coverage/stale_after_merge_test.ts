import { expect } from "expect";
import { lockFace, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";
import { plainPicture } from "../support/whole_film.ts";

/** Staleness needs only frozen inputs, so one Take of each Shot is left waiting in a paused queue. */
async function startWithTakes(): Promise<TestStudio> {
  const studio = await startFilm("locked");
  await studio.call("import_tile_image", {
    owner: "Kitchen",
    lighting: "Night",
    path: await plainPicture(studio.folder, "#202040"),
  });
  await studio.call("lock_reference_set", { owner: "Kitchen", lighting: "Night" });
  await studio.call("update_shot", { shot: "1B.1", slots: { pictures: ["Ada"] } });
  await studio.call("update_setup", { setup: "1A", atlas_groups: [["Ada", "Ben"]] });
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { only_missing: true });
  return studio;
}

async function reasons({ call }: TestStudio): Promise<Record<string, string[]>> {
  const { takes } = await call("get_takes", { stale: true });
  return Object.fromEntries(
    takes.map(({ label, stale }: Json) => [label, stale.map((reason: Json) => reason.message)]),
  );
}

async function mergeIntoNew({ call }: TestStudio, kind: string, from: string, name: string): Promise<void> {
  await call("create_entity", { kind, name });
  await call("merge_entities", { entities: [from], into: name });
}

Deno.test("merges that change nothing a Take shows leave it fresh, and later changes still count", async () => {
  await using studio = await startWithTakes();
  await mergeIntoNew(studio, "character", "Ada", "Ada Byron");
  await mergeIntoNew(studio, "character", "Ada Byron", "Lady Lovelace");
  await mergeIntoNew(studio, "location", "Kitchen", "Galley");
  expect(await reasons(studio)).toEqual({});

  await lockFace(studio, "Lady Lovelace");
  const relocked = ["Lady Lovelace's Look: Lock 1 → 2"];
  expect(await reasons(studio)).toEqual({ "1A-1": relocked, "1B-1": relocked });
  const reference_set = (await studio.call("get_reference_sets", { owner: "Lady Lovelace" })).sets[0].id;
  expect(JSON.stringify(await studio.call("reroll_takes", { reference_set, dry_run: true }))).toContain("1B-1");
  await studio.call("mark_takes", { takes: ["1A-1", "1B-1"], accept_stale: true });
  await mergeIntoNew(studio, "character", "Lady Lovelace", "Augusta");
  expect(await reasons(studio)).toEqual({});
});

Deno.test("a merge that does change a Take says so by name, never by id", async () => {
  await using studio = await startWithTakes();
  await studio.call("merge_entities", { entities: ["Ben"], into: "Ada" });
  const merged = await reasons(studio);
  expect(merged["1A-1"]).toContain("BEN removed from the frame");
  expect(JSON.stringify(merged)).not.toMatch(/[a-z]_\d/);

  await studio.call("undo");
  expect(await reasons(studio)).toEqual({});
});

Deno.test("a Stale reason names what has since been deleted by its kind", async () => {
  await using studio = await startFilm("locked");
  await studio.call("create_entity", { kind: "prop", name: "Lantern" });
  await studio.call("update_setup", { setup: "1B", subjects: ["Ada", "Lantern"] });
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { shots: ["1B.1"] });
  for (const _ of ["the Setup", "the Prop"]) await studio.call("undo");

  expect(await reasons(studio)).toEqual({ "1B-1": ["(a deleted Prop) removed from the frame"] });
});
