import { join } from "node:path";
import { expect } from "expect";
import * as fc from "fast-check";
import { MediaError } from "../../media/media_error.ts";
import { readTimeline } from "../../media/timeline/read/mod.ts";
import type { Json } from "../support/mcp_client.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { namesIn, startCutStudio } from "./cut_studio.ts";

Deno.test("finals follow the editor's timeline, and a pick-up brings them under the same names", async (test) => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  await studio.shoot("1B.1");
  const { call, folder } = studio;
  await call("set_cut", { transitions: [{ at: studio.lines[3], kind: "dissolve" }, { at: "1", kind: "fade" }] });
  const made = await call("export_edit_package", { codec: "source", folder: folder.join("Léa's film") });
  const paths: string[] = Object.values(made.timelines);

  await test.step("each format gives the Takes that it shows, also as Windows saves it", async () => {
    for (const path of paths) {
      const resaved = `\uFEFF${(await Deno.readTextFile(path)).replace(/\r?\n/g, "\r\n")}`;
      for (const timeline of [path, await folder.write("resaved.txt", resaved)]) {
        const result = await call("promote_takes", { timeline, dry_run: true });
        expect(result.timeline).toMatchObject({
          used: ["1A-1", "1B-2", "1C-1"],
          unknown_clips: [],
          saved: { finals: 1 },
        });
        expect(result.queued).toBe(3);
      }
    }
  });

  await test.step("a clip that is switched off, only heard, renamed or foreign is taken for what it is", async () => {
    const edit = JSON.parse(await Deno.readTextFile(made.timelines.otio));
    const clips = edit.tracks.children[0].children.filter((each: Json) => each.OTIO_SCHEMA === "Clip.2");
    clips[0].name = "The opening";
    clips[1].enabled = false;
    clips[2].media_references.DEFAULT_MEDIA.target_url = "D:\\Stock\\harbour.mp4";
    clips[3].media_references.DEFAULT_MEDIA.target_url = "file:///Volumes/Edit/1B-1.mov";
    const result = await call("promote_takes", {
      timeline: await folder.write("edit.otio", JSON.stringify(edit)),
      dry_run: true,
    });
    expect(result.timeline).toMatchObject({
      used: ["1A-1", "1B-1"],
      unknown_clips: ["harbour.mp4"],
      saved: { finals: 2, percent: 50 },
    });
    expect(result.not_in_cut).toBeUndefined();
  });

  await test.step("a damaged timeline gets a clear error, or is read", async () => {
    const texts = await Promise.all(paths.map((path) => Deno.readTextFile(path)));
    const damage = fc.tuple(fc.constantFrom(...texts), fc.nat(), fc.nat(400), fc.string());
    await fc.assert(
      fc.asyncProperty(damage, async ([text, at, lost, put]) => {
        const place = at % text.length;
        const path = await folder.write("damaged", `${text.slice(0, place)}${put}${text.slice(place + lost)} `);
        await readTimeline(path).catch((error) => expect(error).toBeInstanceOf(MediaError));
      }),
      { seed: 14, numRuns: 100 },
    );
    for (const text of texts.slice(0, 3)) {
      const timeline = await folder.write("half", text.slice(0, text.length / 2));
      expect((await studio.fail("promote_takes", { timeline })).message).toContain("damaged or cut short");
    }
    expect((await studio.fail("promote_takes", { timeline: made.manifest })).message).toContain("holds no timeline");
    expect((await call("get_queue", {})).jobs).toEqual([]);
  });

  await test.step("a pick-up holds just its clips, with the names and timecodes that they had", async () => {
    const pickUp = await call("export_edit_package", { only_takes: ["1C-1", "1B-1"], codec: "source" });
    expect(namesIn(join(pickUp.folder, "media"))).toEqual(["1B-1.mov", "1C-1.mov"]);
    const [whole, part] = await Promise.all(
      [made, pickUp].map(async ({ manifest }) =>
        JSON.parse(await Deno.readTextFile(manifest)).clips.map((
          { file, timecode, frames }: Json,
        ) => [file, timecode, frames])
      ),
    );
    expect(whole).toEqual(expect.arrayContaining(part));
    expect(pickUp.warnings[0]).toContain("The pick-up holds drafts");
  });
});

Deno.test("Resolve's own exports are read", { ignore: noShared }, async () => {
  const names = ["resolve-xmeml-mac.xml", "resolve-picchu.otio", "resolve-2997.fcpxml"];
  const read = await Promise.all(names.map((name) => readTimeline(sharedPath("samples", "timelines", name))));
  expect(read.map(({ clips }) => clips.length)).toEqual([9, 18, 2]);
  expect(read[2].clips[0].file).toMatch(/\/sample\.mov$/);
});

Deno.test("compound clips are looked into, and a file with two timelines is refused", async () => {
  await using folder = await tempFolder();
  const asset = (id: string): string => `<asset id="${id}" hasVideo="1"><media-rep src="file:///${id}.mov"/></asset>`;
  const project = `<project name="Edit"><sequence><spine><ref-clip ref="group"/>
    <audition><asset-clip ref="b"/><asset-clip ref="c"/></audition>
    <asset-clip ref="c" enabled="0"><asset-clip ref="d" lane="1"/></asset-clip></spine></sequence></project>`;
  const resources = `<resources>${[..."abcd"].map(asset).join("")}
    <media id="group"><sequence><spine><asset-clip ref="a"/><ref-clip ref="group"/></spine></sequence></media></resources>`;
  const { clips } = await readTimeline(await folder.write("one.fcpxml", `<fcpxml>${resources}${project}</fcpxml>`));
  expect(clips.map(({ file }) => file)).toEqual(["file:///a.mov", "file:///b.mov", "file:///d.mov"]);
  const two = await folder.write("two.fcpxml", `<fcpxml>${resources}${project}${project}</fcpxml>`);
  await expect(readTimeline(two)).rejects.toThrow("holds 2 timelines");
});
