import { expect } from "expect";
import { startFilm, TWO_HANDER } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";
import { column, entityNames, importDraft, linesOf, sceneColumn } from "./drafts.ts";

const headings = (...texts: string[]): string => texts.map((text) => `${text}\n\nWind.\n\n`).join("");

Deno.test("Lighting follows the slug table, and carries on where a heading gives no time", async () => {
  await using studio = await startStudio({
    script: headings(
      "INT. A",
      "INT. A - LATER THAT NIGHT",
      "INT. B - CONTINUOUS",
      "INT. B - KITCHEN",
      "EXT. C - SUNRISE",
      ".LATER",
    ),
  });
  expect(await sceneColumn(studio, "lighting")).toEqual(["Day", "Night", "Night", "Night", "Dawn", "Dawn"]);
  expect(await sceneColumn(studio, "location")).toEqual(["A", "A", "B", "B - KITCHEN", "C", "C"]);

  expect(await studio.call("update_scene", { scene: "2", lighting: "Dusk" })).toMatchObject({
    relit_scenes: ["3", "4"],
  });
  await studio.call("update_scene", { scene: "2", lighting: null });
  expect((await sceneColumn(studio, "lighting")).slice(1, 4)).toEqual(["Night", "Night", "Night"]);
});

Deno.test("an unknown slug is reported, and mapping it relights every Scene that nobody lit by hand", async () => {
  await using studio = await startStudio();
  const { warnings } = await importDraft(
    studio,
    headings(
      "EXT. SEA - NIGHT",
      "EXT. SEA - MAGIC HOUR",
      "EXT. SEA - SAME",
      "EXT. SEA - MAGIC HOUR",
      "EXT. SEA - STORM",
    ),
  );
  expect(warnings).toEqual([expect.stringMatching(/MAGIC HOUR \(Scene 2, 4\); STORM \(Scene 5\).*update_lighting/)]);
  await studio.call("update_scene", { scene: "4", lighting: "Dawn" });
  await studio.call("update_lighting", { lighting: "dusk", slugs: ["magic hour"] });
  const added = await studio.call("update_lighting", { lighting: "Storm", add: true, exterior_phrase: "black sky" });

  expect([added.lighting.exterior_phrase, added.warnings]).toEqual(["black sky", undefined]);
  expect(await sceneColumn(studio, "lighting")).toEqual(["Night", "Dusk", "Dusk", "Dawn", "Storm"]);
  expect(await entityNames(studio, "location")).toEqual(["SEA"]);
});

Deno.test("a Lighting in use cannot be deleted, and a name cannot be taken twice", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  expect(await studio.fail("update_lighting", { lighting: "Night", delete: true }))
    .toMatchObject({ kind: "refused", message: expect.stringContaining("Scene 1") });
  expect(await studio.fail("update_lighting", { lighting: "Night", name: "day" })).toMatchObject({ kind: "conflict" });
  await studio.call("update_lighting", { lighting: "Dusk", name: "Gloaming", slugs: ["NIGHT"] });
  await studio.call("update_lighting", { lighting: "Night", delete: true });
  expect(await entityNames(studio, "lighting")).toEqual(["Day", "Dawn", "Gloaming"]);
  expect(await sceneColumn(studio, "lighting")).toEqual(["Gloaming"]);
});

Deno.test("a Scene's Ambience overrides its Location's in the prompt until it is cleared", async () => {
  await using studio = await startFilm("planned");
  const prompt = async (): Promise<string> => (await studio.call("get_shot", { shot: "1A.1" })).prompt;
  await studio.call("update_entity", { entity: "kitchen", ambience: "a fridge hums" });
  await studio.call("update_scene", { scene: "1", ambience: "hail on the skylight" });
  expect(await prompt()).toMatch(/hail on the skylight/i);
  expect(await prompt()).not.toMatch(/fridge/);
  await studio.call("update_scene", { scene: "1", ambience: null });
  expect(await prompt()).toMatch(/a fridge hums/i);
});

Deno.test("both halves of a split Line stay in its Shots and share its set duration", async () => {
  await using studio = await startFilm("planned");
  const line = (await linesOf(studio))[2].id;
  await studio.call("update_lines", { lines: [{ line, seconds: 6 }] });
  const { lines, undo_label } = await studio.call("update_lines", { lines: [{ line, split_at: "COAT" }] });
  expect(undo_label).toBe("Split a Line in Scene 1");
  expect(column(lines, "text", "seconds", "characters")).toEqual([["I forgot my", 4.5, ["BEN"]], ["coat.", 1.5, [
    "BEN",
  ]]]);
  const { setups } = await studio.call("get_coverage", { scene: "1" });
  expect(setups[0].shots[0].line_ids.slice(-2)).toEqual(column(lines, "id"));
});

Deno.test("any dialogue Line can be subtitled, and is then timed by what is spoken", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const before = await linesOf(studio);
  const line = before[1].id;
  const { lines } = await studio.call("update_lines", {
    lines: [{ line, language: "French", spoken_text: "Alors te voilà de retour" }],
  });
  expect(lines).toMatchObject([{ text: "You came back.", subtitle: true, seconds: 2 }]);
  await studio.call("update_lines", { lines: [{ line, language: null, spoken_text: null }] });
  expect(await linesOf(studio)).toEqual(before);
});

Deno.test("one bad edit refuses them all, and says what would work", async () => {
  await using studio = await startStudio({ script: "INT. A - DAY\n\nRain.\n\nADA\nOh no, no, not now.\n\nCUT TO:" });
  const before = await linesOf(studio);
  const [action, speech, cut] = column(before, "id");
  const refused: [object, RegExp][] = [
    [{ line: speech, split_at: "no" }, /comes 2 times/],
    [{ line: speech, split_at: "later" }, /reads "Oh no, no, not now."/],
    [{ line: speech, split_at: "Oh" }, /one half empty/],
    [{ line: action, spoken_text: "Pluie." }, /not dialogue/],
    [{ line: cut, seconds: 2 }, /no length/],
    [{ line: speech, seconds: 0 }, /use skip/],
    [{ line: "line_99", skip: true }, /no Line "line_99"/],
  ];
  for (const [edit, message] of refused) {
    expect((await studio.fail("update_lines", { lines: [{ line: action, skip: true }, edit] })).message).toMatch(
      message,
    );
  }
  expect(await linesOf(studio)).toEqual(before);
});
