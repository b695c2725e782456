import { basename, join } from "node:path";
import { expect } from "expect";
import { ffmpeg, ffprobe } from "../../media/ffmpeg.ts";
import { textCard } from "../../media/image/mod.ts";
import { lockFace } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { namesIn, numbers, startCutStudio } from "./cut_studio.ts";
import { frameNumbers, heardClicks } from "./numbered_footage.ts";
import { type CutList, readEdl, readFcpxml, readOtio, readXmeml, timecodeFrames } from "./timeline_readers.ts";

async function probed(path: string): Promise<{ video: Json; audio: Json; text: string }> {
  const text = new TextDecoder().decode((await ffprobe(["-show_streams", "-show_format", "-of", "json", path])).stdout);
  const stream = (type: string): Json => JSON.parse(text).streams.find((each: Json) => each.codec_type === type);
  return { video: stream("video"), audio: stream("audio"), text };
}

/** The cut list, having checked that all four formats agree on it. */
async function agreedCutList({ timelines }: Json): Promise<CutList> {
  const list = readXmeml(await Deno.readTextFile(timelines.xmeml));
  expect(readOtio(await Deno.readTextFile(timelines.otio))).toEqual(list);
  expect(readFcpxml(await Deno.readTextFile(timelines.fcpxml))).toEqual(list);
  expect(readEdl(await Deno.readTextFile(timelines.edl))).toEqual(list.picture);
  return list;
}

Deno.test("the package plays the Animatic frame for frame, from media that Resolve decodes everywhere", async () => {
  await using studio = await startCutStudio();
  await studio.shoot("1A.1", { kind: "final" });
  await studio.shoot("1B.1");
  await studio.shoot("1C.1", { soundless: true });
  await studio.call("set_cut", { cutaways: [{ shot: "1C.1", line: studio.lines[1], offset: 0.25, seconds: 0.5 }] });
  const result = await studio.call("export_edit_package", { folder: studio.folder.join("Léa's 100%d film", "new") });
  const media = join(result.folder, "media");
  expect(namesIn(media)).toEqual(["1A-1.mov", "1B-1.mov", "1C-1.mov", "gap_2A_1.mov"]);
  expect(result.gaps).toMatchObject([{ shot: "2A.1", timecode: "01:00:05:00", seconds: 1, reason: "no_take" }]);

  const files = new Map<string, { origin: number; frames: number[] }>();
  for (const name of namesIn(media)) {
    const { video, audio, text } = await probed(join(media, name));
    expect(video).toMatchObject({ codec_name: "dnxhd", width: 288, height: 160, r_frame_rate: "24/1" });
    expect(audio).toMatchObject({ codec_name: "pcm_s16le", sample_rate: "48000", duration_ts: video.nb_frames * 2000 });
    expect(text).not.toContain("secret prompt");
    files.set(name, { origin: timecodeFrames(video.tags.timecode), frames: await frameNumbers(join(media, name)) });
  }
  const { picture, sound } = await agreedCutList(result);
  const shown = picture.flatMap(({ name, source, frames }) => {
    const file = files.get(name)!;
    expect(source).toBeGreaterThanOrEqual(file.origin);
    return file.frames.slice(source - file.origin, source - file.origin + frames);
  });
  const movie = await studio.call("render_animatic", { scenes: ["1"] });
  expect(shown).toHaveLength(6 * 24);
  expect(shown.slice(0, 5 * 24)).toEqual(await frameNumbers(movie.path));
  expect(sound.slice(1, 4).map(({ name }) => name)).toEqual(Array(3).fill("1B-1.mov"));
  expect(files.get("1B-1.mov")!.frames).toEqual(numbers(2000, 3 * 24 + 12));
  expect((await heardClicks(join(media, "1B-1.mov"))).worstError).toBeLessThan(12);
  expect(await Deno.readTextFile(result.timelines.xmeml)).toContain("L%C3%A9a%27s%20100%25d%20film/new/Test_Film_");
  expect(await Deno.readTextFile(result.subtitles)).toContain("2\n00:00:02,000 --> 00:00:03,000\nTrès tard.");
});

Deno.test("the Performance has its own track, and the Takes' copy of it is switched off", async () => {
  await using studio = await startCutStudio();
  await studio.perform([1, 2], [2.5, 3], [5, 6]);
  await studio.shootScene();
  const result = await studio.call("export_edit_package", { scenes: ["1"], codec: "prores" });

  expect((await agreedCutList(result)).sound).toEqual([{
    name: "performance_1.wav",
    start: 0,
    source: 0,
    frames: 144,
  }]);
  const clicks = await heardClicks(join(result.folder, "media", "performance_1.wav"));
  expect(clicks).toEqual({ frames: numbers(24, 120).filter((frame) => frame % 5 === 0), worstError: 0 });
  expect((await probed(join(result.folder, "media", "1A-1.mov"))).video.codec_name).toBe("prores");
});

