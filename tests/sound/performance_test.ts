import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { generated, hummed } from "./recordings.ts";
import { KITCHEN, READING, startKitchen } from "./kitchen.ts";

const near = (start: number, end: number) => ({ start: expect.closeTo(start, 0.5), end: expect.closeTo(end, 0.5) });

Deno.test("importing a recording places each speech, and undo takes it away", async () => {
  await using studio = await startKitchen();
  const { ferry, coat, tide } = studio.lines;
  const imported = await studio.importReading();
  expect(imported).toMatchObject({ enabled: true, undo_label: "Import the Performance of Scene 1" });
  expect(imported.marks).toMatchObject([ferry, coat, tide].map((line, index) => ({
    line,
    ...near(READING[index][0], READING[index][1]),
  })));
  expect(Math.min(...imported.marks.map((mark: Json) => mark.confidence))).toBeGreaterThan(0.8);
  expect((await studio.call("get_performance", { scene: "1" })).marks).toEqual(imported.marks);

  await studio.call("undo");
  expect(await studio.call("get_performance", { scene: "1" }))
    .toMatchObject({ enabled: false, recordings: [], marks: [], uncovered: [ferry, coat, tide] });
});

Deno.test("explicit marks survive auto-placement unless it is asked to replace them", async () => {
  await using studio = await startKitchen();
  const placed = (await studio.importReading()).marks;
  const mine = { line: studio.lines.coat, start: 3.25, end: 5.25 };
  await studio.call("update_performance", { scene: "1", marks: [mine] });

  const again = await studio.call("update_performance", { scene: "1", auto_place: true });
  expect(again.marks).toMatchObject([near(1, 3), { ...mine, explicit: true }, near(6, 8.5)]);
  const afresh = await studio.call("update_performance", { scene: "1", auto_place: true, replace_explicit: true });
  expect(afresh.marks).toEqual(placed);
});

Deno.test("bad marks are refused by their cause, and change nothing", async () => {
  await using studio = await startKitchen();
  await studio.importReading();
  const { ferry, coat, elsewhere } = studio.lines;
  const before = await studio.call("get_performance", { scene: "1" });
  const good = { line: ferry, start: 0.5, end: 3 };
  const refusals: [object, string][] = [
    [{ line: coat, start: 5, end: 4 }, "reversed"],
    [{ line: coat, start: 4, end: 4.01 }, "shorter than a frame"],
    [{ line: coat, start: 2.5, end: 5 }, "overlap"],
    [{ line: coat, start: 4, end: 7 }, "overlap"],
    [{ line: coat, start: 4, end: 9.5 }, "past the end of reading.wav. End it by 9 s"],
    [{ line: coat, start: 4, end: 5, recording: 1 }, "no recording 1"],
    [{ line: elsewhere, start: 4, end: 5 }, "in Scene 2, not Scene 1"],
    [good, "two marks"],
  ];
  for (const [mark, cause] of refusals) {
    expect(await studio.fail("update_performance", { scene: "1", marks: [good, mark] }))
      .toMatchObject({ kind: "invalid_input", message: expect.stringContaining(cause) });
  }
  expect(await studio.call("get_performance", { scene: "1" })).toEqual(before);
});

Deno.test("a bad import is refused by its cause, and the Performance stays", async () => {
  await using studio = await startKitchen();
  const { recordings } = await studio.importReading();
  const { ferry, coat, kettle, elsewhere } = studio.lines;
  const path = studio.folder.join("reading.wav");
  const refusals: [object, string][] = [
    [{ path: await generated(studio.folder.join("silent.wav"), ["anullsrc"], "-t", "1") }, "is silent"],
    [{ path: await generated(studio.folder.join("mute.mp4"), ["testsrc=size=32x32:duration=0.2"]) }, "no sound"],
    [{ path, lines: [coat, ferry] }, "out of script order"],
    [{ path, lines: [ferry, elsewhere] }, "in Scene 2"],
    [{ path, lines: [kettle] }, "not dialogue"],
  ];
  for (const [args, cause] of refusals) {
    expect(await studio.fail("import_performance", { scene: "1", ...args }))
      .toMatchObject({ kind: "invalid_input", message: expect.stringContaining(cause) });
  }
  expect((await studio.call("get_performance", { scene: "1" })).recordings).toEqual(recordings);
  expect((await studio.fail("update_performance", { scene: "2", enabled: true })).message).toContain(
    "import_performance",
  );
});

Deno.test("a recording with no pauses is shared out by length of text, and says it is unsure", async () => {
  await using studio = await startKitchen();
  const path = await studio.folder.write("drone.wav", hummed(6, [[0, 6]]));
  const { marks, unsure, warnings } = await studio.call("import_performance", { scene: "1", path });
  expect([marks[0].start, marks[2].end]).toEqual([0, 6]);
  expect(unsure).toHaveLength(3);
  expect(warnings).toEqual([expect.stringContaining("No speech"), expect.stringContaining("update_performance")]);
});

Deno.test("dual speeches are placed together or one after the other, as they were recorded", async () => {
  await using studio = await startKitchen(KITCHEN.replace("Ada fills the kettle.\n\nADA", "ADA ^"));
  const imported = async (wav: Uint8Array) =>
    (await studio.call("import_performance", { scene: "1", path: await studio.folder.write("dual.wav", wav) })).marks;
  expect(await imported(hummed(9, READING))).toMatchObject([near(1, 3), near(3.5, 5), near(6, 8.5)]);
  const together = await imported(hummed(7, [[1, 3], [3.5, 6, 150]]));
  expect(together).toMatchObject([near(1, 3), near(3.5, 6), near(3.5, 6)]);

  const [first, second, third] = together.map((mark: Json) => mark.line);
  const marks = [{ line: first, start: 1, end: 3 }, { line: second, start: 4, end: 5.5 }, {
    line: third,
    start: 3.5,
    end: 6,
  }];
  expect((await studio.call("update_performance", { scene: "1", marks })).seconds).toBe(5);
  const overFirst = await studio.fail("update_performance", { scene: "1", marks: [{ line: third, start: 2, end: 6 }] });
  expect(overFirst.message).toContain("overlap");
});

Deno.test("only the filmmaker gets a waveform, and it peaks where the speech is", async () => {
  await using studio = await startKitchen();
  await studio.importReading();
  const { seconds, peaks } = await studio.filmmaker("get_waveform", { scene: "1", points: 18 });
  expect(seconds).toBe(9);
  expect(peaks.map((peak: number) => peak > 0.1 ? "#" : ".").join("")).toBe("..####.###..#####.");
  await expect(studio.raw("get_waveform", { scene: "1" })).rejects.toThrow("get_waveform");
});
