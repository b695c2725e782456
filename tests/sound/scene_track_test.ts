import { join } from "node:path";
import { expect } from "expect";
import { importAudio } from "../../media/audio/mod.ts";
import { renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { READING, startKitchen } from "./kitchen.ts";
import { hummed, sameSamples, samplesOf } from "./recordings.ts";

type Kitchen = Awaited<ReturnType<typeof startKitchen>>;

const MASTER = { shots: ["1A.1"], allow_unlocked: true };

async function masterSeconds({ call }: Kitchen): Promise<number> {
  return (await call("get_coverage", { scene: "1" })).setups[0].shots[0].seconds;
}

/** Renders the master, and gives the track that the host's graph was told to load. */
async function trackSent(studio: Kitchen): Promise<Uint8Array> {
  await renderTakes(studio, MASTER);
  const { graph } = studio.host.jobs.at(-1)!;
  const [loader] = Object.values(graph).find((node) => node.class_type === "VAEEncodeAudio")!.inputs.audio as string[];
  return await Deno.readFile(join(studio.host.folder, "input", graph[loader].inputs.audio as string));
}

Deno.test("recorded pauses stay, and only action that needs longer adds to them", async () => {
  await using studio = await startKitchen();
  await studio.call("update_lines", { lines: [{ line: studio.lines.kettle, seconds: 0.5 }] });
  const estimated = await masterSeconds(studio);
  await studio.markReading();
  expect(await masterSeconds(studio)).toBe(7.5);

  await studio.call("update_performance", { scene: "1", enabled: false });
  expect(await masterSeconds(studio)).toBe(estimated);

  await studio.call("update_performance", { scene: "1", enabled: true });
  await studio.call("update_lines", { lines: [{ line: studio.lines.kettle, seconds: 3 }] });
  expect(await masterSeconds(studio)).toBe(9.5);
});

Deno.test("the host gets the slice sample for sample, and the Take carries it", async () => {
  await using studio = await startKitchen();
  await studio.markReading();
  await studio.call("update_lines", { lines: [{ line: studio.lines.kettle, seconds: 3 }] });
  const [sent, source] = [await trackSent(studio), hummed(9, READING)];
  expect(sameSamples(samplesOf(sent, 0, 4.5), samplesOf(source, 1, 5.5))).toBe(true);
  expect(samplesOf(sent, 4.5, 6.5).some(Boolean)).toBe(false);
  expect(sameSamples(samplesOf(sent, 6.5, 9.5), samplesOf(source, 5.5, 8.5))).toBe(true);
  expect(samplesOf(sent, 9.5).some(Boolean)).toBe(false);

  const [take] = (await studio.call("get_takes", { shot: "1A.1" })).takes;
  expect(samplesOf(sent).length / 96_000).toBeCloseTo(take.renditions[0].seconds, 2);
  expect(take.line_marks.map(({ start, end }: Json) => [start, end])).toEqual([[0, 2], [2.5, 4], [4, 7], [7, 9.5]]);
  const { peaks } = (await importAudio(take.renditions[0].master, studio.folder.join("heard.wav"))).levels;
  expect([1, 2.25, 3, 5.5, 8].map((time) => peaks[time * 100] > 0.2)).toEqual([true, false, true, false, true]);
});

Deno.test("a pick-up drops into the place of its Line, and makes only the Takes over it stale", async () => {
  await using studio = await startKitchen();
  const { coat, kettle, ferry } = studio.lines;
  await studio.call("update_lines", { lines: [{ line: kettle, seconds: 1 }] });
  const before = (await studio.markReading()).marks;
  await studio.call("add_shot", { setup: "1A", first_line: ferry, last_line: ferry });
  await renderTakes(studio, { ...MASTER, shots: ["1A.1", "1A.2"] });

  const pickUp = hummed(3, [[0.5, 2.5, 120]]);
  const path = await studio.folder.write("pick-up.wav", pickUp);
  const imported = await studio.call("import_performance", { scene: "1", path, lines: [coat] });
  expect(imported.marks).toMatchObject([before[0], { line: coat, recording: 1 }, before[2]]);
  expect(imported.stale_takes).toEqual(["1A-1"]);

  await studio.call("update_performance", { scene: "1", marks: [{ line: coat, start: 0.5, end: 2.5 }] });
  const [sent, source] = [await trackSent(studio), hummed(9, READING)];
  expect(sameSamples(samplesOf(sent, 0, 2.5), samplesOf(source, 1, 3.5))).toBe(true);
  expect(sameSamples(samplesOf(sent, 2.5, 4.5), samplesOf(pickUp, 0.5, 2.5))).toBe(true);
  expect(sameSamples(samplesOf(sent, 4.5, 8), samplesOf(source, 5, 8.5))).toBe(true);
});

Deno.test("the words of a skipped Line are left out of the track", async () => {
  await using studio = await startKitchen();
  await studio.markReading();
  await studio.call("update_lines", {
    lines: [{ line: studio.lines.coat, skip: true }, { line: studio.lines.kettle, seconds: 1 }],
  });
  expect(await masterSeconds(studio)).toBe(5.5);
  expect(samplesOf(await trackSent(studio), 2, 3).some((value) => value > 100)).toBe(false);
});

Deno.test("a Shot that spans covered and uncovered dialogue is warned of and refused", async () => {
  await using studio = await startKitchen();
  await studio.markReading();
  const { uncovered, warnings } = await studio.call("update_performance", { scene: "1", unmark: [studio.lines.coat] });
  expect(uncovered).toEqual([studio.lines.coat]);
  expect(warnings[0]).toContain("cannot be queued");
  expect((await studio.fail("queue_take", MASTER)).message).toContain("Performance");
});

Deno.test("a Bounce holds the Cut's sound, marked where the Takes speak", async () => {
  await using studio = await startKitchen();
  expect((await studio.fail("bounce_performance", { scene: "1" })).message).toContain("queue_take");
  await renderTakes(studio, { scenes: ["1"], in_cut: true, allow_unlocked: true });
  const { stretches } = await studio.call("get_animatic", { scene: "1" });

  const { marks, recordings, undo_label } = await studio.call("bounce_performance", { scene: "1" });
  expect(undo_label).toBe("Bounce Scene 1");
  expect(recordings).toMatchObject([{ rehearsal: true }]);
  expect(recordings[0].seconds).toBeCloseTo(stretches.at(-1).start + stretches.at(-1).seconds, 2);
  expect(marks.map((mark: Json) => mark.line)).toEqual([studio.lines.ferry, studio.lines.coat, studio.lines.tide]);
  const bounce = await Deno.readFile(recordings[0].path);
  const isSpoken = (start: number, end: number) => samplesOf(bounce, start, end).some((value) => value > 2000);
  expect(marks.map(({ start, end }: Json) => isSpoken(start, end))).toEqual([true, true, true]);
  expect(isSpoken(marks[1].end + 0.1, marks[2].start - 0.1)).toBe(false);
  expect((await studio.fail("bounce_performance", { scene: "1" })).message).toContain("already plays its Performance");
});
