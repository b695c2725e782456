import { expect } from "expect";
import { noShared, sharedPath } from "../support/shared.ts";
import { startStudio } from "../support/studio.ts";
import { column, entityNames, importDraft, linesOf, sceneColumn } from "./drafts.ts";
import { asFadeIn, asFdx, asFountain, EVERYTHING } from "./formats.ts";

Deno.test("an import makes Scenes, Lines, Characters and Locations, and casts the speakers", async () => {
  await using studio = await startStudio();
  expect(await importDraft(studio, asFountain(EVERYTHING)))
    .toMatchObject({ scenes: 3, speeches: 4, lines: 9, characters: 3, locations: 2, warnings: [] });
  expect(await sceneColumn(studio, "number", "omitted", "location", "lighting"))
    .toEqual([["1", false, "ADA'S CAR", "Night"], ["2", true, undefined, "Night"], ["2A", false, "DITCH", "Night"]]);

  const { scenes, lines } = await studio.call("get_script", { scene: "1" });
  expect(scenes).toMatchObject([{ setting: "interior_exterior", cast: ["LÉA", "ADA", "BEN"] }]);
  expect(lines.slice(1)).toMatchObject([
    { characters: ["LÉA"], unseen: "voice_over", parenthetical: "très bas" },
    { text: "Ada?", continues: true, parenthetical: "beat", seconds: 1 },
    { text: "Left!" },
    { text: "Right!", dual: true },
    { kind: "transition", seconds: 0 },
  ]);
  expect(await linesOf(studio, "2a"))
    .toMatchObject([{ kind: "shot", seconds: 0 }, { characters: ["ADA", "BEN"] }, { title_card: true }]);
  expect((await studio.call("get_script", { production_only: true })).scenes).toHaveLength(2);

  for (const file of [asFdx(EVERYTHING), asFadeIn(EVERYTHING)]) {
    const again = await importDraft(studio, file);
    expect([again.revision.counts, again.undo_label]).toEqual([{}, undefined]);
  }
});

Deno.test("a long speech is divided at sentences, then clauses, then words, and loses nothing", async () => {
  const speeches = [
    "We met Dr. Watts on the stairs that night. ".repeat(8),
    "and then we went up, ".repeat(14),
    "la ".repeat(70),
    "今日は雨が降っているので家にいます。".repeat(8),
  ].map((speech) => speech.trim());
  await using studio = await startStudio({
    script: speeches.map((text) => `INT. A - DAY\n\nADA\n${text}`).join("\n\n"),
  });

  for (const [index, ending] of [/night\.$/, /up,$/, /la$/, /。$/].entries()) {
    const lines = await linesOf(studio, String(index + 1));
    expect(column(lines, "continues")).toEqual([undefined, true, true]);
    expect(column(lines, "text").join(index === 3 ? "" : " ")).toBe(speeches[index]);
    for (const line of lines) {
      expect(line.text).toMatch(ending);
      expect(line.seconds).toBeLessThanOrEqual(12);
      expect(line.seconds).toBeGreaterThan(5);
    }
  }
});

Deno.test("cues are read for who speaks, from where and in what language", async () => {
  await using studio = await startStudio();
  const { warnings } = await importDraft(
    studio,
    "INT. A - DAY\n\nADA’S VOICE\nHello.\n\nMR. AND MRS. GREY\nHello.\n\nADA\n(in French)\nGood day.\n(beat)\nSir.\n" +
      "(in English)\nWell?\n(she leaves)\n\nADA (SUBTITLE)\nGo.\n\nADA\n(in French accent)\nZut.",
  );
  const lines = await linesOf(studio);
  expect(column(lines, "characters", "unseen", "subtitle", "language")).toEqual([
    [["ADA"], "off_screen", undefined, undefined],
    [["MR. AND MRS. GREY"], undefined, undefined, undefined],
    [["ADA"], undefined, true, "French"],
    [["ADA"], undefined, true, "French"],
    [["ADA"], undefined, undefined, undefined],
    [[], undefined, undefined, undefined],
    [["ADA"], undefined, true, undefined],
    [["ADA"], undefined, undefined, undefined],
  ]);
  expect(warnings).toEqual([expect.stringContaining(`${lines[2].id}; ${lines[3].id}; ${lines[6].id}.`)]);
});

Deno.test("Scene numbers that are missing, repeated or unfit for a file name get letters", async () => {
  await using studio = await startStudio();
  const numbers = [undefined, "7", undefined, "7", "../8", "7A", undefined];
  const { warnings } = await importDraft(
    studio,
    asFdx(numbers.map((number, index) => ["Scene Heading", `INT. ROOM ${index} - DAY`, { number }])),
  );
  expect(await sceneColumn(studio, "number")).toEqual(["A7", "7", "7B", "7C", "7D", "7A", "8"]);
  expect(warnings).toEqual([expect.stringContaining("7 is 7C here")]);
});

