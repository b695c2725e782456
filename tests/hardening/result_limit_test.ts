import { expect } from "expect";
import * as fc from "fast-check";
import { MAX_RESULT_CHARACTERS, withinLimit } from "../../core/commands/result_limit.ts";
import { everyRead } from "../support/every_read.ts";
import { CROWD_LINES, makeOversizedFilm } from "../support/oversized_film.ts";
import { startStudio } from "../support/studio.ts";

Deno.test("no result is over the limit, however large one record is, and one that was cut says where", async () => {
  await using studio = await startStudio();
  await makeOversizedFilm(studio);
  const calls = [
    ...everyRead(studio.app.studio.requireProduction().project.film, 2),
    { tool: "update_shot", arguments: { shot: "1A.1", summary: "The crowd" } },
    { tool: "queue_take", arguments: { shots: ["1A.1"] } },
    { tool: "undo", arguments: { label: '"'.repeat(20_000) } },
  ];

  for (const call of calls) {
    const { content, structuredContent } = await studio.raw(call.tool, call.arguments);
    const size = Math.max(content[0].text.length, JSON.stringify(structuredContent).length);
    expect([call.tool, size <= MAX_RESULT_CHARACTERS]).toEqual([call.tool, true]);
  }
  const { stretches: [{ line_ids }], shortened } = await studio.call("get_animatic", { scene: "1" });
  expect(shortened).toEqual([`stretches.0.line_ids: the first ${line_ids.length} of ${CROWD_LINES}`]);
  expect((await studio.fail("undo", calls.at(-1)!.arguments)).message).toMatch(/^The step to undo.*See get_history\.$/);
});

Deno.test("the records of a page are kept while anything else can be cut", () => {
  const shots = Array.from({ length: 200 }, (_, index) => ({ id: `shot_${index}`, summary: "word ".repeat(20) }));

  const { value } = withinLimit({ shots, style: "x".repeat(20_000), next_cursor: "200" });

  expect(value).toMatchObject({ shots, next_cursor: "200", shortened: [expect.stringMatching(/^style: /)] });
});

Deno.test("any JSON comes within the limit, and is untouched if it was within it", async () => {
  const swollen = fc.tuple(fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: "binary" }), fc.nat(3000))
    .map(([json, text, times]) => ({ list: Array(times).fill(json), inner: { text: text.repeat(times) } }));
  await fc.assert(
    fc.property(swollen, (result) => {
      const { value, text } = withinLimit(result);
      expect(text.length).toBeLessThanOrEqual(MAX_RESULT_CHARACTERS);
      expect(value === result).toBe(JSON.stringify(result).length <= MAX_RESULT_CHARACTERS);
    }),
    { seed: 1, numRuns: 20 },
  );
});