Deno.test("other Takes come on a timeline of their own, all or only the circled, and never an NG one", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  for (let count = 0; count < 3; count++) await studio.shoot("1B.1");
  await studio.call("mark_takes", { takes: ["1B-1"], ng: true });
  await studio.call("mark_takes", { takes: ["1B-2", "1B-4"], circled: true });
  const packed = async (takes: string) => {
    const result = await studio.call("export_edit_package", { scenes: ["1"], takes, codec: "source" });
    expect((await agreedCutList(result)).picture.map(({ name }) => name)[1]).toBe("1B-4.mov");
    const { picture } = readOtio(await Deno.readTextFile(result.timelines.otio.replace(".otio", "_takes.otio")));
    expect(picture.map(({ name }) => name)).toEqual(namesIn(join(result.folder, "media")));
    const xmeml = await Deno.readTextFile(result.timelines.xmeml.replace(".xml", "_takes.xml"));
    expect(new Set(xmeml.match(/<clipitem id=".*"/g)).size).toBe(2 * picture.length);
    return picture.map(({ name }) => basename(name, ".mov"));
  };
  expect(await packed("all")).toEqual(["1A-1", "1B-2", "1B-3", "1B-4", "1C-1"]);
  expect(await packed("circled")).toEqual(["1A-1", "1B-2", "1B-4", "1C-1"]);
});

Deno.test("the source codec copies the picture but still gives timecode and PCM, and drops the prompt", async () => {
  await using studio = await startCutStudio();
  await studio.shoot("2A.1");
  const result = await studio.call("export_edit_package", { scenes: ["2"], codec: "source" });
  const path = join(result.folder, "media", "2A-1.mov");
  const { video, audio, text } = await probed(path);

  expect((await probed(studio.masterPath("2A-1"))).text).toContain("secret prompt");
  expect(text).not.toContain("secret prompt");
  expect([video.codec_name, video.width, audio.codec_name]).toEqual(["h264", 144, "pcm_s16le"]);
  expect((await agreedCutList(result)).picture[0].source).toBe(timecodeFrames(video.tags.timecode));
  expect(await frameNumbers(path)).toEqual(numbers(1000, 36));
  expect(result.warnings.join()).toContain("does not decode H.264");
});

Deno.test("a Shot of another aspect ratio is shown whole, between bars", async () => {
  await using studio = await startCutStudio();
  await studio.shoot("2A.1", { first: 0xffff, frames: 1, width: 36, height: 80 });
  const { folder, width, height } = await studio.call("export_edit_package", { scenes: ["2"] });
  expect([width, height]).toEqual([288, 160]);
  expect(await frameNumbers(join(folder, "media", "2A-1.mov"))).toEqual([0b0000_0011_1100_0000]);
});

Deno.test("the manifest, shot list and markers say where each clip came from and what was said of it", async () => {
  await using studio = await startCutStudio();
  await studio.shoot("2A.1");
  const { prompt } = await studio.call("get_shot", { shot: "2A.1" });
  await studio.call("update_take", { take: "2A-1", note: "=HYPERLINK(1) <late>", at: 0.5 });
  await studio.call("update_shot", { shot: "2A.1", action: "Hail." });
  const result = await studio.call("export_edit_package", { scenes: ["2"] });

  const { clips, cut } = JSON.parse(await Deno.readTextFile(result.manifest));
  expect(cut).toEqual([{ file: "media/2A-1.mov", start: 0, in: 0, frames: 24 }]);
  expect(clips).toMatchObject([{ take: "2A-1", seed: 1000, prompt, model: "MiniMax H3", locks: [], rehearsal: false }]);
  expect(clips[0].stale).toHaveLength(1);
  expect(result.warnings.join()).toMatch(/stale Takes: 2A-1.*drafts: 2A-1/);
  expect(await Deno.readTextFile(result.shot_list)).toMatch(/^2A-1\.mov,2,2A\.1,.*,'=Wide,.*,'=HYPERLINK/m);

  const { tracks } = JSON.parse(await Deno.readTextFile(result.timelines.otio));
  const [clip] = tracks.children[0].children;
  expect(tracks.markers).toMatchObject([{
    name: "Scene 2",
    metadata: { Resolve_OTIO: { Note: "EXT. STREET - DAY" } },
  }]);
  expect(clip.markers[0].metadata.Resolve_OTIO.Note).toBe("=HYPERLINK(1) <late>");
  expect(clip.markers[0].marked_range.start_time.value - clip.source_range.start_time.value).toBe(12);
});

