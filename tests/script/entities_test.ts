import { expect } from "expect";
import { lockFace, startFilm, TWO_HANDER } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";
import { textCard } from "../../media/image/mod.ts";
import { column, entityNames, importDraft, linesOf, sceneColumn } from "./drafts.ts";

const TWO_ADAS = `${TWO_HANDER}\nINT. OLD KITCHEN - NIGHT\n\nYOUNG ADA\nDon't go.\n`;

Deno.test("an Entity is created, updated, merged and brought back by undo, with a change event each time", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const eventsBefore = studio.events.length;
  const { id } = await studio.call("create_entity", { kind: "character", name: "Mrs Byron", identity: { age: "60" } });
  await studio.call("update_entity", { entity: "mrs. byron", identity: { hair: "grey" } });
  const duplicate = await studio.call("get_entity", { entity: id });

  expect(await studio.call("merge_entities", { entities: [id], into: "Ada" })).toMatchObject({
    aliases: ["Mrs Byron"],
    identity: { age: "60", hair: "grey" },
    looks: [{ default: true }],
    undo_label: "Merge Mrs Byron into ADA",
  });
  await studio.call("undo");
  expect(await studio.call("get_entity", { entity: "Mrs Byron" })).toEqual(duplicate);
  expect(studio.events.length - eventsBefore).toBe(4);
});

Deno.test("a Look lays its fields over its Character's, and an empty field gives way again", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  await studio.call("update_entity", { entity: "Ada", identity: { age: "60", hair: "grey" }, description: "tall" });
  const look = await studio.call("create_entity", {
    kind: "look",
    name: "Young",
    parent: "Ada",
    identity: { age: "20", hair: "red" },
  });
  expect(look.effective_identity).toEqual({ age: "20", hair: "red", description: "tall" });
  await studio.call("create_entity", { kind: "look", name: "Young", parent: "Ben" });

  expect(await studio.fail("get_entity", { entity: "young" })).toMatchObject({ valid: [look.id, expect.any(String)] });
  const changed = await studio.call("update_entity", { entity: "Ada (Young)", identity: { hair: "" } });
  expect(changed.effective_identity).toEqual({ age: "20", hair: "grey", description: "tall" });
});

Deno.test("list_entities says what each Entity still lacks", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  await studio.call("update_entity", { entity: "Ada", description: "tall" });
  await lockFace(studio, "Ada");
  expect(column((await studio.call("list_entities")).entities, "name", "lacks")).toEqual([
    ["ADA", ["voice"]],
    ["BEN", ["description", "lock", "voice"]],
    ["KITCHEN", ["description", "lock (Night)"]],
  ]);
});

Deno.test("a merge moves Lines, cast, Setups and slot tags, and the next import does not undo it", async () => {
  await using studio = await startFilm("planned", { script: TWO_ADAS });
  await lockFace(studio, "Young Ada");
  await studio.call("update_shot", { shot: "2A.1", action: "@{Young Ada} turns." });
  const kept = await studio.call("merge_entities", { entities: ["Young Ada"], into: "Ada" });
  await studio.call("merge_entities", { entities: ["Old Kitchen"], into: "Kitchen" });

  expect(kept).toMatchObject({ scenes: ["1", "2"], looks: [{ default: true, reference_set: { state: "locked" } }] });
  expect((await studio.call("get_shot", { shot: "2A.1" })).refusals ?? []).toEqual([]);
  expect((await importDraft(studio, TWO_ADAS.replace("go.", "go, Ben."))).revision.counts).toMatchObject({
    lines_changed: 1,
  });
  expect(await entityNames(studio, "character")).toEqual(["ADA", "BEN"]);
  expect(await sceneColumn(studio, "location")).toEqual(["KITCHEN", "KITCHEN"]);
  expect((await linesOf(studio, "2"))[0].characters).toEqual(["ADA"]);
});

Deno.test("when both Characters have a face, each Scene keeps the one it had", async () => {
  await using studio = await startStudio({ script: TWO_ADAS });
  for (const name of ["Ada", "Young Ada"]) await lockFace(studio, name);
  await studio.call("update_entity", { entity: "Young Ada", identity: { age: "12" } });
  const { looks } = await studio.call("merge_entities", { entities: ["Young Ada"], into: "Ada" });
  expect(column(looks, "effective_identity")).toEqual([{}, { age: "12" }]);
  expect(looks).toMatchObject([{ default: true }, { name: "YOUNG ADA", reference_set: { state: "locked" } }]);
  expect(await studio.call("get_entity", { entity: looks[1].id })).toMatchObject({ scenes: ["2"] });
});

