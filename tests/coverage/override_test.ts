import { expect } from "expect";
import * as fc from "fast-check";
import { markedConflicts, settleConflict } from "../../core/film/coverage/conflict_marks.ts";
import { reconcile } from "../../core/film/coverage/reconcile.ts";
import { codes, lock, startFerry } from "./ferry.ts";

const shot = "1A.1";

Deno.test("slot tags follow their people when slots are reordered and names change", async () => {
  await using studio = await startFerry();
  for (const name of ["Ada", "Ben"]) await lock(studio, name, ["face"]);
  const prompt = async (): Promise<string> => (await studio.call("get_shot", { shot })).prompt;
  const original = await prompt();

  await studio.call("set_prompt_override", { shot, text: "@{ada} glares at @{ Ben / face }. <d>[English] $& No.</d>" });
  expect(await prompt()).toBe("<Picture 1> glares at <Picture 2>. <d>[English] $& No.</d>");
  await studio.call("update_shot", { shot, slots: { pictures: ["Ben", "Ada"] } });
  await studio.call("update_entity", { entity: "Ada", name: "Captain" });
  expect(await prompt()).toMatch(/^<Picture 2> glares at <Picture 1>/);

  await studio.call("undo");
  await studio.call("undo");
  await studio.call("set_prompt_override", { shot, text: `${original}\n@{Ben} blinks.` });
  expect(await prompt()).toBe(`${original}\n<Subject 2> blinks.`);
  await studio.call("set_prompt_override", { shot, text: null });
  expect(await prompt()).toBe(original);
});

Deno.test("broken tags are kept, reported at once with the valid ones, and refuse the queue", async () => {
  await using studio = await startFerry();
  for (const name of ["Ada", "Ben"]) await lock(studio, name, ["face"]);
  const text = "@{Zed}, <picture 7>, <Picture 0>, <Picture 2>, <Audio 1> and @{Ada";
  const { refusals } = await studio.call("set_prompt_override", { shot, text });

  expect(refusals[0].message).toContain("@{Zed}, <picture 7>, <Picture 0>, <Audio 1>, @{Ada names nothing");
  expect(refusals[0].message).toContain("@{ADA}, @{BEN}");
  expect((await studio.call("get_shot", { shot })).override.text).toBe(text);
  expect((await studio.fail("queue_take", { shots: [shot] })).message).toContain("@{Zed}");
  expect((await studio.call(refusals[0].fix.tool, refusals[0].fix.arguments)).refusals).toBeUndefined();
});

Deno.test("taking someone out of frame reports the tags that it breaks", async () => {
  await using studio = await startFerry();
  for (const name of ["Ada", "Ben"]) await lock(studio, name, ["face"]);
  await studio.call("update_shot", { shot, action: "@{Ben} ducks." });

  expect(codes((await studio.call("update_setup", { setup: "1A", subjects: ["Ada"] })).refusals)).toEqual([
    "broken_tag",
  ]);
});

Deno.test("an override falls behind, and a reconcile keeps both sides' edits to one paragraph", async () => {
  await using studio = await startFerry();
  const { prompt } = await studio.call("get_shot", { shot });
  expect((await studio.fail("reconcile_prompt", { shot })).message).toContain("set_prompt_override");
  await studio.call("set_prompt_override", { shot, text: prompt.replace("lifts the lantern", "drops the lantern") });
  await studio.call("update_entity", { entity: "Ada", identity: { hair: "red" } });
  expect(codes((await studio.call("get_shot", { shot })).warnings)).toContain("override_behind");

  const merge = await studio.call("reconcile_prompt", { shot });
  expect(merge).toMatchObject({
    behind: true,
    conflicts: [],
    merged: expect.stringMatching(/red hair.*drops the lantern/),
  });
  expect((await studio.call("get_shot", { shot })).override.behind).toBe(true);
  await studio.call("reconcile_prompt", { shot, accept: true });
  expect(await studio.call("get_shot", { shot })).toMatchObject({ prompt: merge.merged, override: { behind: false } });
});

Deno.test("a conflict is marked, blocks the queue if stored, and is finished with text", async () => {
  await using studio = await startFerry();
  await studio.call("update_shot", { shot, action: "The deck rolls gently." });
  const { prompt } = await studio.call("get_shot", { shot });
  await studio.call("set_prompt_override", { shot, text: prompt.replace("gently", "hard") });
  await studio.call("update_shot", { shot, action: "The deck rolls slowly." });

  const { merged, conflicts } = await studio.call("reconcile_prompt", { shot });
  expect(conflicts).toEqual([{ override: "The deck rolls hard.", composed: "The deck rolls slowly." }]);
  expect((await studio.fail("reconcile_prompt", { shot, accept: true })).kind).toBe("conflict");
  expect(codes((await studio.call("reconcile_prompt", { shot, text: merged })).refusals)).toEqual([
    "override_conflicts",
  ]);
  await studio.call("reconcile_prompt", { shot, text: "The deck rolls hard and slowly." });
  expect(await studio.call("get_shot", { shot, allow_unlocked: true })).toMatchObject({
    refusals: [],
    override: { behind: false },
  });
});

Deno.test("an override that is behind stays so through edits, until it is reconciled or cleared", async () => {
  await using studio = await startFerry();
  const { prompt } = await studio.call("get_shot", { shot });
  await studio.call("set_prompt_override", { shot, text: prompt });
  await studio.call("update_shot", { shot, action: "The deck rolls." });

  const edited = await studio.call("set_prompt_override", { shot, text: prompt.replace("lifts", "drops") });
  expect(codes(edited.warnings)).toEqual(["override_behind"]);
  expect(await studio.call("reconcile_prompt", { shot })).toMatchObject({
    behind: true,
    merged: expect.stringMatching(/The deck rolls.*drops the lantern/),
  });
  await studio.call("set_prompt_override", { shot, text: null });
  expect((await studio.call("set_prompt_override", { shot, text: "Fog." })).warnings).toBeUndefined();
});

Deno.test("a settled conflict leaves no line breaks, and those left by hand cause no later conflict", () => {
  const prompt = (how: string): string => `Night. The deck rolls ${how}. Ada waits.\n\nsound:\nRain ${how}.\nEnd`;
  let { text } = reconcile(prompt("hard"), prompt("gently"), prompt("slowly"));
  expect(markedConflicts(text)).toHaveLength(2);
  for (const conflict of markedConflicts(text).toReversed()) text = settleConflict(text, conflict, "composed");
  expect(text).toBe(prompt("slowly"));

  const byHand = "Night. \nThe deck rolls slowly.\nAda waits.";
  const later = reconcile(byHand, "Night. The deck rolls slowly. Ada waits.", "Night. The deck is still. Ada waits.");
  expect(later).toEqual({ text: "Night. The deck is still. Ada waits.", conflicts: [] });
});

Deno.test("a merge in which only one side moved gives exactly that side", async () => {
  const text = fc.array(fc.constantFrom("Ada", "waits.", " ", " ", "\n", "</d>", "Why?"), { maxLength: 30 })
    .map((parts) => parts.join(""));
  await fc.assert(
    fc.property(text, text, (base, changed) => {
      expect(reconcile(changed, base, base)).toEqual({ text: changed, conflicts: [] });
      expect(reconcile(base, base, changed)).toEqual({ text: changed, conflicts: [] });
    }),
    { seed: 5, numRuns: 300 },
  );
});
