import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "expect";
import { probe } from "../../media/probe.ts";
import { frameNumbers, numberedFootage } from "../cut/numbered_footage.ts";
import { generated, hummed } from "../sound/recordings.ts";
import { finishJobs, lockFace, renderTakes, startFilm, takeOf } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";

const ACTION = "EXT. HARBOUR - DAY\n\nBoats rock at their moorings.\n\nA gull lands on the rail.\n";

async function clip({ folder }: TestStudio, name: string, frames: number, size = { width: 128, height: 72 }) {
  return (await numberedFootage(folder.join(name), { first: 100, frames, ...size })).path;
}

const labels = ({ takes }: Json): string[] => takes.map(({ label }: Json) => label);

Deno.test("an imported clip is a finished Take that keeps its original, never goes stale, and is hidden by undo", async () => {
  await using studio = await startFilm("locked");
  const { call } = studio;
  const path = await clip(studio, "-harbour 50% 'dawn'.mp4", 96);
  const args = { shot: "1B.1", path, request_key: "once" };
  const take = await call("import_take", args);

  expect(take).toMatchObject({ label: "1B-1", status: "finished", played: true, stale: [], undo_label: "Import 1B-1" });
  expect(take.imported).toEqual({ name: "-harbour 50% 'dawn'.mp4" });
  const [rendition] = take.renditions;
  expect(rendition).toMatchObject({ kind: "final", width: 128, height: 72, seconds: 4 });
  expect(await Deno.readFile(rendition.original)).toEqual(await Deno.readFile(path));
  expect(await frameNumbers(rendition.proxy)).toEqual(Array.from({ length: 96 }, (_, frame) => 100 + frame));
  expect((await call("import_take", args)).label).toBe("1B-1");

  await call("undo", {});
  expect(labels(await call("get_takes", {}))).toEqual([]);
  expect(labels(await call("get_takes", { hidden: true }))).toEqual(["1B-1"]);
  expect((await call("queue_take", { only_missing: true, dry_run: true })).queued).toBe(3);
  expect((await studio.window("get_dailies", { shot: "1B.1" })).takes).toEqual([]);
  await call("redo", {});
  expect((await call("queue_take", { only_missing: true, dry_run: true })).queued).toBe(2);
  await call("undo", {});
  expect((await call("import_take", { shot: "1B.1", path })).label).toBe("1B-2");
  await call("update_take", { take: "1B-1", restore: true });
  expect(labels(await call("get_takes", {}))).toEqual(["1B-1", "1B-2"]);

  await lockFace(studio, "Ada");
  await call("update_shot", { shot: "1B.1", action: "She turns." });
  expect((await call("get_takes", { stale: true })).total).toBe(0);
  await expect(call("reroll_takes", { takes: ["1B-2"] })).rejects.toThrow("was imported");
  await expect(call("promote_takes", { takes: ["1B-2"] })).rejects.toThrow("already has a final");
  await call("import_keyframe", { shot: "1C.1", anchor: "start", take: "1B-2" });

  await call("mark_takes", { takes: ["1B-1"], circled: true });
  const passedOver = await studio.window("import_take", { shot: "1B.1", path });
  expect(passedOver.warnings).toContainEqual(expect.objectContaining({ code: "import_passed_over" }));
  await call("delete_coverage", { shots: ["1B.1"] });
  expect(await call("update_take", { take: "1B-3", restore: true })).toMatchObject({ restored_shot: "1B.1" });
});