Deno.test("the manifest names the locks that a Take was made from, not today's", async () => {
  await using studio = await startCutStudio();
  await lockFace(studio, "Ada");
  await studio.shoot("1B.1");
  await lockFace(studio, "Ada");
  const { manifest } = await studio.call("export_edit_package", { scenes: ["1"], codec: "source" });

  expect(JSON.parse(await Deno.readTextFile(manifest)).clips)
    .toMatchObject([{ locks: [{ of: "ADA's Look", number: 1 }], stale: ["ADA's Look: Lock 1 → 2"] }]);
});

Deno.test("paths and import steps can be written for the editor's Windows machine", async () => {
  await using studio = await startCutStudio();
  const result = await studio.call("export_edit_package", { scenes: ["2"], editor_folder: "D:\\Léa's Films" });
  const there = `D:\\Léa's Films\\${result.timeline_name}`;
  const url = `file://localhost/D:/L%C3%A9a%27s%20Films/${result.timeline_name}/media/gap_2A_1.mov`;

  expect(await Deno.readTextFile(result.timelines.xmeml)).toContain(`<pathurl>${url}</pathurl>`);
  expect(await Deno.readTextFile(result.timelines.fcpxml)).toContain(`src="${url}"`);
  expect(await Deno.readTextFile(result.timelines.otio)).toContain(JSON.stringify(`${there}\\media\\gap_2A_1.mov`));
  expect(result.import_steps[1]).toContain(JSON.stringify(`${there}\\${result.timeline_name}.xml`));
  expect(result.import_steps[0]).toContain("Studio edition");
  expect(result.menu_steps[1]).toBe(`Choose File > Import > Timeline, and open ${there}\\${result.timeline_name}.xml.`);
  expect((await studio.fail("export_edit_package", { editor_folder: "Films" })).message).toMatch(/absolute path/);
});

Deno.test("a Shot's Panels share its time on screen, alike in the movie and the package", async () => {
  await using studio = await startCutStudio();
  const panels: string[] = [];
  for (const background of ["#ff0000", "#00ff00", "#0000ff"]) {
    const path = await studio.folder.write(
      "panel.png",
      (await textCard({ width: 288, height: 160, background })).bytes,
    );
    panels.push((await studio.window("add_panel", { shot: "1A.1", path })).panels.at(-1).id);
  }
  /** Each frame's strongest colour. */
  const colours = async (path: string): Promise<string> => {
    const middle = "crop=iw/4:ih/8:iw*3/8:ih/4,scale=1:1:flags=area,format=rgb24";
    const { stdout } = await ffmpeg(["-i", path, "-vf", middle, "-fps_mode", "passthrough", "-f", "rawvideo", "-"]);
    return Array.from({ length: stdout.length / 3 }, (_, frame) => {
      return "rgb"[stdout.subarray(3 * frame, 3 * frame + 3).findIndex((value) => value > 100)] ?? "-";
    }).join("");
  };

  // The master is on screen for the first 60 frames and the last 48.
  await studio.call("update_lines", { lines: [{ line: studio.lines[0], seconds: 2.5 }] });
  const { stretches } = await studio.call("get_animatic", { scene: "1" });
  expect(stretches.map(({ gap }: Json) => gap.image)).toEqual([panels[0], undefined, undefined, panels[1]]);
  const [opening, closing] = ["r".repeat(36) + "g".repeat(24), "g".repeat(12) + "b".repeat(36)];
  const movie = await studio.call("render_animatic", { scenes: ["1"] });
  expect(await colours(movie.path)).toBe(opening + "-".repeat(48) + closing);
  for (const codec of ["dnxhr", "source"]) {
    const { folder } = await studio.call("export_edit_package", { scenes: ["1"], codec });
    expect(await colours(join(folder, "media", "gap_1A_1.mov"))).toBe(opening);
    expect(await colours(join(folder, "media", "gap_1A_1_2.mov"))).toBe(closing);
    const { video, audio } = await probed(join(folder, "media", "gap_1A_1.mov"));
    expect([video.r_frame_rate, video.duration, audio.duration]).toEqual(["24/1", "2.500000", "2.500000"]);
  }
});