Deno.test("likely duplicates are reported and none is merged", async () => {
  await using studio = await startStudio();
  const cues = [
    "GRANDPIERRE",
    "INSPECTOR GRANDPIERRE",
    "LÉA",
    "LEA",
    "COP 1",
    "COP 2",
    "SYLVIE",
    "SILVIE",
    "LEA'S SON",
  ];
  const { warnings, characters } = await importDraft(studio, cues.map((cue) => `${cue}\nHi.\n\n`).join("") + "INT. A");
  expect(characters).toBe(9);
  const pairs = warnings.join("\n").match(/: (.*)\. If so, call merge_entities/)[1].split("; ");
  expect(pairs.map((pair: string) => pair.split(" = ").sort().join()).sort())
    .toEqual(["GRANDPIERRE,INSPECTOR GRANDPIERRE", "LEA,LÉA", "SILVIE,SYLVIE"]);
});

Deno.test("a dry run and a refused file leave the Project as it was", async () => {
  await using studio = await startStudio();
  expect(await importDraft(studio, asFountain(EVERYTHING), { dry_run: true })).toMatchObject({ scenes: 3 });
  const huge = await studio.folder.write("huge.fountain", "");
  await Deno.truncate(huge, 20_000_001);
  const refused: [string, RegExp][] = [
    [huge, /20\.1 MB and the limit for a script is 20 MB/],
    [studio.folder.path, /is a folder/],
    [await studio.folder.write("empty.fdx", ""), /is empty/],
    [await studio.folder.write("many.fountain", ".A\n\n".repeat(10_001)), /10,001 Scenes and the limit is 10,000/],
  ];
  for (const [path, message] of refused) {
    expect(await studio.fail("import_script", { path }))
      .toMatchObject({ kind: "invalid_input", message: expect.stringMatching(message) });
  }
  expect(await studio.call("get_script")).toEqual({ scenes: [] });
  expect(await studio.call("list_entities")).toEqual({ entities: [] });
});

Deno.test("the sample screenplay imports without a warning", async () => {
  await using studio = await startStudio();
  const sample = await Deno.readFile(new URL("../../app/sample/the_last_ferry.fountain", import.meta.url));
  expect(await importDraft(studio, sample)).toMatchObject({ scenes: 3, characters: 2, warnings: [] });
  expect(await sceneColumn(studio, "lighting")).toEqual(["Dusk", "Night", "Dawn"]);
});

const sample = (name: string): Promise<Uint8Array> => Deno.readFile(sharedPath("samples", "scripts", name));

Deno.test("scripts saved by real editors give their Scene and speech counts", { ignore: noShared }, async () => {
  await using studio = await startStudio();
  const { files } = JSON.parse(new TextDecoder().decode(await sample("expected.json")));
  for (const [name, counts] of Object.entries<Record<string, number>>(files)) {
    const { scenes, speeches } = await importDraft(studio, await sample(name), { dry_run: true });
    expect([name, scenes, speeches])
      .toEqual([name, counts.scene_headings_if_localised ?? counts.scene_headings, counts.dialogue_blocks]);
  }
});

Deno.test("a real script is the same in each format it was saved in", { ignore: noShared }, async () => {
  const families = [
    ["brick-and-steel.fountain", "brick-and-steel.fdx"],
    ["radio-fadein5.fadein", "radio-from-fadein5.fdx", "radio-from-fadein5.fountain"],
    ["sample-06-fadein3.fadein", "sample-06.fdx", "sample-06.fountain"],
  ];
  for (const [first, ...others] of families) {
    await using studio = await startStudio();
    await importDraft(studio, await sample(first));
    for (const name of others) {
      const { revision } = await importDraft(studio, await sample(name), { dry_run: true });
      expect([name, revision.counts, revision.lines]).toEqual([name, {}, { added: [], changed: [], removed: [] }]);
    }
  }
});

Deno.test(
  "a feature's camera slugs and deleted Scenes are not screen time or Locations",
  { ignore: noShared },
  async () => {
    await using studio = await startStudio();
    await importDraft(studio, await sample("charade.fountain"));
    expect(
      (await entityNames(studio, "location")).filter((name) => /SHOT|ANGLE|SHOULDER|ESTABLISHING|NIGHT$/.test(name)),
    )
      .toEqual([]);
    expect((await entityNames(studio, "character")).filter((name) => /'S VOICE|&| AND /.test(name))).toEqual([]);
    const lines = await linesOf(studio);
    expect(lines.find((line) => line.text === "CLOSE SHOT -- BODY")).toMatchObject({ kind: "shot", seconds: 0 });
    expect(lines.filter((line) => line.seconds > 0 && !/\p{Ll}/u.test(line.text))).toEqual([]);
    expect(lines[0].text).toContain("though the oncoming darkness");
  },
);
