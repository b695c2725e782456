import { expect } from "expect";
import { hummed } from "../sound/recordings.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { column, importDraft, linesOf } from "./drafts.ts";

const script = (...paragraphs: string[]): string => ["INT. A - DAY", ...paragraphs].join("\n\n");
const [EARLY, ADA, LATE] = ["BEN\nThe boat is gone.", "ADA\nI saw it go from the hill.", "BEN\nNobody told me."];

async function shotLineIds(studio: TestStudio): Promise<string[][]> {
  const { setups } = await studio.call("get_coverage", { scene: "1" });
  return column(column(setups, "shots").flat().sort((a, b) => a.label.localeCompare(b.label)), "line_ids");
}

Deno.test("when two speeches change places, every Line keeps its Shots and its work in the Cut", async () => {
  await using studio = await startStudio({ script: script(EARLY, ADA, LATE) });
  const [early, ada, late] = column(await linesOf(studio), "id");
  await studio.call("update_lines", { lines: [{ line: ada, insert_after: "She points." }] });
  const beat = (await linesOf(studio))[2].id;
  await studio.call("add_setup", { scene: "1" });
  for (const [first_line, last_line] of [[early, late], [ada, beat], [early, early], [late, late]]) {
    await studio.call("add_shot", { setup: "1A", first_line, last_line });
  }
  await studio.call("set_cut", {
    assign: [{ shot: "1A.2" }, { shot: "1A.3" }],
    cutaways: [{ shot: "1A.4", line: ada, offset: 0, seconds: 1 }, { shot: "1A.2", line: late, offset: 0, seconds: 1 }],
  });
  const { cutaways } = await studio.call("get_animatic", { scene: "1" });
  expect(cutaways).toHaveLength(2);

  await importDraft(studio, script(LATE, ADA, EARLY));
  expect(await shotLineIds(studio)).toEqual([[late, ada, beat, early], [ada, beat], [early], [late]]);
  const after = await studio.call("get_animatic", { scene: "1" });
  expect(after.cutaways).toEqual(expect.arrayContaining(cutaways));
  expect(column(after.stretches, "shot_label")).toEqual(["1A.2", "1A.1", "1A.4", "1A.2", "1A.3"]);
});

Deno.test("a renamed cue keeps its Performance marks, and a speech given to another speaker loses its own", async () => {
  const lines = [EARLY, ADA, LATE, "BEN\n..."];
  await using studio = await startStudio({ script: script(...lines) });
  const ids = column(await linesOf(studio), "id");
  const path = await studio.folder.write("read.wav", hummed(9, [[0, 1.5], [2, 4], [5, 6], [7, 8]]));
  await studio.call("import_performance", { scene: "1", path });
  const { marks } = await studio.call("update_performance", {
    scene: "1",
    marks: ids.map((line, index) => ({ line, start: index * 2, end: index * 2 + 1.5 })),
  });
  const marksNow = async (): Promise<unknown> => (await studio.call("get_performance", { scene: "1" })).marks;

  const renamed = script(...lines).replaceAll("BEN", "TOM");
  expect((await importDraft(studio, renamed)).revision.unmarked_lines).toEqual([]);
  await studio.call("merge_entities", { entities: ["Ben"], into: "Tom" });
  expect(await marksNow()).toEqual(marks);

  // A speech that also moves and is touched up is still the same Line.
  await importDraft(studio, script(LATE, ADA, EARLY.replace("boat", "old boat"), "BEN\n...").replaceAll("BEN", "TOM"));
  expect(column(await linesOf(studio), "id")).toEqual([ids[2], ids[1], ids[0], ids[3]]);
  await studio.call("undo");
  await importDraft(studio, script(LATE, ADA, EARLY, "BEN\n...").replaceAll("BEN", "JO"));
  expect(await marksNow()).toEqual([marks[2], marks[1], marks[0], marks[3]]);
  await studio.call("undo");

  const { revision } = await importDraft(studio, renamed.replace("TOM\nNobody", "ADA\nNobody"));
  expect(revision.unmarked_lines).toEqual([ids[2]]);
});
