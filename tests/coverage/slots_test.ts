import { expect } from "expect";
import * as fc from "fast-check";
import { comfyCatalogue } from "../../comfy/catalogue.ts";
import { h3Graph } from "../../comfy/models/h3/graph.ts";
import { findShot } from "../../core/film/find.ts";
import { atlasFile } from "../../core/render/images/atlas.ts";
import { freezeShot } from "../../core/render/inputs/freeze.ts";
import { thawInputs } from "../../core/render/inputs/thaw.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { codes, lock, lockVoice, names, picture, startFerry } from "./ferry.ts";

const JURY = ["ADA", "BEN", "CY", "DOT", "EVE", "FAY", "GUS", "HAL", "IDA", "JO", "KIT", "LEN"];
const EXHIBITS = ["Knife", "Map", "Glove", "Key", "Ticket", "Watch"];

async function startJury(): Promise<TestStudio> {
  const studio = await startStudio({
    script: `INT. JURY ROOM - DAY\n\n${JURY.map((name) => `${name}\nGuilty.\n`).join("\n")}`,
  });
  await studio.call("plan_coverage", { style: "master" });
  for (const name of EXHIBITS) await studio.call("create_entity", { kind: "prop", name });
  for (const name of JURY) await lock(studio, name);
  for (const name of [...EXHIBITS, "Jury room"]) await lock(studio, name, ["main"]);
  for (const name of JURY.slice(0, 4)) await lockVoice(studio, name);
  await studio.call("import_keyframe", { shot: "1A.1", anchor: "end", path: await picture(studio, "end") });
  return studio;
}

