import { expect } from "expect";
import { hummed } from "../sound/recordings.ts";
import { startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { column, entityNames, importDraft, linesOf } from "./drafts.ts";

async function preview(studio: TestStudio, text: string, args: object = {}): Promise<Json> {
  const path = await studio.folder.write("blue.fountain", text);
  return (await studio.window("preview_script", { path, ...args })).revision;
}

function marked(words: Json[]): string {
  return words.map(({ text, change }) => change ? `${change === "added" ? "+" : "-"}[${text}]` : text).join("");
}

function rowsOf({ rows }: Json): string[] {
  return rows.map(({ unchanged, change = "same", cue, parenthetical, text }: Json) =>
    unchanged ? `${unchanged} more` : [change, ...[cue, parenthetical, text].map(marked).filter(Boolean)].join(" | ")
  );
}

Deno.test("a preview shows each change word by word, however late in a Line, and changes nothing", async () => {
  const lead = "All through that long winter when the boats were laid up and the money had all gone on the roof";
  const script = (heading: string, ...paragraphs: string[]): string => [heading, ...paragraphs].join("\n\n");
  const [gone, told] = ["BEN\nThe boat is gone.", "BEN\nNobody told me."];
  const quiet = ["One.", "Two.", "Three.", "Four."];
  await using studio = await startStudio({
    script: script(
      "INT. HALL - DAY",
      gone,
      "ADA\nI saw.",
      told,
      ...quiet,
      `ADA\n${lead} I believed him. Then.`,
      "Rain.",
    ),
  });
  const before = await linesOf(studio);

  const { scenes, speakers } = await preview(
    studio,
    script(
      "INT. HALL - NIGHT",
      told,
      "ADA\nI saw.",
      gone,
      ...quiet,
      `ADA (V.O.)\n(dry)\n${lead} I never believed him.`,
    ) +
      "\n\nEXT. QUAY - DAY\n\nCY\nAhoy.",
  );
  expect([marked(scenes[0].heading), marked(scenes[0].lighting)])
    .toEqual(["INT. HALL - -[DAY]+[NIGHT]", "-[Day]+[Night]"]);
  expect(rowsOf(scenes[0])).toEqual([
    "moved_away | BEN | The boat is gone.",
    "moved_here | BEN | Nobody told me.",
    "same | ADA | I saw.",
    "moved_away | BEN | Nobody told me.",
    "moved_here | BEN | The boat is gone.",
    "same | One.",
    "2 more",
    "same | Four.",
    `changed | ADA +[(V.O.)] | +[dry] | ${lead} I +[never ]believed him. -[Then.]`,
    "removed | -[Rain.]",
  ]);
  expect([scenes[1].change, ...rowsOf(scenes[1])]).toEqual(["added", "added | +[CY] | +[Ahoy.]"]);
  expect(speakers).toEqual({ added: ["CY"], silenced: [], likely_renamed: [] });
  expect(await linesOf(studio)).toEqual(before);
  expect((await studio.call("get_history")).steps).toHaveLength(1);

  const long = (verb: string): string =>
    script("INT. A - DAY", ...Array.from({ length: 450 }, (_, n) => `Ada ${verb} door ${n}.`));
  await importDraft(studio, long("opens"));
  expect(column((await preview(studio, long("shuts"))).scenes[0].rows, "change")).toEqual(Array(450).fill("changed"));
});

Deno.test("a preview names the work that would go, and a speaker who is only renamed loses none", async () => {
  await using studio = await startFilm("rendered");
  const [action, ada, ben] = column(await linesOf(studio), "id");
  const renamed = TWO_HANDER.replace("BEN", "TOM");
  const asNew = await preview(studio, renamed);
  expect(asNew.speakers).toEqual({ added: ["TOM"], silenced: ["BEN"], likely_renamed: [{ from: "BEN", to: "TOM" }] });
  expect(asNew.losses.takes.stale).toContain("1C-1");
  // An extension that only the reader sees changes the Line, and no Take.
  expect((await preview(studio, TWO_HANDER.replace("BEN", "BEN (LATE)"))).losses.takes.stale).toEqual([]);

  const { likely_renamed: renamed_speakers, warnings } = await importDraft(studio, renamed, { dry_run: true });
  expect(warnings[0]).toContain("renamed_speakers");
  const path = await studio.folder.write("renamed.fountain", renamed);
  const refusal = async (from: string, to: string): Promise<string> =>
    (await studio.fail("import_script", { path, renamed_speakers: [{ from, to }] })).message;
  expect(await refusal("Ben", "Tim")).toContain("to is one of: ADA, TOM");
  expect(await refusal("Ben", "Ada")).toContain("ADA is already another Character");
  expect(await importDraft(studio, renamed, { renamed_speakers })).toMatchObject({ warnings: [], characters: 2 });
  expect(column(await linesOf(studio), "characters")).toEqual([[], ["ADA"], ["TOM"]]);
  expect(column((await studio.call("get_takes")).takes, "stale")).toEqual([[], [], []]);
  await studio.call("undo");
  expect(await entityNames(studio, "character")).toEqual(["ADA", "BEN"]);

  await studio.call("import_performance", {
    scene: "1",
    path: await studio.folder.write("read.wav", hummed(6, [[1, 2, 220], [3, 4.5, 110]])),
  });
  await studio.call("add_shot", { setup: "1B", first_line: action, last_line: action });
  await studio.call("update_lines", { lines: [{ line: ben, language: "French", spoken_text: "Mon manteau." }] });
  await studio.call("set_cut", {
    assign: [{ shot: "1A.1", lines: [action] }],
    cutaways: [{ shot: "1B.2", line: ada, offset: 0, seconds: 0.5 }],
  });
  const { losses, scenes } = await preview(
    studio,
    TWO_HANDER.replace("Ada fills the kettle.", "").replace("coat", "hat"),
  );
  expect(losses).toMatchObject({ shots: { removed: ["1B.2"] }, marks: 1, cutaways: 1, choices: 1 });
  expect(column(scenes[0].rows, "loses")).toEqual([
    [{ what: "choice", shot: "1A.1" }],
    [{ what: "cutaway", shot: "1B.2" }],
    [{ what: "spoken_text" }, { what: "mark" }],
  ]);
});

Deno.test("a recorded Line shares its mark when it is split, and shows a duration that is not in force", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const [, ada, ben] = column(await linesOf(studio), "id");
  const path = await studio.folder.write("read.wav", hummed(6, [[1, 2, 220], [3, 5, 110]]));
  await studio.call("import_performance", { scene: "1", path });
  const marks = [{ line: ada, start: 1, end: 2 }, { line: ben, start: 3, end: 5 }];
  const { seconds } = await studio.call("update_performance", { scene: "1", marks });

  const split = await studio.window("update_lines", { lines: [{ line: ben, split_at: "my" }] });
  expect(column(split.warnings, "code")).toEqual(["split_shared_mark"]);
  const after = await studio.call("get_performance", { scene: "1" });
  expect(after).toMatchObject({ seconds, unsure: column(split.lines, "id") });
  expect(after.marks.slice(1)).toMatchObject([{ start: 3 }, { start: after.marks[1].end, end: 5 }]);

  const timed = await studio.window("update_lines", { lines: [{ line: ada, seconds: 4 }] });
  expect(timed.lines).toMatchObject([{ seconds: 1, timed_by: "performance", set_seconds: 4 }]);
  expect(timed.warnings[0].text).toContain("4 s only while the Performance is off");
});
