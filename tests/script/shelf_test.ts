import { expect } from "expect";
import { renderTakes, startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";
import { column, entityNames, importDraft, linesOf, sceneColumn } from "./drafts.ts";

async function undoPast(studio: TestStudio, label: RegExp): Promise<void> {
  while (!label.test((await studio.call("undo")).undone));
}

async function takeStates(studio: TestStudio): Promise<Json[]> {
  return column((await studio.call("get_takes")).takes, "label", "stale", "circled");
}

Deno.test("importing a script again after undoing it brings back its Takes, fresh and with their marks", async () => {
  await using studio = await startFilm("rendered");
  await studio.call("mark_takes", { takes: ["1B-1"], circled: true });
  const [takes, animatic] = [await takeStates(studio), await studio.call("get_animatic", { scene: "1" })];
  await undoPast(studio, /^Import film/);
  // Any other step ends the chance to redo.
  await studio.call("update_project", { author: "Me" });
  const { message } = await studio.fail("update_take", { take: "1B-1", restore: true });
  expect(message).toContain("Import the draft");
  expect(message).not.toContain("redo");

  expect((await importDraft(studio, TWO_HANDER, { dry_run: true })).restored_takes).toHaveLength(3);
  expect((await importDraft(studio, TWO_HANDER)).restored_takes).toEqual(["1A-1", "1B-1", "1C-1"]);
  expect(await takeStates(studio)).toEqual(takes);
  expect(await studio.call("get_animatic", { scene: "1" })).toEqual(animatic);
  expect(column((await studio.call("get_history")).steps, "undone")).not.toContain(true);

  // They also return to a revised draft, past another film that has the same heading and one of the same names.
  await studio.call("undo");
  await importDraft(studio, "INT. KITCHEN - NIGHT\n\nA mouse crosses the floor.\n\nADA\nGot you.");
  expect((await studio.call("get_takes", { hidden: true })).takes).toHaveLength(3);
  const { restored_takes } = await importDraft(studio, TWO_HANDER.replace("my coat", "my hat"));
  expect(restored_takes).toHaveLength(3);
  expect(await sceneColumn(studio, "number", "omitted")).toEqual([["1", true], ["2", false]]);
  expect(await entityNames(studio, "character")).toEqual(["BEN", "ADA"]);
  const reasons = (await takeStates(studio)).flatMap(([, stale]) => column(stale, "message"));
  expect(new Set(reasons)).toEqual(new Set(['Line "I forgot my hat." changed']));
});

Deno.test("Lines and speakers that a draft added come back with their Takes, after an undo or a later draft", async () => {
  await using studio = await startFilm("locked");
  const longer = `${TWO_HANDER.replace("KITCHEN", "GALLEY")}\nCY\nI have the van outside.\n`;
  await importDraft(studio, longer);
  const line = (await linesOf(studio)).at(-1).id;
  await studio.call("add_setup", { scene: "1", subjects: ["Cy"] });
  await studio.call("add_shot", { setup: "1D", first_line: line, last_line: line });
  await studio.call("update_lines", { lines: [{ line, split_at: "outside" }] });
  await renderTakes(studio, { shots: ["1D.1"], allow_unlocked: true });
  const takes = await takeStates(studio);

  await undoPast(studio, /^Revise/);
  expect((await importDraft(studio, longer)).restored_takes).toEqual(["1D-1"]);
  expect(await takeStates(studio)).toEqual(takes);

  expect((await importDraft(studio, TWO_HANDER)).revision.takes.hidden).toEqual(["1D-1"]);
  expect((await importDraft(studio, longer)).restored_takes).toEqual(["1D-1"]);
  expect(await takeStates(studio)).toEqual(takes);

  // Nor does it matter that the draft which removed them was undone along with the film's first import.
  await importDraft(studio, TWO_HANDER);
  await undoPast(studio, /^Import film/);
  expect((await importDraft(studio, longer)).restored_takes).toEqual(["1D-1"]);

  // A Shot that a person deleted stays deleted.
  await studio.call("delete_coverage", { shots: ["1D.1"] });
  await importDraft(studio, TWO_HANDER);
  expect(await importDraft(studio, longer)).not.toHaveProperty("restored_takes");
});