Deno.test("a Scene of twelve people", async (test) => {
  await using studio = await startJury();

  await test.step("fits in nine pictures, and the prompt says where each stands", async () => {
    const { slots, prompt, refusals, warnings } = await studio.call("get_shot", { shot: "1A.1" });
    expect(refusals).toEqual([]);
    expect(names(slots.pictures))
      .toEqual([
        "ADA/atlas",
        "BEN+CY",
        "DOT+EVE",
        "FAY/atlas",
        "GUS+HAL",
        "IDA+JO",
        "KIT+LEN",
        "JURY ROOM/main",
        "end",
      ]);
    expect(prompt).toContain("<Subject 12> is Len, the character in the right column of <Picture 7>");
    expect(names(slots.audios)).toEqual(["ADA/voice/main", "BEN/voice/main", "CY/voice/main"]);
    expect(warnings.find(({ code }: Json) => code === "left_out").message).toContain("DOT/voice");
  });

  await test.step("gives up Props before faces, and names those left out", async () => {
    await studio.call("update_setup", { setup: "1A", subjects: [...JURY, ...EXHIBITS] });
    const { slots, warnings } = await studio.call("get_shot", { shot: "1A.1" });
    expect(names(slots.pictures).slice(0, 4)).toEqual([
      "ADA+BEN+CY+DOT",
      "EVE+FAY+GUS+HAL",
      "IDA+JO+KIT+LEN",
      "JURY ROOM/main",
    ]);
    expect(warnings.map(({ message }: Json) => message)).toContainEqual(
      expect.stringContaining("pictures: Ticket/main, Watch/main"),
    );
  });

  await test.step("however it is framed, every tag names a slot that is sent, in the graph's order", async () => {
    const framings = fc.record({
      subjects: fc.shuffledSubarray([...JURY, ...EXHIBITS], { minLength: 1 }),
      grouped: fc.nat(4),
      reversed: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(framings, async ({ subjects, grouped, reversed }) => {
        const group = subjects.filter((name) => JURY.includes(name)).slice(0, grouped);
        await studio.filmmaker("update_setup", { setup: "1A", subjects, atlas_groups: [group], atlas_size: 256 });
        await studio.filmmaker("update_shot", { shot: "1A.1", slots: null, action: `@{${subjects[0]}} is first.` });
        if (reversed) {
          const { slots } = await studio.filmmaker("get_shot", { shot: "1A.1" });
          const [pictures, audios] = [names(slots.pictures).reverse(), names(slots.audios).reverse()];
          await studio.filmmaker("update_shot", { shot: "1A.1", slots: { pictures, audios } });
        }
        await expectTagsToMatchGraph(studio, subjects[0]);
      }),
      { seed: 12, numRuns: 30 },
    );
  });
});

async function expectTagsToMatchGraph(studio: TestStudio, tagged: string): Promise<void> {
  const { project } = studio.app.studio.requireProduction();
  const options = { catalogue: comfyCatalogue, profile: comfyCatalogue.builtInProfiles[0] };
  const { frozen, refusals } = freezeShot(project.film, findShot(project.film, "1A.1"), options);
  const inputs = await thawInputs(project, frozen, { rendition: "draft" }, AbortSignal.timeout(600_000));
  const graph: Json = h3Graph({ ...inputs, kind: "video", slate: "1A-1", seed: 1 }, "key");
  const shot: Json = Object.values<Json>(graph).find((node) => node.class_type === "MiniMaxH3ReferenceToVideo").inputs;
  const wired = (group: string): string[] =>
    Object.keys(shot).filter((key) => key.startsWith(`ref_${group}s.`))
      .map((_, index) => graph[shot[`ref_${group}s.ref_${group}_${index}`][0]].inputs[group].path);
  const numbers = (word: string): Set<number> =>
    new Set([...shot.prompt.matchAll(new RegExp(`<${word} (\\d+)>`, "g"))].map((match) => Number(match[1]) - 1));
  const { slots } = await studio.filmmaker("get_shot", { shot: "1A.1" });
  const fileOf = async ({ id }: Json): Promise<string> =>
    id.startsWith("atlas_")
      ? await atlasFile(project, id)
      : project.media.path(project.film.versions.get(id)?.file ?? project.film.keyframes.require(id).picture);

  expect(refusals).toEqual([]);
  expect(wired("image").length).toBeLessThanOrEqual(9);
  expect(numbers("Picture")).toEqual(new Set(wired("image").keys()));
  expect(numbers("Audio")).toEqual(new Set(wired("audio").keys()));
  expect(wired("image")).toEqual(await Promise.all(slots.pictures.map(fileOf)));
  for (const [line, tag, told] of shot.prompt.matchAll(/^(<Subject \d+>) is ([^,]+),.*$/gm)) {
    const name = EXHIBITS.includes(told) ? told : told.toUpperCase();
    for (const [, number] of line.matchAll(/<Picture (\d+)>/g)) {
      expect(slots.pictures[number - 1].name.split(/[+/]/)).toContain(name);
    }
    expect(shot.prompt.includes(`${tag} is first.`)).toBe(name === tagged);
    const voice = shot.prompt.match(new RegExp(`<Audio (\\d)> is the voice-timbre reference for ${tag}`));
    if (voice) expect(slots.audios[voice[1] - 1].name).toBe(`${name}/voice/main`);
  }
}

Deno.test("explicit slots follow the next lock, take ids, and can be reset", async () => {
  await using studio = await startFerry();
  for (const name of ["Ada", "Ben"]) await lock(studio, name);
  const pictures = async (): Promise<Json[]> => (await studio.call("get_shot", { shot: "1A.1" })).slots.pictures;
  const derived = await pictures();
  expect(names(derived)).toEqual(["ADA/face", "ADA/full", "BEN/face", "BEN/full"]);

  await studio.call("update_shot", { shot: "1A.1", slots: { pictures: ["ben", derived[0].id] } });
  expect(await pictures()).toEqual([derived[2], derived[3], derived[0]]);
  await lock(studio, "Ada", ["face"], " again");
  expect((await pictures())[2].id).not.toBe(derived[0].id);
  expect(await studio.fail("update_shot", { shot: "1A.1", slots: { pictures: [derived[0].id] } }))
    .toMatchObject({ kind: "refused", message: expect.stringContaining("Lock snapshot") });

  const { warnings } = await studio.call("update_shot", { shot: "1A.1", slots: { pictures: ["Ada", "start"] } });
  expect(codes(warnings)).toEqual(["left_out", "subject_not_sent"]);
  await studio.call("update_shot", { shot: "1A.1", slots: { pictures: null } });
  expect(names(await pictures())).toEqual(names(derived));
});

Deno.test("a voice is not sent without a picture", async () => {
  await using studio = await startFerry();
  await lockVoice(studio, "Ada");
  const { slots, prompt, warnings } = await studio.call("get_shot", { shot: "2A.1" });

  expect(slots).toEqual({ pictures: [], audios: [], videos: [] });
  expect(prompt).not.toContain("<Audio");
  expect(warnings.at(-1).message).toContain("not sent without a picture");
});
