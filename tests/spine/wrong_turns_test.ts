import { expect } from "expect";
import {
  finishJobs,
  importFace,
  lockCharacters,
  lockFace,
  planFilm,
  renderTakes,
  TWO_HANDER,
} from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";
import { plainPicture, startQuickStudio } from "../support/whole_film.ts";

const TWO_SCENES = `${TWO_HANDER}\nINT. KITCHEN - DAY\n\nAda waits.\n\nADA\nWell?\n\nBEN\nFound it.\n`;

async function lockedFilm(script = TWO_HANDER): Promise<TestStudio> {
  const studio = await startQuickStudio();
  await planFilm(studio, script);
  await lockCharacters(studio);
  return studio;
}

async function suggested({ call }: TestStudio, tool: string): Promise<Json> {
  return (await call("get_status")).optional?.find((step: Json) => step.tool === tool);
}

Deno.test("a re-roll that a circled Take keeps out of the Cut is pointed out until it is pinned", async () => {
  await using studio = await lockedFilm();
  await studio.call("import_tile_image", { owner: "Kitchen", path: await plainPicture(studio.folder, "#202040") });
  await studio.call("lock_reference_set", { all: true });
  const { takes } = await renderTakes(studio);
  await studio.call("mark_takes", { takes, circled: true });
  await studio.call("update_shot", { shot: "1C.1", action: "He shivers." });

  const { warnings } = await studio.call("reroll_takes", { scene: "1" });
  await finishJobs(studio);

  expect(warnings.slice(0, 2)).toEqual([
    expect.stringContaining("still played: 1C-1."),
    expect.stringContaining("1C.1: Several speakers"),
  ]);
  expect((await studio.call("get_status")).next[0].why).toContain("still plays 1 stale Take");
  expect((await suggested(studio, "view_take")).arguments).toEqual({ takes: ["1C-2"] });
  expect((await studio.call("get_animatic")).scenes).toMatchObject([{ takes, stale_takes: ["1C-1"] }]);
  expect((await studio.call("promote_takes", { takes: ["1A-1", "1C-2"], dry_run: true })).not_in_cut).toEqual(["1C-2"]);

  await studio.call("mark_takes", { takes: ["1C-2"], pinned: true });
  expect(await suggested(studio, "view_take")).toBeUndefined();
  expect((await studio.call("get_status")).next[0].why).not.toContain("stale");
});

Deno.test("a suggested call names as many Takes as its reason counts, and a warning's fix fits its Shots", async () => {
  await using studio = await lockedFilm(TWO_SCENES);

  const { takes, warnings } = await renderTakes(studio);
  await studio.call("mark_takes", { takes, circled: true });

  expect(takes).toHaveLength(6);
  expect(await suggested(studio, "promote_takes"))
    .toMatchObject({ why: expect.stringMatching(/^6 approved/), arguments: { takes } });
  const byScene = warnings.filter(({ code }: Json) => code === "several_speakers")
    .map(({ fix, shots }: Json) => [fix.arguments.scene, [...new Set(shots.map((shot: string) => shot[0]))]]);
  expect(byScene).toEqual([["scene_1", ["1"]], ["scene_2", ["2"]]]);
});

Deno.test("with no scene, get_animatic gives each Scene's length and gaps", async () => {
  await using studio = await lockedFilm(TWO_SCENES);
  await renderTakes(studio, { shots: ["2B.1"] });

  const { seconds, scenes } = await studio.call("get_animatic");

  expect(scenes).toMatchObject([{ scene: "1", takes: [], gaps: 3 }, { scene: "2", takes: ["2B-1"], gaps: 2 }]);
  expect(scenes[1].seconds).toBe((await studio.call("get_animatic", { scene: "2" })).seconds);
  expect(seconds).toBeCloseTo(scenes[0].seconds + scenes[1].seconds, 2);
});