Deno.test("merged Locations keep the pictures of both, and the survivor's lock", async () => {
  await using studio = await startStudio({ script: TWO_ADAS });
  const { bytes } = await textCard({ width: 256, height: 256, text: "room", format: "png" });
  const path = await studio.folder.write("room.png", bytes);
  for (const owner of ["Kitchen", "Old Kitchen"]) {
    await studio.call("import_tile_image", { owner, lighting: "Night", tile: "main", path });
    await studio.call("lock_reference_set", { owner, lighting: "Night" });
  }
  const merged = await studio.call("merge_entities", { entities: ["Old Kitchen"], into: "Kitchen" });
  expect(merged.reference_sets).toMatchObject([{ lighting: "Night", state: "changed" }]);
  expect(JSON.stringify(await studio.call("get_reference_sets", { owner: "Kitchen" }))).toContain("main (OLD KITCHEN)");
});

Deno.test("a renamed Character is still who the script's cue means", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  expect(await studio.call("update_entity", { entity: "Ada", name: "Ada Byron" })).toMatchObject({ aliases: ["ADA"] });
  expect(await importDraft(studio, TWO_HANDER)).toMatchObject({ characters: 2, revision: { lines: { changed: [] } } });
  expect(await studio.fail("update_entity", { entity: "Ben", name: "ada" })).toMatchObject({ kind: "conflict" });
});

Deno.test("a Prop or Character made from a Line is linked to every Line that shows it", async () => {
  const script =
    "INT. A - DAY\n\nA tin box. A stranger will wait.\n\nWILL\nMy tin box!\n\nWill shakes the Tin-Box.\n\nA boxer.";
  await using studio = await startStudio({ script });
  const ids = column(await linesOf(studio), "id");
  const prop = await studio.call("create_entity", { kind: "prop", name: "tin box", from_line: ids[0] });
  await studio.call("create_entity", { kind: "character", name: "The Caller", from_line: ids[0] });
  expect(prop.line_ids).toEqual([ids[0], ids[2]]);

  await importDraft(studio, script.replace("stranger", "woman"));
  const { scenes, lines } = await studio.call("get_script", { scene: "1" });
  expect(column(lines, "mentions")).toEqual([["tin box", "The Caller"], undefined, ["WILL", "tin box"], undefined]);
  expect(scenes[0].cast).toEqual(["WILL", "The Caller"]);
  await studio.call("delete_entity", { entity: "tin box" });
  expect((await linesOf(studio))[0].mentions).toEqual(["The Caller"]);
});

Deno.test("deleting something in use is refused with its uses, and any other delete can be undone", async () => {
  await using studio = await startFilm("planned");
  expect(await studio.fail("delete_entity", { entity: "Ada" }))
    .toMatchObject({
      kind: "refused",
      message: expect.stringMatching(/dialogue of Scene 1.*cast of Scene 1.*Setup 1A, 1B/),
    });
  for (const entity of ["Kitchen", "Ada (Default)"]) {
    expect(await studio.fail("delete_entity", { entity })).toMatchObject({ kind: "refused" });
  }

  await studio.call("create_entity", { kind: "character", name: "Cat" });
  await studio.call("create_entity", { kind: "wardrobe_item", name: "Collar", parent: "Cat" });
  await lockFace(studio, "Cat");
  const before = await studio.call("get_entity", { entity: "Cat" });
  await studio.call("delete_entity", { entity: "Cat" });
  expect(await entityNames(studio, "wardrobe_item")).toEqual([]);
  await studio.call("undo");
  expect(await studio.call("get_entity", { entity: "Cat" })).toEqual(before);
});

Deno.test("Location folders nest, but never inside themselves", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  await studio.call("create_entity", { kind: "location_folder", name: "Farm" });
  await studio.call("create_entity", { kind: "location_folder", name: "House", parent: "Farm" });
  await studio.call("update_entity", { entity: "Kitchen", folder: "House" });
  expect((await studio.fail("update_entity", { entity: "Farm", folder: "House" })).message).toContain("inside itself");

  const house = await studio.call("merge_entities", { entities: ["Farm"], into: "House" });
  expect([house.parent, column(house.contents, "name")]).toEqual([undefined, ["KITCHEN"]]);
});

Deno.test("a field or a merge that does not fit the kind is refused by name", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const refused: [string, object, RegExp][] = [
    ["update_entity", { entity: "Ada", ambience: "rain" }, /Character has no ambience/],
    ["create_entity", { kind: "look", name: "Wet" }, /Name them in parent/],
    ["create_entity", { kind: "character", name: "ada" }, /already means the Character ADA/],
    ["merge_entities", { entities: ["Kitchen"], into: "Ada" }, /Location KITCHEN.*a Character is needed/],
    ["get_entity", { entity: "Adda" }, /Valid: ADA, BEN, KITCHEN/],
  ];
  for (const [tool, args, message] of refused) expect((await studio.fail(tool, args)).message).toMatch(message);
});

Deno.test("a Character with very many Looks still fits in a result", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  await studio.call("update_entity", { entity: "Ada", description: "tall ".repeat(400) });
  for (let age = 10; age < 30; age++) {
    await studio.filmmaker("create_entity", { kind: "look", name: `${age}`, parent: "Ada" });
  }
  const ada = await studio.call("get_entity", { entity: "Ada" });
  expect(ada.looks).toHaveLength(21);
  expect(JSON.stringify(ada).length).toBeLessThan(30_000);
});
