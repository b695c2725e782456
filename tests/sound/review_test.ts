import { existsSync } from "node:fs";
import { expect } from "expect";
import { imageSize } from "../../media/image/mod.ts";
import { renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startKitchen } from "./kitchen.ts";

Deno.test("reviewing Takes", async (t) => {
  await using studio = await startKitchen();
  const { call, fail, lines } = studio;
  await renderTakes(studio, { shots: ["1A.1"], count: 2, allow_unlocked: true });
  const labels = async (filters: object) => (await call("get_takes", filters)).takes.map((take: Json) => take.label);
  const first = async () => (await call("get_takes", { takes: ["1A-1"] })).takes[0];

  await t.step("a finished Take lists its files and passes its checks", async () => {
    const take = await first();
    expect(take).toMatchObject({
      status: "finished",
      kind: "draft",
      shot_label: "1A.1",
      stale: [],
      notes: [],
      checks: [],
    });
    expect([take.renditions[0].master, take.renditions[0].proxy].map(existsSync)).toEqual([true, true]);
  });

  await t.step("a Shot has one pin, and NG and the good marks clear each other", async () => {
    expect((await call("mark_takes", { takes: ["1A-1"], circled: true })).undo_label).toBe("Circle 1A-1");
    expect((await call("mark_takes", { takes: ["1a-1"], circled: true })).undo_label).toBeUndefined();
    await call("mark_takes", { takes: ["1A-2"], pinned: true });
    await call("mark_takes", { takes: ["1A-1"], pinned: true });
    expect(await labels({ pinned: true })).toEqual(["1A-1"]);

    await call("mark_takes", { takes: ["1A-1"], ng: true });
    expect(await first()).toMatchObject({ circled: false, pinned: false, ng: true });
    await call("undo");
    expect(await first()).toMatchObject({ circled: true, pinned: true, ng: false, played: true });
    await call("redo");
    await call("mark_takes", { takes: ["1A-1"], circled: true });
    expect(await labels({ ng: true })).toEqual([]);
  });

  await t.step("marks that contradict each other are refused", async () => {
    expect((await fail("mark_takes", { takes: ["1A-1", "1A-2"], pinned: true })).message).toContain("one pin");
    expect((await fail("mark_takes", { takes: ["1A-1"], ng: true, circled: true })).kind).toBe("invalid_input");
    expect((await fail("mark_takes", { takes: ["1A-1"] })).message).toContain("No mark");
    expect((await fail("mark_takes", { takes: ["1A-2", "1A-9"], circled: true })).valid).toEqual(["1A-1", "1A-2"]);
    expect(await labels({ circled: true })).toEqual(["1A-1"]);
  });

  await t.step("notes keep their frame and author", async () => {
    await call("update_take", { take: "1A-1", note: "Eyeline drifts", at: 1.51 });
    const { notes } = await studio.filmmaker("update_take", { take: "1A-1", note: "<b>Keep</b>" });
    expect(notes).toMatchObject([{ at: 1.5, author: "agent" }, { text: "<b>Keep</b>", author: "filmmaker" }]);
    await call("update_take", { take: "1A-1", remove_note: notes[0].id });
    expect((await first()).notes).toMatchObject([{ id: notes[1].id }]);
    expect((await fail("update_take", { take: "1A-1", note: "Late", at: 60 })).message).toContain("ends at");
  });

  await t.step("moving a Line mark trims its neighbours, and can be reset", async () => {
    const found = (await first()).line_marks;
    const move = (start: number, end: number) => ({ take: "1A-1", line_marks: [{ line: lines.coat, start, end }] });
    const { line_marks } = await call("update_take", move(1, 3));
    expect(line_marks).toMatchObject([{ end: 1 }, { start: 1, end: 3, explicit: true }, found[2], found[3]]);
    expect((await fail("update_take", move(0, 3))).message).toContain("leaves no time");
    expect((await fail("update_take", move(3, 1))).message).toContain("reversed");
    expect((await fail("update_take", move(1, 60))).message).toContain("past the end");
    expect((await call("update_take", { take: "1A-1", line_marks: [] })).line_marks).toEqual(found);
  });

  await t.step("an accepted Stale reason is silent until its source moves again", async () => {
    await call("update_shot", { shot: "1A.1", action: "Ada turns away." });
    expect(await labels({ stale: true })).toEqual(["1A-1", "1A-2"]);
    expect((await call("mark_takes", { takes: ["1A-1"], accept_stale: true })).accepted).toBe(1);
    expect(await labels({ stale: true })).toEqual(["1A-2"]);
    await call("update_shot", { shot: "1A.1", action: "Ada turns back." });
    expect(await labels({ stale: true })).toEqual(["1A-1", "1A-2"]);
  });

  await t.step("frames come as one sheet or separately, from the Shot's first frame to its last", async () => {
    const sheet = await studio.view("view_take", { takes: ["1A-1", "1A-2"], max_side: 400 });
    const { width, height } = await imageSize(sheet.images[0]);
    expect([sheet.images.length, Math.max(width, height) <= 400]).toEqual([1, true]);
    const { times } = sheet.facts.takes[1];
    expect([times.length, times[0], times[5]]).toEqual([6, 0, expect.closeTo((await first()).seconds - 1 / 24, 2)]);

    const { images } = await studio.view("view_take", { takes: ["1A-1"], at: [0, 2], separate: true });
    expect(await Promise.all(images.map(imageSize))).toMatchObject(Array(2).fill({ width: 128, height: 64 }));
    expect(images[0].equals(images[1])).toBe(false);
  });

  await t.step("all that left the Takes unseen, which only the filmmaker changes", async () => {
    expect(await labels({ seen: true })).toEqual([]);
    await expect(studio.raw("mark_seen", { takes: ["1A-1"] })).rejects.toThrow("mark_seen");
    expect(await studio.filmmaker("mark_seen", { takes: ["1A-2"] })).not.toHaveProperty("undo_label");
    expect(await labels({ seen: true })).toEqual(["1A-2"]);
  });

  await t.step("a hidden Take comes back with its Shot, Setup and marks", async () => {
    await call("delete_coverage", { setups: ["1A"] });
    expect([await labels({}), await labels({ hidden: true })]).toEqual([[], ["1A-1", "1A-2"]]);
    expect((await call("update_take", { take: "1A-1", restore: true })).restored_shot).toBe("1A.1");
    expect(await first()).toMatchObject({ circled: true, stale: [] });
    expect((await call("get_coverage", { scene: "1" })).setups[0].label).toBe("1A");
  });

  await t.step("a missing master is shown, with the way to get it back", async () => {
    await Deno.remove((await first()).renditions[0].master);
    expect((await first()).renditions[0].missing).toBe(true);
    expect((await fail("view_take", { takes: ["1A-1"] })).message).toContain("retry_takes");
  });
});

Deno.test("Takes that are waiting page in order, and cannot be circled or viewed yet", async () => {
  await using studio = await startKitchen();
  await studio.call("control_queue", { action: "pause" });
  for (let round = 0; round < 5; round++) {
    await studio.call("queue_take", { scenes: ["1", "2"], count: 8, allow_unlocked: true });
  }

  const pages = [await studio.call("get_takes", { status: "queued" })];
  while (pages.at(-1).next_cursor) {
    pages.push(await studio.call("get_takes", { status: "queued", cursor: pages.at(-1).next_cursor }));
  }
  expect(pages.length).toBeGreaterThan(1);
  expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(30_000);
  expect(new Set(pages.flatMap((page) => page.takes.map((take: Json) => take.id))).size).toBe(pages[0].total);

  expect((await studio.fail("mark_takes", { takes: ["1A-1"], circled: true })).message).toContain("wait_for_jobs");
  expect((await studio.fail("view_take", { takes: ["1A-1"] })).message).toContain("still queued");
});
