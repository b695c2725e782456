import { expect } from "expect";
import { textCard } from "../../media/image/mod.ts";
import { numbers, startCutStudio } from "./cut_studio.ts";
import { CLICK_EVERY, frameNumbers, heardClicks } from "./numbered_footage.ts";

Deno.test("by default a speaker gets the tightest Shot, and action and a V.O. the first Setup", async () => {
  await using studio = await startCutStudio();
  expect(await studio.cutList()).toEqual(["1A.1 gap 1", "1B.1 gap 1", "1C.1 gap 1", "1A.1 gap 2"]);

  await studio.shootScene();
  const { seconds, stretches } = await studio.call("get_animatic", { scene: "1" });
  expect(seconds).toBe(5);
  expect(stretches[3]).toMatchObject({
    line_ids: studio.lines.slice(3, 5),
    shot: "shot_1",
    shot_label: "1A.1",
    take: "take_1",
    take_label: "1A-1",
    start: 3,
  });
  expect(await studio.cutList()).toEqual(["1A-1 0+1", "1B-1 0+1", "1C-1 1+1", "1A-1 3+2"]);
});

Deno.test("Lines can be assigned, reset and undone, and a choice lapses with its Shot", async () => {
  await using studio = await startCutStudio();
  const { lines } = studio;
  const standard = await studio.cutList();
  const changed = await studio.call("set_cut", { assign: [{ shot: "1A.1" }, { shot: "1c.1", lines: [lines[1]] }] });
  expect(changed).toMatchObject({ undo_label: "Change the Cut of Scene 1", scenes: [{ scene: "1", gaps: 3 }] });
  const chosen = ["1A.1 gap 1", "1C.1 gap 1", "1A.1 gap 3"];
  expect(await studio.cutList()).toEqual(chosen);

  await studio.call("delete_coverage", { shots: ["1C.1"] });
  expect(await studio.cutList()).toEqual(["1A.1 gap 1", "1B.1 gap 1", "1A.1 gap 3"]);
  await studio.call("undo");
  expect(await studio.cutList()).toEqual(chosen);

  await studio.call("set_cut", { reset: ["1"] });
  expect(await studio.cutList()).toEqual(standard);
  expect((await studio.call("set_cut", { reset: [lines[1]] })).undo_label).toBeUndefined();
  await studio.call("undo");
  expect(await studio.cutList()).toEqual(chosen);
});

Deno.test("a bad choice is refused with its fix, and the rest of the call is not kept", async () => {
  await using studio = await startCutStudio();
  const { lines } = studio;
  const before = await studio.cutList();
  const refusal = async (args: object) => (await studio.fail("set_cut", args)).message;
  const cutaway = { shot: "1C.1", line: lines[1], offset: 0.5, seconds: 0.25 };

  expect(await refusal({ assign: [{ shot: "1A.1" }, { shot: "1B.1", lines: [lines[0]] }] }))
    .toMatch(/1B\.1 does not cover line_\d+\. Assign it to 1A\.1/);
  expect(await refusal({ cutaways: [{ ...cutaway, seconds: 2 }] })).toMatch(/ends at 2.5 s and the Line runs 1 s/);
  expect(await refusal({ cutaways: [{ ...cutaway, seconds: 0.01 }] })).toMatch(/shorter than a frame/);
  expect(await refusal({ cutaways: [{ ...cutaway, shot: "1B.1" }] })).toMatch(/already plays that Line/);
  expect(await refusal({ cutaways: [cutaway, { ...cutaway, shot: "1A.1" }] })).toMatch(/overlaps the one to 1A\.1/);
  expect(await refusal({ cutaways: [] })).toMatch(/at least one entry/);
  expect(await studio.cutList()).toEqual(before);

  await studio.call("update_scene", { scene: "2", omitted: true });
  expect((await studio.fail("get_animatic", { scene: "2" })).message).toMatch(/omitted.*update_scene/);
});

Deno.test("stretches follow the played Take and its Line marks", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  await studio.shoot("1B.1");
  expect((await studio.cutList())[1]).toBe("1B-2 0+1");

  await studio.call("mark_takes", { takes: ["1B-1"], circled: true });
  await studio.call("update_take", { take: "1B-1", line_marks: [{ line: studio.lines[1], start: 0.25, end: 0.75 }] });
  expect((await studio.cutList())[1]).toBe("1B-1 0.25+0.5");

  await studio.call("mark_takes", { takes: ["1B-1", "1B-2"], ng: true });
  expect((await studio.cutList())[1]).toBe("1B.1 gap 1");
});

Deno.test("a Take outlives edits to its Lines: skipped is cut out, split is shared, inserted is a gap", async () => {
  await using studio = await startCutStudio();
  const { lines } = studio;
  await studio.shoot("1A.1");
  await studio.call("delete_coverage", { setups: ["1B", "1C"] });
  await studio.call("update_lines", { lines: [{ line: lines[0], split_at: "poured" }] });
  expect(await studio.cutList()).toEqual(["1A-1 0+5"]);

  await studio.call("update_lines", { lines: [{ line: lines[1], skip: true }] });
  expect(await studio.cutList()).toEqual(["1A-1 0+1", "1A-1 2+3"]);

  await studio.call("update_lines", { lines: [{ line: lines[2], insert_after: "A beat." }] });
  expect(await studio.cutList()).toEqual(["1A-1 0+1", "1A-1 2+1", "1A.1 gap 1", "1A-1 3+2"]);
  expect((await studio.call("get_animatic", { scene: "1" })).stretches[2].gap.reason).toBe("not_in_take");
});

