import { expect } from "expect";
import { startFilm, TWO_HANDER } from "../support/films.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { column, importDraft, linesOf, sceneColumn } from "./drafts.ts";

const YARD = "EXT. YARD - DAY\n\nA dog sleeps in the sun beside the pump.\n\nBEN\nGood boy.\n\n";
const ROAD = "EXT. ROAD - DUSK\n\nThe bus pulls away without anyone on it.\n\n";
const KITCHEN = `${TWO_HANDER}\n`;
const SENTENCES = [
  "I waited by the window all that winter and the whole of the spring that came after it.",
  "Every van that slowed in the lane was going to be yours and none of them ever was.",
  "In June I gave your boots to the man who comes about the drains and he still wears them.",
];

async function shotTexts(studio: TestStudio): Promise<Record<string, string[]>> {
  const texts = new Map((await linesOf(studio)).map((line) => [line.id, line.text]));
  const { setups } = await studio.call("get_coverage", { scene: "1" });
  const shots = column(setups, "shots").flat();
  return Object.fromEntries(shots.map((shot) => [shot.label, shot.line_ids.map((id: string) => texts.get(id))]));
}

Deno.test("a revision keeps ids, coverage and Takes, and says which of them it touches", async () => {
  await using studio = await startFilm("rendered");
  const before = await linesOf(studio);
  const draft = TWO_HANDER.replace("my coat", "my keys");
  const rehearsed = await importDraft(studio, draft, { dry_run: true });
  expect(await linesOf(studio)).toEqual(before);

  const { revision } = await importDraft(studio, draft);
  expect(revision).toEqual(rehearsed.revision);
  expect(revision.lines.changed)
    .toEqual([{ id: before[2].id, scene: "1", text: "I forgot my keys.", was: "I forgot my coat." }]);
  expect(column(await linesOf(studio), "id")).toEqual(column(before, "id"));
  const { takes } = await studio.call("get_takes", { scene: "1" });
  expect(takes).toHaveLength(3);
  expect(revision.takes.changed).toContain("1A-1");
  expect(column(takes.filter((take: { stale?: unknown[] }) => take.stale?.length), "label")).toEqual(
    revision.takes.changed,
  );

  await studio.call("undo");
  expect(await linesOf(studio)).toEqual(before);

  const replaced = await importDraft(studio, ROAD);
  expect(replaced.revision.takes).toEqual({ changed: [], omitted: ["1A-1", "1B-1", "1C-1"], hidden: [] });
  expect(replaced.warnings).toEqual([expect.stringContaining("If this is another film, undo")]);
});

Deno.test("Shots take in Lines added inside them and close over removed ones", async () => {
  const script = (...paragraphs: string[]): string => ["INT. A - DAY", ...paragraphs].join("\n\n");
  await using studio = await startStudio({ script: script("One.", "Two.", "ADA\nThree.", "Four.", "Five.") });
  const ids = column(await linesOf(studio), "id");
  await studio.call("add_setup", { scene: "1" });
  for (const [first, last] of [[0, 1], [2, 2], [3, 3], [3, 4]]) {
    await studio.call("add_shot", { setup: "1A", first_line: ids[first], last_line: ids[last] });
  }

  await importDraft(studio, script("One.", "BEN\nAnd a half.", "Two.", "A new beat.", "Four.", "Five."));
  expect(await shotTexts(studio)).toEqual({
    "1A.1": ["One.", "And a half.", "Two."],
    "1A.2": ["A new beat."],
    "1A.3": ["Four."],
    "1A.4": ["Four.", "Five."],
  });

  const { revision } = await importDraft(studio, script("Five.", "One.", "BEN\nAnd a half.", "Two.", "A new beat."));
  expect(revision.shots).toEqual({ changed: ["1A.4"], omitted: [], removed: ["1A.3"] });
  expect((await shotTexts(studio))["1A.4"]).toEqual(["Five."]);
  expect((await linesOf(studio))[0].id).toBe(ids[4]);
});