Deno.test("a shorter clip shortens the Cut, a longer one has a handle, and a large one does not enlarge the package", async () => {
  await using studio = await startFilm("planned", { script: ACTION });
  const { call } = studio;
  await call("update_shot", { shot: "1A.1", seconds: 4 });
  const played = async (): Promise<Json> => await call("get_animatic", { scene: "1" });

  const short = await call("import_take", { shot: "1A.1", path: await clip(studio, "short.mp4", 24) });
  expect(short.warnings).toEqual(["It runs 1 s and Shot 1A.1 is 4 s, so the Cut is that much shorter."]);
  expect((await played()).stretches).toMatchObject([{ take_label: "1A-1", seconds: 1 }]);

  const path = await clip(studio, "long.mp4", 240, { width: 768, height: 384 });
  const long = await call("import_take", { shot: "1A.1", path });
  expect(long.warnings[0]).toContain("It runs 10 s, and the Cut plays 4 s of it");
  const [first, second] = long.line_marks.map(({ line }: Json) => line);
  const line_marks = [{ line: first, start: 7, end: 8 }, { line: second, start: 8, end: 9 }];
  await call("update_take", { take: "1A-2", line_marks });
  expect((await played()).stretches).toMatchObject([{ take_label: "1A-2", in: 7, seconds: 2 }]);

  const { folder } = await call("export_edit_package", {});
  const manifest = JSON.parse(await Deno.readTextFile(join(folder, "manifest.json")));
  expect(manifest.width).toBe(320);
  expect(manifest.clips.at(-1)).toMatchObject({ take: "1A-2", imported: { name: "long.mp4" }, model: null });
  expect((await frameNumbers(join(folder, "media", "1A-2.mov"))).slice(168, 170)).toEqual([268, 269]);
});

Deno.test("a clip shorter than its Performance is held, and leaves no gap", async () => {
  await using studio = await startFilm("planned");
  const { call, folder } = studio;
  await call("import_performance", { scene: "1", path: await folder.write("a.wav", hummed(5, [[0.5, 2], [3, 4.5]])) });
  await call("delete_coverage", { shots: ["1B.1", "1C.1"] });
  const before = await call("get_animatic", { scene: "1" });

  const take = await call("import_take", { shot: "1A.1", path: await clip(studio, "short.mp4", 24) });
  const after = await call("get_animatic", { scene: "1" });
  expect(take.warnings[0]).toContain("its last frame is held");
  expect(after.seconds).toBe(before.seconds);
  expect(after.stretches.filter(({ take_label }: Json) => take_label !== "1A-1")).toEqual([]);
  const moving = after.stretches.filter(({ held }: Json) => !held);
  expect(moving.reduce((sum: number, { seconds }: Json) => sum + seconds, 0)).toBeLessThan(1.2);
});

Deno.test("a playblast fills the video slot, is not played, and reaches the host trimmed to the render", async () => {
  await using studio = await startFilm("planned", { script: ACTION });
  const { call, projectFolder } = studio;
  await call("import_take", { shot: "1A.1", path: await clip(studio, "first.mp4", 24), guide: true });
  const path = await clip(studio, "playblast.mp4", 480, { width: 640, height: 360 });
  const guide = await call("import_take", { shot: "1A.1", path, guide: true });

  expect(guide.played).toBeUndefined();
  expect((await call("get_shot", { shot: "1A.1" })).slots.videos).toMatchObject([{ name: "1A-2" }]);
  expect((await call("get_animatic", { scene: "1" })).stretches).toMatchObject([{ gap: expect.anything() }]);
  expect(await renderTakes(studio)).toMatchObject({ queued: 1 });
  const rendered = await takeOf(studio, "1A-3");
  expect(rendered).toMatchObject({ played: true, stale: [] });
  const [sent] = await Array.fromAsync(Deno.readDir(join(projectFolder, "cache/guides")));
  expect((await probe(join(projectFolder, "cache/guides", sent.name))).video)
    .toMatchObject({ width: 160, frames: Math.round(rendered.renditions[0].seconds * 24) });

  await call("undo", {});
  expect((await call("get_shot", { shot: "1A.1" })).slots.videos).toMatchObject([{ name: "1A-1" }]);
});