Deno.test("the parts of a split Line are each played once, wherever they end up", async () => {
  await using studio = await startCutStudio();
  await studio.shoot("2A.1");
  const line = studio.lines[5];
  const { lines: [, second] } = await studio.call("update_lines", { lines: [{ line, split_at: "falls" }] });
  await studio.call("update_lines", { lines: [{ line, insert_after: "A beat." }] });
  expect(await studio.cutList("2")).toEqual(["2A-1 0+0.417", "2A.1 gap 1", "2A-1 0.417+0.583"]);
  await studio.call("undo");

  await studio.call("split_shot", { shot: "2A.1", at_line: second.id });
  expect(await studio.cutList("2")).toEqual(["2A-1 0+0.417", "2A.2 gap 1"]);
  await studio.shoot("2A.1");
  expect(await studio.cutList("2")).toEqual(["2A-2 0+1", "2A.2 gap 1"]);
});

Deno.test("a gap shows its Shot's Keyframe, and an uncovered Line a card", async () => {
  await using studio = await startCutStudio();
  const gap = async () => (await studio.call("get_animatic", { scene: "2" })).stretches[0].gap;
  expect(await gap()).toEqual({ reason: "no_take", shows: "card" });

  const white = await textCard({ width: 128, height: 72, background: "#ffffff" });
  const path = await studio.folder.write("keyframe.png", white.bytes);
  await studio.call("import_keyframe", { shot: "2A.1", anchor: "start", path });
  expect(await gap()).toMatchObject({ shows: "keyframe", image: expect.stringMatching(/^keyframe_/) });
  expect(await frameNumbers((await studio.call("render_animatic", { scenes: ["2"] })).path))
    .toEqual(Array(24).fill(0xffff));

  await studio.call("delete_coverage", { shots: ["2A.1"] });
  expect(await gap()).toEqual({ reason: "no_shot", shows: "card" });
});

Deno.test("a cutaway changes the picture and keeps the sound, in the data and in the movie", async () => {
  await using studio = await startCutStudio();
  const { lines } = studio;
  await studio.shootScene();
  await studio.shoot("2A.1");
  const cutaways = [
    { shot: "1C.1", line: lines[1], offset: 0.25, seconds: 0.5 },
    { shot: "2A.1", line: lines[4], offset: 0.5, seconds: 0.5 },
  ];
  await studio.call("set_cut", { cutaways });
  const animatic = await studio.call("get_animatic", { scene: "1" });
  expect(animatic.cutaways).toEqual(cutaways);
  expect(animatic.stretches[2]).toMatchObject({
    cutaway: true,
    take_label: "1C-1",
    sound: { take_label: "1B-1", in: 0.25 },
  });

  const movie = await studio.call("render_animatic", { scenes: ["1"], slates: true, subtitles: true });
  const runs = (...parts: [number, number][]) => parts.flatMap(([first, count]) => numbers(first, count));
  expect(await frameNumbers(movie.path))
    .toEqual(runs([1000, 24], [2000, 6], [3006, 12], [2018, 6], [3024, 24], [1072, 36], [4000, 12]));
  const heard = runs([1000, 24], [2000, 24], [3024, 24], [1072, 48]);
  expect((await heardClicks(movie.path)).frames).toEqual(heard.flatMap((n, at) => n % CLICK_EVERY === 0 ? [at] : []));

  await studio.call("set_cut", { remove_cutaways: [lines[1]] });
  expect((await studio.call("get_animatic", { scene: "1" })).cutaways).toEqual([cutaways[1]]);
});

Deno.test("while a Performance is on, it runs unbroken under every picture cut", async () => {
  await using studio = await startCutStudio();
  await studio.perform([1, 2], [2.5, 3], [5, 6]);
  await studio.shootScene();
  await studio.call("set_cut", { cutaways: [{ shot: "1C.1", line: studio.lines[1], offset: 1, seconds: 0.5 }] });

  expect(await studio.cutList()).toEqual(["1A-1 0+1", "1B-1 0+1", "1C-1 1+0.5", "1C-1 1.5+0.5", "1A-1 3+3"]);
  const { performance } = await studio.call("get_animatic", { scene: "1" });
  expect(performance).toEqual([{ recording: 0, in: 1, start: 1, seconds: 5 }]);
  const { path } = await studio.call("render_animatic", { scenes: ["1"] });
  expect((await heardClicks(path)).frames).toEqual(numbers(24, 120).filter((frame) => frame % 5 === 0));

  await studio.call("update_performance", { scene: "1", enabled: false });
  expect((await studio.call("get_animatic", { scene: "1" })).performance).toBeUndefined();
});

Deno.test("when a pause outlasts a handle the next Take comes in early, or else the last frame is held", async () => {
  await using studio = await startCutStudio();
  const { lines } = studio;
  await studio.perform([1, 2], [3, 4], [5, 6]);
  await studio.call("update_shot", { shot: "1B.1", last_line: lines[1] });
  await studio.shoot("1B.1", { handle: 6 });
  await studio.shoot("1C.1");
  expect((await studio.cutList()).slice(1, 3)).toEqual(["1B-1 0+1.25", "1C-1 1.25+1.75"]);

  await studio.call("update_shot", { shot: "1C.1", first_line: lines[2] });
  await studio.shoot("1C.1");
  expect((await studio.cutList()).slice(1, 4)).toEqual(["1B-1 0+1.25", "1B-1 1.208+0.75", "1C-2 0+1"]);
  const { path } = await studio.call("render_animatic", { scenes: ["1"] });
  expect((await frameNumbers(path)).slice(24, 73)).toEqual([...numbers(1000, 30), ...Array(18).fill(1029), 3000]);

  const { folder, warnings } = await studio.call("export_edit_package", { scenes: ["1"] });
  expect(await frameNumbers(`${folder}/media/1B-1_hold.mov`)).toEqual(Array(18).fill(1029));
  expect(warnings.join()).toMatch(/a frame is held: 1B-1/);
});