Deno.test("Scenes keep their labels when others are inserted, moved, dropped and brought back", async () => {
  await using studio = await startStudio({ script: KITCHEN + YARD + ROAD });
  const yardLines = await linesOf(studio, "2");
  const attic = "INT. ATTIC - DAY\n\nDust.\n\n";

  const second = await importDraft(studio, KITCHEN + attic + ROAD);
  expect(second.revision.scenes).toMatchObject({ added: ["1A"], omitted: ["2"], changed: [] });

  const third = await importDraft(studio, ROAD + KITCHEN + attic + YARD + "INT. BARN - DAY\n\nHay.");
  expect(third.revision.scenes).toEqual({ added: ["4"], restored: ["2"], moved: ["3"], omitted: [], changed: [] });
  expect(await sceneColumn(studio, "number")).toEqual(["3", "1", "1A", "2", "4"]);
  expect(await linesOf(studio, "2")).toEqual(yardLines);
});

Deno.test("words outrank numbers when an editor has renumbered the Scenes", async () => {
  const numbered = (...actions: string[]): string =>
    actions.map((action, index) => `INT. CELL - NIGHT #${index + 1}#\n\n${action}\n\n`).join("");
  await using studio = await startStudio({ script: numbered("Ada counts the bricks.", "Ada sleeps at last.") });
  const draft = numbered("Ada counts the bricks.", "A guard brings soup.", "Ada sleeps at last.");
  const { warnings } = await importDraft(studio, draft);
  expect(await sceneColumn(studio, "id", "number")).toEqual([["scene_1", "1"], ["scene_3", "1A"], ["scene_2", "2"]]);
  expect(warnings).toEqual([expect.stringContaining("2 is 1A here; 3 is 2 here")]);
  expect((await importDraft(studio, draft)).revision.counts).toEqual({});
});

Deno.test("a Scene marked OMITTED keeps its Lines, and one that a person omitted stays omitted", async () => {
  await using studio = await startStudio({ script: KITCHEN + YARD + ROAD });
  await studio.call("update_scene", { scene: "3", omitted: true });
  for (const mark of [".OMITTED", "2 OMITTED", ".OMITTED"]) await importDraft(studio, `${KITCHEN}${mark}\n\n${ROAD}`);
  expect(await sceneColumn(studio, "number", "omitted")).toEqual([["1", false], ["2", true], ["3", true]]);
  expect(await linesOf(studio, "2")).toHaveLength(2);
});

Deno.test("a new heading moves a Scene, and a person's choices for it stand", async () => {
  await using studio = await startStudio({ script: KITCHEN + YARD });
  await studio.call("update_scene", { scene: "1", lighting: "dawn", location: "yard" });
  await importDraft(studio, KITCHEN.replace("NIGHT", "DAY") + YARD.replace("YARD - DAY", "ORCHARD - DUSK"));
  expect(await sceneColumn(studio, "number", "location", "lighting"))
    .toEqual([["1", "YARD", "Dawn"], ["2", "ORCHARD", "Dusk"]]);
});

Deno.test("splits, inserts, skips and durations survive a revision of the same Lines", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const [action, ada, ben] = column(await linesOf(studio), "id");
  await studio.call("update_lines", {
    lines: [{ line: action, skip: true }, { line: ada, seconds: 4, insert_after: "A clock." }, {
      line: ben,
      split_at: "my",
    }],
  });
  const edited = await linesOf(studio);
  expect((await importDraft(studio, TWO_HANDER)).revision.counts).toEqual({});

  await importDraft(studio, TWO_HANDER.replace("fills", "drops").replace("forgot my coat", "left my good coat"));
  const lines = await linesOf(studio);
  expect(column(lines, "id")).toEqual(column(edited, "id"));
  expect(column(lines, "text", "seconds"))
    .toEqual([["Ada drops the kettle.", 0], ["You came back.", 4], ["A clock.", 1], ["I left", 1], [
      "my good coat.",
      1.208,
    ]]);
});

Deno.test("rewording one sentence of a monologue touches one Line, whatever the reading rates have become", async () => {
  const script = (sentences: string[]): string => `INT. A - DAY\n\nADA\n${sentences.join(" ")}`;
  await using studio = await startStudio({ script: script(SENTENCES) });
  const before = await linesOf(studio);
  expect(column(before, "text")).toEqual(SENTENCES);
  await studio.call("update_project", { reading_rates: { dialogue_words_per_minute: 250 } });

  const reworded = SENTENCES.with(1, SENTENCES[1].replace("Every van", "Each car"));
  expect((await importDraft(studio, script(reworded))).revision.counts).toEqual({
    scenes_changed: 1,
    lines_changed: 1,
  });
  await importDraft(studio, script(reworded.slice(1)));
  expect(column(await linesOf(studio), "id", "continues")).toEqual([[before[1].id, undefined], [before[2].id, true]]);
});

