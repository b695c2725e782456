import { parseXml } from "@rgrove/parse-xml";
import { expect } from "expect";
import * as fc from "fast-check";
import { writeCsv } from "../../media/timeline/csv.ts";
import { editorPath, editorUrl, isEditorPath } from "../../media/timeline/editor_path.ts";
import { writeEdls } from "../../media/timeline/edl.ts";
import { writeFcpxml } from "../../media/timeline/fcpxml.ts";
import { writeOtio } from "../../media/timeline/otio.ts";
import { writeSrt } from "../../media/timeline/srt.ts";
import type { FileClip, FileTimeline, MediaFile } from "../../media/timeline/timeline.ts";
import { FULL, layTracks, MUTED, pictureOf } from "../../media/timeline/track.ts";
import { writeTimelines } from "../../media/timeline/write_timelines.ts";
import { writeXmeml } from "../../media/timeline/xmeml.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { at, descendants, type Event, inOrder, readEdl, readFcpxml, readOtio, readXmeml } from "./timeline_readers.ts";

const frame = { width: 1344, height: 768 };
const FILES: MediaFile[] = ["1A-1.mov", "1B-1.mov", "112A_AB-10.mov", "112A_AB-11.mov"].map((name, index) => ({
  name,
  frames: 124,
  timecode: 86_400 + 487 * index,
  picture: index === 1 ? { width: 480, height: 864 } : frame,
}));
const PERFORMANCE: MediaFile = { name: "performance_1.wav", frames: 200_000, timecode: 0 };
const AWKWARD = `R&D &lt; "it's" <b>\n002  AX V C\u0007\ud800`;

type Sound = "own" | "muted" | "other" | "none";

function timelineOf(cuts: { file: number; in: number; frames: number; sound: Sound }[]): FileTimeline {
  const [picture, sound]: [FileClip[], FileClip[]] = [[], []];
  let start = 0;
  for (const cut of cuts) {
    const clip = { source: FILES[cut.file], level: FULL, start, in: cut.in, frames: cut.frames };
    picture.push({ ...clip, markers: [{ at: cut.in, name: "Note", note: AWKWARD, colour: "yellow" }] });
    const source = cut.sound === "other" ? FILES[(cut.file + 1) % FILES.length] : clip.source;
    if (cut.sound !== "none") sound.push({ ...clip, source, level: cut.sound === "muted" ? MUTED : FULL });
    start += cut.frames;
  }
  return {
    name: "Film_1",
    frame,
    ...layTracks({ picture }, {
      takes: sound,
      performance: [{ source: PERFORMANCE, start: 1, in: 5, frames: start - 1, level: FULL }],
    }),
    markers: [{ at: start - 1, name: AWKWARD, note: "", colour: "blue" }],
  };
}

const SAMPLE = timelineOf([
  { file: 0, in: 10, frames: 50, sound: "own" },
  { file: 1, in: 0, frames: 7, sound: "other" },
  { file: 0, in: 67, frames: 20, sound: "muted" },
  { file: 2, in: 3, frames: 24, sound: "none" },
]);

function event({ source: file, start, in: first, frames }: FileClip): Event {
  return { name: file.name, start, source: file.timecode + first, frames };
}