Deno.test("a lost master is conformed again from its original, and only a Purge that means to takes the original", async () => {
  await using studio = await startFilm("planned", { script: ACTION });
  const { call, filmmaker } = studio;
  const { renditions: [{ master, original }] } = await call("import_take", {
    shot: "1A.1",
    path: await clip(studio, "a.mp4", 24),
  });
  await call("import_take", { shot: "1A.1", path: await clip(studio, "b.mp4", 30) });

  await Deno.remove(master);
  expect((await filmmaker("check_media")).problems).toMatchObject([{ owner: "1A-1", problem: "missing" }]);
  await finishJobs(studio, (await call("retry_takes", {})).job_ids);
  expect((await filmmaker("check_media")).problems).toEqual([]);
  expect(await frameNumbers((await takeOf(studio, "1A-1")).renditions[0].master)).toHaveLength(24);

  expect((await filmmaker("plan_purge", { kinds: ["unplayed_takes"] })).items).toEqual([]);
  const { plan } = await filmmaker("plan_purge", { items: ["1A-1"] });
  await filmmaker("purge", { items: ["1A-1"], plan });
  expect(existsSync(original)).toBe(false);
  await expect(call("retry_takes", { takes: ["1A-1"], rebuild: true })).rejects.toThrow("was imported");
});

Deno.test("a file that is not a usable video is refused with its reason, and changes nothing", async () => {
  await using studio = await startFilm("planned", { script: ACTION });
  const { call, folder, projectFolder } = studio;
  const made = (name: string, source: string, ...output: string[]) => generated(folder.join(name), [source], ...output);
  const whole = await Deno.readFile(await made("whole.mp4", "testsrc2=s=128x72:d=6", "-movflags", "faststart"));
  const unfinished = await Deno.readFile(await made("camera.mp4", "testsrc2=s=128x72:d=2"));
  const files: [string, string][] = [
    [folder.join("absent.mp4"), "does not exist"],
    [await folder.write("empty.mp4", ""), "is empty"],
    [await folder.write("words.mp4", "Not a video at all."), "is not audio or video"],
    [await folder.write("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\nwhole.mp4\n"), "is a playlist"],
    [await folder.write("half.mp4", whole.slice(0, whole.length / 2)), "was not copied whole"],
    [await folder.write("no index.mp4", unfinished.slice(0, unfinished.length / 2)), "is damaged"],
    [await made("day.jpg", "testsrc2=s=128x72", "-frames:v", "1"), "is a still picture"],
    [await made("day.png", "testsrc2=s=128x72", "-frames:v", "1"), "is a still picture"],
    [await made("voice.wav", "sine=d=1"), "has sound but no picture"],
    [await made("blink.mp4", "testsrc2=s=128x72:d=0.2"), "less than 0.5 s"],
    [await made("day long.mp4", "color=s=32x32:r=1:d=400"), "more than 5 minutes"],
    [await made("ribbon.mp4", "color=s=8200x16:d=1"), "each side must be from 16 to 8192"],
  ];
  for (const [path, reason] of files) {
    await expect(call("import_take", { shot: "1A.1", path })).rejects.toThrow(reason);
  }

  expect((await call("get_takes", { hidden: true })).total + (await call("get_takes", {})).total).toBe(0);
  expect(existsSync(join(projectFolder, "media/originals"))).toBe(false);
  expect(await Array.fromAsync(Deno.readDir(join(projectFolder, "cache/scratch")))).toEqual([]);
  expect((await call("import_take", { shot: "1A.1", path: folder.join("whole.mp4") })).label).toBe("1A-1");
});

Deno.test("a clip with no sound fails its check only where it has dialogue to carry", async () => {
  await using studio = await startFilm("planned", { script: `${ACTION}\nINT. HALL - DAY\n\nADA\nWell?\n` });
  const path = studio.folder.join("stock.mp4");
  await generated(path, ["testsrc2=size=96x64:rate=24:duration=1"], "-preset", "ultrafast");
  const failures = async (shot: string): Promise<string[]> => {
    const { label } = await studio.call("import_take", { shot, path });
    return ((await takeOf(studio, label)).checks ?? []).map(({ kind }: Json) => kind);
  };
  expect([await failures("1A.1"), await failures("2A.1")]).toEqual([[], ["silent"]]);
});