Deno.test("a reworded Line loses its Performance mark and its translation, and the others keep theirs", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const [, ada, ben] = column(await linesOf(studio), "id");
  await studio.call("import_performance", { scene: "1", path: await studio.folder.write("read.wav", toneWav(4)) });
  await studio.call("update_performance", {
    scene: "1",
    marks: [{ line: ada, start: 0, end: 1.5 }, { line: ben, start: 2, end: 4 }],
  });
  await studio.call("update_lines", { lines: [{ line: ben, language: "French", spoken_text: "Mon manteau." }] });

  const { revision, warnings } = await importDraft(
    studio,
    TWO_HANDER.replace("coat", "hat").replace("ADA", "ADA\n(dry)"),
  );
  expect(revision.unmarked_lines).toEqual([ben]);
  expect(column(await linesOf(studio), "timed_by")).toEqual([undefined, "performance", undefined]);
  expect(warnings).toContainEqual(expect.stringContaining(`${ben} "Mon manteau."`));
});

Deno.test("a person's language for a Line stands until the script's own mark changes", async () => {
  const script = (mark: string): string => `INT. A - DAY\n\nADA\n(${mark})\nGood day.\n(beat)\nSir.`;
  await using studio = await startStudio({ script: script("in French") });
  await studio.call("update_lines", { lines: [{ line: (await linesOf(studio))[0].id, language: null }] });
  await importDraft(studio, script("softly, in French"));
  expect(column(await linesOf(studio), "subtitle", "language")).toEqual([[undefined, undefined], [true, "French"]]);
  await importDraft(studio, script("softly"));
  expect(column(await linesOf(studio), "subtitle")).toEqual([undefined, undefined]);
});

Deno.test("something new written in place of a skipped Line is not skipped", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  await studio.call("update_lines", { lines: [{ line: (await linesOf(studio))[0].id, skip: true }] });
  await importDraft(studio, TWO_HANDER.replace("Ada fills the kettle", "A window breaks"));
  expect((await linesOf(studio))[0]).not.toHaveProperty("skipped");
});

Deno.test("a revision points out a renamed Character and Lines left uncovered", async () => {
  await using studio = await startFilm("rendered");
  const { warnings } = await importDraft(studio, `${TWO_HANDER.replace("BEN", "TOM")}\nThe kettle boils.`);
  expect(warnings).toEqual([
    expect.stringMatching(/no longer speak: BEN.*merge_entities/),
    expect.stringMatching(/no Shot covers: 1.*plan_coverage/),
  ]);

  await studio.call("merge_entities", { entities: ["Tom"], into: "Ben" });
  await studio.call("update_entity", { entity: "Ben", name: "Tom" });
  const { takes } = await studio.call("get_takes", { scene: "1" });
  expect(column(takes, "stale")).toEqual([[], [], []]);
});

Deno.test("the summary of a sweeping rewrite keeps to the size of a result", async () => {
  const script = (verb: string): string =>
    Array.from({ length: 300 }, (_, n) => `INT. ROOM ${n} - DAY\n\nAda ${verb} door ${n}. ${SENTENCES[0]}\n\n`).join(
      "",
    );
  await using studio = await startStudio({ script: script("opens") });
  const result = await importDraft(studio, script("shuts"));
  expect(result.revision).toMatchObject({ counts: { scenes_changed: 300, lines_changed: 300 }, truncated: true });
  expect(JSON.stringify(result).length).toBeLessThan(30_000);
});

/** An 8 kHz, 8-bit recording of a buzz that stops for a moment halfway. */
function toneWav(seconds: number): Uint8Array {
  const count = seconds * 8000;
  const samples = Array.from({ length: count }, (_, at) => Math.abs(at - count / 2) < 2000 ? 128 : 64 + at % 32 * 4);
  const text = (ascii: string): Uint8Array => new TextEncoder().encode(ascii);
  const words = (...values: number[]): Uint8Array => new Uint8Array(new Uint32Array(values).buffer);
  const format = words(16, 0x10001, 8000, 8000, 0x80001);
  return new Uint8Array(
    [text("RIFF"), words(36 + count), text("WAVEfmt "), format, text("data"), words(count), samples].flatMap((
      part,
    ) => [...part]),
  );
}
