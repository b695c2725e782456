import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { codes, FERRY, lineIds, picture, startFerry } from "./ferry.ts";

Deno.test("a Character is cast in their own Look and Wardrobe item, and stays cast while framed", async () => {
  await using studio = await startFerry();
  for (const parent of ["Ben", "Ada"]) {
    await studio.call("create_entity", {
      kind: "look",
      name: "Soaked",
      parent,
      identity: { hair: `wet hair of ${parent}` },
    });
  }
  await studio.call("create_entity", { kind: "wardrobe_item", name: "Oilskin", parent: "Ada" });

  const result = await studio.call("set_cast", {
    scene: "1",
    cast: [{ character: "ada", look: "soaked", wardrobe_item: "oilskin" }],
  });
  expect(result).toMatchObject({
    cast: [{ name: "ADA", look_name: "Soaked", wardrobe_name: "Oilskin" }, { name: "BEN" }],
    removed: ["RADIO"],
    kept_in_frame: ["BEN"],
  });
  expect((await studio.call("get_shot", { shot: "1A.1" })).prompt).toContain("wet hair of Ada, wearing Oilskin");

  const { cast } = await studio.call("set_cast", { scene: "1", cast: [{ character: "Ada", wardrobe_item: null }] });
  expect(cast[0]).toEqual({
    character: expect.any(String),
    name: "ADA",
    look: expect.any(String),
    look_name: "Soaked",
  });
  expect(await studio.fail("set_cast", { scene: "1", cast: [{ character: "Ben", wardrobe_item: "Oilskin" }] }))
    .toMatchObject({ kind: "not_found", message: expect.stringContaining("Wardrobe item of BEN") });
  expect((await studio.fail("set_cast", { scene: "1", cast: [{ character: "Ben" }, { character: "BEN" }] })).message)
    .toContain("twice");
});

Deno.test("Setups keep their labels through reordering, and a deleted label is never given again", async () => {
  await using studio = await startStudio({ script: FERRY });
  for (let count = 0; count < 9; count++) await studio.call("add_setup", { scene: "1" });
  await studio.call("update_setup", { setup: "1j", position: 1 });
  await studio.call("delete_coverage", { setups: ["1C", "1D", "1E", "1F", "1G", "1H"] });

  expect(await studio.call("add_setup", { scene: "1", position: 2 })).toMatchObject({ label: "1K", position: 2 });
  const { setups } = await studio.call("get_coverage", { scene: "1" });
  expect(setups.map((setup: Json) => setup.label)).toEqual(["1J", "1K", "1A", "1B"]);
});

Deno.test("a Setup refuses an unknown angle and Atlas groups that do not fit its subjects", async () => {
  await using studio = await startFerry();
  const fail = (changes: object) => studio.fail("update_setup", { setup: "1A", framing: "Lost", ...changes });

  expect(await fail({ angle: "door" })).toMatchObject({ kind: "not_found", valid: ["main"] });
  expect((await fail({ atlas_groups: [["Ada", "Radio"]] })).message).toContain(
    "RADIO is in atlas_groups but not in frame",
  );
  expect((await fail({ atlas_groups: [["Ada"], ["Ada"]] })).message).toContain("twice");
  expect((await fail({ subjects: ["Wheelhouse"] })).message).toMatch(/Character|Prop/);
  expect((await studio.call("get_coverage", { scene: "1" })).setups[0].framing).not.toBe("Lost");
});

Deno.test("Lines from two Scenes or out of order are refused and change nothing", async () => {
  await using studio = await startFerry();
  const [lines, others] = [await lineIds(studio), await lineIds(studio, "2")];
  const before = await studio.call("get_coverage", { scene: "1" });

  expect(await studio.fail("add_shot", { setup: "1A", first_line: lines[0], last_line: others[0] }))
    .toMatchObject({ kind: "invalid_input", message: expect.stringContaining(`${others[0]} is in Scene 2`) });
  expect((await studio.fail("update_shot", { shot: "1A.1", first_line: lines[3], last_line: lines[1] })).message)
    .toContain("out of order");
  expect((await studio.fail("update_shot", { shot: "1A.1", seconds: 0.01 })).message).toContain("one frame");
  expect((await studio.fail("add_shot", { setup: "1A", first_line: lines[0], slots: { pictures: ["Zed"] } })).kind)
    .toBe("not_found");
  expect(await studio.call("get_coverage", { scene: "1" })).toEqual(before);
  expect((await studio.call("add_shot", { setup: "1A", first_line: lines[0] })).label).toBe("1A.2");
});