Deno.test("every format gives the same cut list, with source timecode kept out of timeline positions", async () => {
  const cut = fc.record({
    file: fc.nat(3),
    in: fc.nat(60),
    frames: fc.integer({ min: 2, max: 64 }),
    sound: fc.constantFrom<Sound>("own", "muted", "other", "none"),
  });
  const property = fc.property(fc.array(cut, { minLength: 1 }), (cuts) => {
    const timeline = timelineOf(cuts);
    const heard = timeline.sound.flatMap((track) => track.clips).filter((clip) => !clip.level.muted);
    const expected = { picture: pictureOf(timeline).map(event), sound: inOrder(heard.map(event)) };
    expect(readXmeml(writeXmeml(timeline, "/media"))).toEqual(expected);
    expect(readOtio(writeOtio(timeline, "/media"))).toEqual(expected);
    expect(readFcpxml(writeFcpxml(timeline, "/media"))).toEqual(expected);
    expect(writeEdls(timeline).flatMap(readEdl)).toEqual(expected.picture);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

Deno.test("the test readers read Resolve's own exports", { ignore: noShared }, async () => {
  const sample = (name: string) => Deno.readTextFile(sharedPath("samples", "timelines", name));
  const xmeml = readXmeml(await sample("resolve-xmeml-mac.xml"));
  expect(xmeml.picture[0]).toEqual({ name: "2021-04-17_15-01-18.mp4", start: 306, source: 306, frames: 121_708 });
  expect(xmeml.sound).toEqual(xmeml.picture);
  expect(readOtio(await sample("resolve-picchu.otio")).picture[0]).toMatchObject({ start: 0, frames: 444 });
  expect(readFcpxml(await sample("resolve-2997.fcpxml")).picture).toEqual([
    { name: "sample.mov", start: 0, source: 50, frames: 96 },
    { name: "sample.mov", start: 96, source: 261, frames: 34 },
  ]);
});

Deno.test("FCPXML passes its DTD", { ignore: noShared }, async () => {
  await using folder = await tempFolder();
  const path = await folder.write("cut.fcpxml", writeFcpxml(SAMPLE, "C:\\Léa's film"));
  const args = ["--noout", "--nonet", "--dtdvalid", sharedPath("samples", "timelines", "fcpxml-1.10.dtd"), path];
  const { success, stderr } = await new Deno.Command("xmllint", { args }).output();
  expect([success, new TextDecoder().decode(stderr)]).toEqual([true, ""]);
});

Deno.test("FCPXML is 1.10, starts at the hour, gives whole files as assets and never relies on srcEnable", () => {
  const text = writeFcpxml(SAMPLE, "/media");
  const root = parseXml(text).root!;
  expect(root.attributes.version).toBe("1.10");
  const sequence = at(root, "library/event/project/sequence");
  expect(sequence.attributes.tcStart).toBe("3600/1s");
  expect(at(sequence, "spine/asset-clip").attributes).toMatchObject({ offset: "3600/1s", start: "86410/24s" });
  expect(at(root, "resources/asset").attributes).toMatchObject({ start: "3600/1s", duration: "124/24s" });
  expect(at(root, "resources/asset/media-rep").attributes.src).toBe("file:///media/1A-1.mov");
  expect(text).not.toContain("srcEnable");
});

Deno.test("xmeml has a format, a timecode on every file, and links that lead to one clip each", () => {
  const root = parseXml(writeXmeml(SAMPLE, "/media")).root!;
  expect(at(root, "sequence/media/video/format/samplecharacteristics/width").text).toBe("1344");
  expect(at(root, "sequence/timecode/string").text).toBe("01:00:00:00");
  const described = descendants(root, "file").filter((file) => file.children.length > 0);
  expect(described.map((file) => at(file, "timecode/frame").text)).toEqual(["86400", "86887", "87374", "0"]);
  for (const file of described) expect(at(file, "pathurl").text).toBe(`file:///media/${at(file, "name").text}`);

  const items = descendants(root, "clipitem");
  const starts = new Map(items.map((item) => [item.attributes.id, at(item, "start").text]));
  expect(starts.size).toBe(items.length);
  const linkedStarts = items.map((item) => descendants(item, "linkclipref").map((link) => starts.get(link.text)));
  expect(linkedStarts).toEqual([["0", "0"], [], ["57", "57"], [], ["0", "0"], [], ["57", "57"], []]);
});

Deno.test("OTIO has Resolve's shape: available ranges from the timecode, link groups, markers on the stack", () => {
  const text = writeOtio(SAMPLE, "/media");
  const { global_start_time, tracks } = JSON.parse(text);
  const [picture, takes, performance] = tracks.children;
  expect(global_start_time).toMatchObject({ rate: 24, value: 86_400 });
  expect(text).toContain('"value": 86400.0');
  expect(picture.children[1]).toMatchObject({ OTIO_SCHEMA: "Clip.2", active_media_reference_key: "DEFAULT_MEDIA" });
  expect(picture.children[1].media_references.DEFAULT_MEDIA.available_range)
    .toMatchObject({ start_time: { value: 86_887 }, duration: { value: 124 } });
  expect(picture.children[0].metadata.Resolve_OTIO).toEqual({ "Link Group ID": 1 });
  expect(takes.children[0].metadata.Resolve_OTIO).toMatchObject({ "Link Group ID": 1, Channels: [{}, {}] });
  expect(takes.metadata.Resolve_OTIO["Audio Type"]).toBe("Stereo");
  expect(performance.children[0].OTIO_SCHEMA).toBe("Gap.1");
  expect(tracks.markers).toMatchObject([{ OTIO_SCHEMA: "Marker.2", marked_range: { start_time: { value: 100 } } }]);
  expect(picture.children[0].markers[0].marked_range.start_time.value).toBe(86_410);
});

Deno.test("a note stays text in every format", () => {
  const written = `R&D &lt; "it's" <b>\n002  AX V C`;
  expect(descendants(parseXml(writeXmeml(SAMPLE, "/m")).root!, "comment")[0].text).toBe(written);
  expect(descendants(parseXml(writeFcpxml(SAMPLE, "/m")).root!, "marker")[0].attributes.note).toBe(written);
  expect(JSON.parse(writeOtio(SAMPLE, "/m")).tracks.markers[0].name).toBe(AWKWARD.toWellFormed());
  expect(writeEdls(SAMPLE)[0].match(/^\d{3} /gm)).toHaveLength(4);
});

Deno.test("paths are written as the editor's system spells them", () => {
  const cases = [
    ["/Volumes/Léa's #1/", "/Volumes/Léa's #1/a.mov", "file:///Volumes/L%C3%A9a%27s%20%231/a.mov"],
    ["D:\\My Films\\100%", "D:\\My Films\\100%\\a.mov", "file://localhost/D:/My%20Films/100%25/a.mov"],
    ["D:/Films/", "D:\\Films\\a.mov", "file://localhost/D:/Films/a.mov"],
    ["\\\\nas\\edit suite", "\\\\nas\\edit suite\\a.mov", "file://nas/edit%20suite/a.mov"],
    ["/odd\\name", "/odd\\name/a.mov", "file:///odd%5Cname/a.mov"],
  ];
  for (const [folder, path, url] of cases) {
    expect([isEditorPath(folder), editorPath(folder, "a.mov"), editorUrl(folder, "a.mov")]).toEqual([true, path, url]);
  }
  expect(["films", "D:films", "~/films", "file:///films", "/a\nb", ""].filter(isEditorPath)).toEqual([]);
});

Deno.test("an EDL has unique reels of at most 8 characters, and goes on in another list after 999 events", () => {
  const cuts = Array.from({ length: 1001 }, (_, n) => ({ file: n % 4, in: 0, frames: 2, sound: "own" as const }));
  const lists = writeEdls(timelineOf(cuts));
  expect(lists.map((list) => readEdl(list).length)).toEqual([999, 2]);
  expect(readEdl(lists[1])[0].start).toBe(1998);
  expect(new Set(lists[0].match(/(?<=^\d{3} {2})\S+/gm))).toEqual(new Set(["1A_1", "1B_1", "R0000003", "R0000004"]));
});

Deno.test("subtitles count from zero, never overlap, and cannot start a cue of their own", () => {
  const text = writeSrt([
    { start: 1, end: 48, text: "Où?\n\n2\n00:00 --> <i>x" },
    { start: 24, end: 60, text: "Here." },
  ]);
  expect(text.split("\n\n")).toEqual([
    "1\n00:00:00,042 --> 00:00:01,000\nOù?\n2\n00:00 → ‹i›x",
    "2\n00:00:01,000 --> 00:00:02,000\n- Où?\n2\n00:00 → ‹i›x\n- Here.",
    "3\n00:00:02,000 --> 00:00:02,500\nHere.",
    "",
  ]);
});

Deno.test("text in a spreadsheet cannot become a formula", async () => {
  const texts = ["=1+1", "+1", "-- and so", "@SUM(A1)", " \t=1", "a;=1", 'Say "hi", Léa'];
  const csv = await writeCsv(["text", "seed"], texts.map((text) => ({ text, seed: 7 })));
  expect(csv.split("\r\n")).toEqual([
    "\uFEFFtext,seed",
    ...["'=1+1", "'+1", "'-- and so", "'@SUM(A1)", "'=1", '"a;=1"', '"Say ""hi"", Léa"'].map((cell) => `${cell},7`),
    "",
  ]);
});

Deno.test("a long timeline, written on another thread, comes out the same and fails in the same words", async () => {
  await using folder = await tempFolder();
  const timeline = timelineOf(
    Array.from({ length: 300 }, (_, index) => ({ file: index % 4, in: 3, frames: 9, sound: "own" })),
  );
  const paths = { xmeml: folder.join("a.xml"), otio: folder.join("a.otio"), fcpxml: folder.join("a.fcpxml") };
  await writeTimelines({ timeline, mediaFolder: "/media", paths });

  expect(await Deno.readTextFile(paths.xmeml)).toBe(writeXmeml(timeline, "/media"));
  expect(await Deno.readTextFile(paths.otio)).toBe(writeOtio(timeline, "/media"));
  expect(await Deno.readTextFile(paths.fcpxml)).toBe(writeFcpxml(timeline, "/media"));
  await expect(writeTimelines({ timeline, mediaFolder: "/media", paths: { ...paths, otio: folder.join("gone", "a") } }))
    .rejects.toMatchObject({ code: "ENOENT", message: expect.stringContaining("gone") });
});