Deno.test("the call sheet asks for a style and descriptions before pictures, and a look before a lock", async () => {
  await using studio = await startQuickStudio({ script: TWO_HANDER });
  expect(await suggested(studio, "update_project")).toMatchObject({ needs: ["style"] });
  expect((await suggested(studio, "list_entities")).why).toMatch(/^3 Reference sets/);

  await importFace(studio, "Ben");
  const look = await suggested(studio, "view_image");

  expect((await studio.view(look.tool, look.arguments)).facts.shows).toEqual([
    "BEN face: version_1",
    "BEN full: empty",
  ]);
  expect(await suggested(studio, "update_project")).toBeUndefined();
});

Deno.test("view_image takes an owner's name, and shows every set of a film a sheet at a time", async () => {
  const crowd = ["CY", "DEE", "ED", "FAY", "GUS"].map((name) => `\n${name}\nHello.\n`).join("");
  await using studio = await startQuickStudio({ script: TWO_SCENES + crowd });
  await lockFace(studio, "Ada");

  const first = await studio.view("view_image", { all: true });
  const second = await studio.view("view_image", { all: true, cursor: first.facts.next_cursor });

  expect(new Set([...first.facts.shows, ...second.facts.shows]).size).toBe(7 * 2 + 2);
  expect(second.facts.next_cursor).toBeUndefined();
  expect((await studio.view("view_image", { image: "ada" })).facts.name).toBe("ADA: Lock 1");
  expect((await studio.view("view_image", { image: "Kitchen" })).facts.shows)
    .toEqual(["KITCHEN (Night) main: empty", "KITCHEN (Day) main: empty"]);
  expect((await studio.fail("view_image", {})).message).toBe("Give one of image, owners, scenes, all, keyframes.");
});

Deno.test("the fixes for a tagged Prop frame it and lock it, and keep the tag", async () => {
  await using studio = await lockedFilm();
  const { note } = await studio.call("create_entity", { kind: "prop", name: "Kettle" });
  await studio.call("import_tile_image", { owner: "Kettle", path: await plainPicture(studio.folder, "#808080") });
  await studio.call("update_shot", { shot: "1B.1", action: "She lifts @{kettle}." });

  for (const tool of ["update_setup", "lock_reference_set"]) {
    const { refusals: [{ fix }] } = await studio.call("get_shot", { shot: "1B.1" });
    expect(fix.tool).toBe(tool);
    await studio.call(fix.tool, fix.arguments);
  }

  const { refusals, slots, action } = await studio.call("get_shot", { shot: "1B.1" });
  expect(note).toContain("update_setup");
  expect([refusals, action]).toEqual([[], "She lifts @{kettle}."]);
  expect(slots.pictures.map(({ name }: Json) => name)).toEqual(["ADA/face", "Kettle/main"]);
});

Deno.test("editing a face says that the full-length picture does not follow", async () => {
  await using studio = await lockedFilm();
  await studio.call("import_tile_image", {
    owner: "Ben",
    tile: "full",
    path: await plainPicture(studio.folder, "#808080"),
  });
  const edit = (tile: string) => studio.call("edit_tile", { owner: "Ben", tile, instruction: "Add a scar" });

  expect((await edit("face")).warnings).toEqual([expect.stringContaining("does not change full")]);
  expect((await edit("full")).warnings).toBeUndefined();
});

Deno.test("a label of the wrong kind, or a field at the wrong depth, is told where it belongs", async () => {
  await using studio = await startQuickStudio({ script: TWO_HANDER });
  const { scenes: [{ setups }] } = await studio.call("plan_coverage", { style: "standard" });
  const refusal = async (tool: string, args: object) => (await studio.fail(tool, args)).message;

  expect(setups.map(({ first_shot }: Json) => first_shot)).toEqual(["1A.1", "1B.1", "1C.1"]);
  expect(await refusal("get_shot", { shot: "1b" })).toBe("1B is a Setup, and a Shot is needed. Its Shots: 1B.1.");
  expect(await refusal("view_take", { takes: ["1B.1"] })).toBe(
    "1B.1 is a Shot, and a Take is needed. It has no Take yet.",
  );
  expect(await refusal("update_entity", { entity: "Ada", age: "70" })).toContain("age goes inside identity.");
  expect(await refusal("update_lines", { line: "line_1" })).toContain("line goes inside lines.");
});