Deno.test("a Shot is as long as its Lines unless set, and renders at the next length the model accepts", async () => {
  await using studio = await startFerry();
  const { lines } = await studio.call("get_script", { scene: "2" });
  const natural = lines[0].seconds + lines[1].seconds;
  expect(await studio.call("get_shot", { shot: "2A.1" }))
    .toMatchObject({ seconds: expect.closeTo(natural, 2), render_seconds: 5.167 });

  await studio.call("update_shot", { shot: "2A.1", seconds: 7.01 });
  expect(await studio.call("get_shot", { shot: "2A.1" })).toMatchObject({ seconds: 7, render_seconds: 7.292 });
  expect((await studio.call("update_shot", { shot: "2A.1", seconds: null })).seconds).toBeCloseTo(natural, 2);
});

Deno.test("a Shot drafted over the limit is flagged, and its own fix splits it to fit", async () => {
  await using studio = await startFerry();
  const lines = await lineIds(studio);
  const long = await studio.call("update_shot", { shot: "1A.1", seconds: 36, action: "Handheld." });
  expect(long).toMatchObject({
    too_long: true,
    refusals: [{ message: expect.stringContaining("36 s and the limit is 15 s") }],
  });

  const { shots } = await studio.call(long.refusals[0].fix.tool, long.refusals[0].fix.arguments);
  expect(shots.map((shot: Json) => shot.label)).toEqual(["1A.1", "1A.2", "1A.3"]);
  expect(shots.flatMap((shot: Json) => shot.line_ids)).toEqual(lines);
  expect(shots.reduce((sum: number, shot: Json) => sum + shot.seconds, 0)).toBeCloseTo(36, 2);
  const last = await studio.call("get_shot", { shot: "1A.3", allow_unlocked: true });
  expect([last.action, codes(last.refusals)]).toEqual(["Handheld.", []]);
});

Deno.test("splitting at a Line moves the end Keyframe to the last part, in one undo step", async () => {
  await using studio = await startFerry();
  const lines = await lineIds(studio);
  for (const anchor of ["start", "end"]) {
    await studio.call("import_keyframe", { shot: "1A.1", anchor, path: await picture(studio, anchor) });
  }
  const anchors = async (shot: string) =>
    (await studio.call("get_shot", { shot })).keyframes.map((k: Json) => k.anchor);

  expect(await studio.fail("split_shot", { shot: "1A.1", at_line: lines[0] })).toMatchObject({ valid: lines.slice(1) });
  expect((await studio.call("split_shot", { shot: "1A.1" })).undo_label).toBeUndefined();
  expect((await studio.call("split_shot", { shot: "1A.1", at_line: lines[4] })).shots)
    .toMatchObject([{ line_ids: lines.slice(0, 4) }, { line_ids: [lines[4]] }]);
  expect([await anchors("1A.1"), await anchors("1A.2")]).toEqual([["start"], ["end"]]);
  expect((await studio.fail("split_shot", { shot: "1A.2", at_line: lines[4] })).message).toContain("update_lines");

  await studio.call("undo");
  expect(await anchors("1A.1")).toEqual(["start", "end"]);
});

Deno.test("deleting says what it uncovers, and deletes nothing if one name is wrong", async () => {
  await using studio = await startFerry();
  expect((await studio.fail("delete_coverage", { shots: ["1A.1", "9Z.9"] })).kind).toBe("not_found");
  expect((await studio.fail("delete_coverage")).kind).toBe("invalid_input");

  expect(await studio.call("delete_coverage", { shots: ["1A.1"] }))
    .toMatchObject({ shots_deleted: 1, lines_uncovered: 5, undo_label: "Delete Shot 1A.1" });
  expect(await studio.call("get_coverage", { scene: "1" }))
    .toMatchObject({ setups: [{ shots: [] }], uncovered_line_ids: await lineIds(studio) });
});

Deno.test("a very long Scene's coverage comes in pages that together hold every Shot once", async () => {
  const speeches = Array.from(
    { length: 700 },
    (_, n) => `${n % 2 ? "ADA" : "BEN"}\n${"On and on it goes. ".repeat(4)}`,
  );
  await using studio = await startStudio({ script: `INT. HALL - DAY\n\n${speeches.join("\n\n")}\n` });
  const { shots_added } = await studio.call("plan_coverage");

  const labels: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await studio.call("get_coverage", { scene: "1", cursor });
    expect(JSON.stringify(page).length).toBeLessThan(30_000);
    labels.push(...page.setups.flatMap((setup: Json) => setup.shots.map((shot: Json) => shot.label)));
    cursor = page.next_cursor;
  } while (cursor);
  expect([labels.length, new Set(labels).size]).toEqual([shots_added, shots_added]);
});
