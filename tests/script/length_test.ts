import { expect } from "expect";
import { hummed } from "../sound/recordings.ts";
import { lockCharacters, renderTakes, TWO_HANDER, useTinyCanvas } from "../support/films.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { column, importDraft, linesOf, sceneColumn } from "./drafts.ts";

/** Speeches of 4.8 s and 4 s, then a second of action. */
const QUARREL = `INT. KITCHEN - NIGHT

ADA
You never once asked me what I wanted to do with it.

BEN ^
I asked you every single day for a whole year.

Silence.
`;

/** The Scene's length as the script shows it, and as the Cut plays it. */
async function lengths(studio: TestStudio): Promise<number[]> {
  return [...await sceneColumn(studio, "seconds"), (await studio.call("get_animatic", { scene: "1" })).seconds];
}

Deno.test("a Scene's length has its Performance's pauses in it", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const [, ada, ben] = column(await linesOf(studio), "id");
  const path = await studio.folder.write("read.wav", hummed(10, [[0, 1], [8, 10]]));
  await studio.call("import_performance", { scene: "1", path });
  const marks = [{ line: ada, start: 0, end: 1 }, { line: ben, start: 8, end: 10 }];
  await studio.call("update_performance", { scene: "1", marks });
  expect(await lengths(studio)).toEqual([11.208, 11.208]);
  await studio.call("update_performance", { scene: "1", enabled: false });
  expect(await lengths(studio)).toEqual([4, 4]);
});

Deno.test("dual dialogue lasts as long as its longer speech, in the script, the Shots and the Cut", async () => {
  await using studio = await startStudio({ script: QUARREL });
  const [ada, ben] = column(await linesOf(studio), "id");
  expect(await lengths(studio)).toEqual([5.792, 5.792]);
  await studio.call("update_lines", { lines: [{ line: ada, split_at: "what" }, { line: ben, split_at: "for" }] });
  const [whole] = await lengths(studio);
  expect(whole).toBeCloseTo(5.8, 1);
  expect(await lengths(studio)).toEqual([whole, whole]);
  await studio.call("undo");

  await useTinyCanvas(studio);
  await studio.call("plan_coverage", { style: "standard" });
  expect((await studio.call("get_coverage", { scene: "1" })).setups[0].shots[0].seconds).toBe(5.792);
  expect(await lengths(studio)).toEqual([5.792, 5.792]);
  await lockCharacters(studio);
  await renderTakes(studio, { shots: ["1A.1"] });
  const { stretches, seconds } = await studio.call("get_animatic", { scene: "1" });
  expect(column(stretches, "take_label")).toEqual(["1A-1"]);
  expect(seconds).toBeLessThan(7);
});

Deno.test("a person can have dual speeches timed one after the other, and a new draft leaves that so", async () => {
  await using studio = await startStudio({ script: QUARREL });
  const [ada, ben] = column(await linesOf(studio), "id");
  await studio.call("update_lines", { lines: [{ line: ben, simultaneous: false }] });
  await importDraft(studio, QUARREL.replace("year", "month"));
  expect(await lengths(studio)).toEqual([9.792, 9.792]);
  await studio.call("update_lines", { lines: [{ line: ben, simultaneous: true }] });
  expect(await lengths(studio)).toEqual([5.792, 5.792]);
  expect((await studio.fail("update_lines", { lines: [{ line: ada, simultaneous: true }] })).message)
    .toContain("not the second speech");
});
