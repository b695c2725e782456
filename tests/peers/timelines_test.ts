import { join } from "node:path";
import { expect } from "expect";
import { startCutStudio } from "../cut/cut_studio.ts";
import { startScoredFilm } from "../cut/scored_film.ts";
import { timecodeFrames } from "../cut/timeline_readers.ts";
import type { Json } from "../support/mcp_client.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { pythonWith, run } from "./python.ts";

const PACKAGES = [
  "opentimelineio==0.18.1",
  "otio-fcp-adapter==1.0.0",
  "otio-fcpx-xml-adapter==1.0.0",
  "otio-cmx3600-adapter==1.0.0",
];

async function readWithOtio(paths: string[]): Promise<Json[]> {
  return JSON.parse(await run(await pythonWith(PACKAGES), [join(import.meta.dirname!, "read_timeline.py"), ...paths]));
}

Deno.test("OpenTimelineIO's adapters read Resolve's own exports", { ignore: noShared }, async () => {
  const names = ["resolve-xmeml-mac.xml", "resolve-picchu.otio", "resolve-2997.fcpxml"];
  const read = await readWithOtio(names.map((name) => sharedPath("samples", "timelines", name)));
  expect(read.map(({ picture, sound }) => picture.length + sound.length)).toEqual([18, 37, 2]);
  // The FCPXML adapter leaves the timeline's hour in, for Resolve's files as for ours.
  expect(read[2].picture[0].start).toBe(3600 * 30);
});

Deno.test("OpenTimelineIO reads each format back with the tracks and transitions that it can hold", async () => {
  await using studio = await startScoredFilm();
  const { timelines } = await studio.call("export_edit_package", { codec: "source" });
  const [xmeml, otio, edl, fcpxml] = await readWithOtio([
    timelines.xmeml,
    timelines.otio,
    timelines.edl,
    timelines.fcpxml,
  ]);
  const placed = (clips: Json[], hour = 0): string[] =>
    clips.map(({ name, start, frames }) => `${name} ${start - hour}+${frames}`);
  const picture = [
    "1A-1.mov 0+24",
    "1B-1.mov 24+24",
    "1C-1.mov 48+24",
    "1A-1.mov 72+48",
    "black_2.mov 120+24",
    "gap_2A_1.mov 144+24",
  ];
  const titles = ["title_1.mov 36+24", "title_2.mov 120+24"];

  for (const read of [xmeml, otio]) {
    expect(placed(read.picture)).toEqual([...picture, ...titles]);
    expect(read.transitions).toEqual([[[0, 0, 6], [24, 0, 6], [72, 6, 6], [120, 12, 0]], [], [], [[168, 12, 0]]]);
    expect(read.sound.at(-1)).toMatchObject({ name: "My_score.wav", start: 0, source: 12, frames: 168 });
  }
  expect(xmeml.picture.map(({ source }: Json) => source)).toEqual(otio.picture.map(({ source }: Json) => source));
  // A list starts each dissolve on its cut, and fades by dissolving with black.
  expect(edl.transitions).toEqual([[[0, 0, 6], [24, 0, 6], [66, 0, 12], [108, 0, 12]]]);
  expect(edl.picture.find(({ start }: Json) => start === 66).source).toBe(otio.picture[3].source - 6);
  // This adapter passes over transitions.
  expect(placed(fcpxml.picture, 86_400)).toEqual(expect.arrayContaining([...picture, ...titles]));
});

Deno.test("a timeline recut with OpenTimelineIO promotes exactly the Takes that it kept", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  await studio.shoot("1B.1");
  const made = await studio.call("export_edit_package", { codec: "source" });
  const recuts = ["otio", "xml", "edl"].map((extension) => studio.folder.join(`recut.${extension}`));
  const allTakes = made.timelines.otio.replace(/\.otio$/, "_takes.otio");
  await run(await pythonWith(PACKAGES), [
    join(import.meta.dirname!, "recut_timeline.py"),
    allTakes,
    "1C-1.mov,1B-1.mov",
    ...recuts,
  ]);

  for (const timeline of recuts) {
    const result = await studio.call("promote_takes", { timeline, dry_run: true });
    expect(result.timeline).toMatchObject({ used: ["1C-1", "1B-1"], unknown_clips: [], saved: { finals: 2 } });
    expect(result.queued).toBe(2);
  }
});

for (const performed of [false, true]) {
  Deno.test(`OpenTimelineIO reads each format back to the Animatic, Performance ${performed ? "on" : "off"}`, async () => {
    await using studio = await startCutStudio();
    if (performed) await studio.perform([1, 2.2], [2.5, 3.1], [5, 6]);
    await studio.shootScene();
    await studio.call("set_cut", { cutaways: [{ shot: "1C.1", line: studio.lines[1], offset: 0.3, seconds: 0.45 }] });
    const result = await studio.call("export_edit_package", { folder: studio.folder.join("Léa's film") });
    const { clips } = JSON.parse(await Deno.readTextFile(result.manifest));
    const origins = new Map<string, number>(clips.map((clip: Json) => [clip.take, timecodeFrames(clip.timecode)]));

    const expected = [];
    let start = 0;
    for (const scene of ["1", "2"]) {
      for (const { take_label: take, in: first, seconds } of (await studio.call("get_animatic", { scene })).stretches) {
        const frames = Math.round(seconds * 24);
        const source = take ? origins.get(take)! + Math.round(first * 24) : 0;
        expected.push({ name: `${take ?? "gap_2A_1"}.mov`, start, source, frames });
        start += frames;
      }
    }

    const { timelines } = result;
    const [xmeml, otio, edl, fcpxml] = await readWithOtio([
      timelines.xmeml,
      timelines.otio,
      timelines.edl,
      timelines.fcpxml,
    ]);
    for (const read of [xmeml, otio, edl]) expect(read.picture).toMatchObject(expected);
    expect(fcpxml.picture).toMatchObject(expected.map((event) => ({ ...event, start: event.start + 86_400 })));
    for (const read of [xmeml, otio]) {
      expect(read.markers).toEqual(["Scene 1", "Scene 2"]);
      expect(read.sound.slice(1, 4).map((clip: Json) => clip.name)).toEqual(Array(3).fill("1B-1.mov"));
      expect(read.sound.at(-1).name).toBe(performed ? "performance_1.wav" : "1A-1.mov");
    }
    for (const { url } of otio.picture) expect((await Deno.stat(url)).isFile).toBe(true);
    for (const { url } of xmeml.picture) expect((await Deno.stat(new URL(url))).isFile).toBe(true);
  });
}
