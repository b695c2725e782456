import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";

/** Long enough to fill a Shot alone. */
const SPEECH = `ADA\n${"I have waited here since the morning boat. ".repeat(3).trim()}\n\n`;
const SPEECHES = SPEECH.repeat(2);

const scene = (body: string) => `INT. WAITING ROOM - DAY\n\n${body}`;
const VISIT = scene(`${SPEECHES}Ben enters.\n\nBEN\nNo boat today.\n\nBen leaves.\n\n${SPEECHES}`);

async function shots(studio: TestStudio, scene = "1", setup = 0): Promise<Json[]> {
  return (await studio.call("get_coverage", { scene })).setups[setup].shots;
}

/** Whether Ben is left out of the first Shot of a Scene, and out of the last. */
async function ends(studio: TestStudio, scene: string): Promise<boolean[]> {
  const all = await shots(studio, scene);
  return [all[0], all.at(-1)].map((shot) => shot.out_of_frame?.includes("BEN") ?? false);
}

Deno.test("a master leaves someone out before their entrance and after their exit", async () => {
  await using studio = await startStudio({ script: VISIT });
  await studio.call("plan_coverage", { style: "standard" });
  const { lines } = await studio.call("get_script", { scene: "1" });
  const his = lines.filter((line: Json) => /Ben|No boat/.test(line.text)).map((line: Json) => line.id);

  expect(await ends(studio, "1")).toEqual([true, true]);
  for (const shot of await shots(studio)) {
    const { prompt, refusals } = await studio.call("get_shot", { shot: shot.id });
    const isThere = shot.line_ids.some((id: string) => his.includes(id));
    expect(/\bben\b/i.test(prompt)).toBe(isThere);
    expect(refusals.some(({ message }: Json) => /\bben\b/i.test(message))).toBe(isThere);
  }
  expect(his).toEqual(expect.arrayContaining((await shots(studio, "1", 2)).flatMap((shot) => shot.line_ids)));
});

Deno.test("only an entrance or exit that the action states outright counts", async () => {
  const cases: [action: string, before: boolean, after: boolean][] = [
    ["The door opens and BEN, twenty, wet through, hurries in.", true, false],
    ["Ada looks up as Ben enters the room.", true, false],
    ["Cy and Ben arrive, carrying a trunk.", true, false],
    ["Ben takes his cap and quietly walks out.", false, true],
    ["Ben comes in, drops a letter and exits.", true, true],
    ["Ben leaves a tip.", false, false],
    ["Ben enters the code.", false, false],
    ["Ben walks out onto the balcony.", false, false],
    ["Ben steps in.", false, false],
    ["Ben's dog enters.", false, false],
    ["Ben calls Cy, who waves and leaves.", false, false],
    ["Ben sweeps up the leaves.", false, false],
    ["Ben leaves. Ada sees Ben through the glass.", false, false],
  ];
  const script = cases.map(([action]) => scene(`${SPEECHES}${action}\n\n${SPEECHES}`)).join("");
  await using studio = await startStudio({ script: script + scene("BEN\nHello.\n\nCY\nHello.\n") });
  await studio.call("plan_coverage", { style: "master" });

  for (const [index, [action, ...away]] of cases.entries()) {
    expect([action, ...await ends(studio, String(index + 1))]).toEqual([action, ...away]);
  }
});

Deno.test("who is out of frame can be changed, and a tag on them offers to bring them back", async () => {
  await using studio = await startStudio({ script: VISIT });
  await studio.call("plan_coverage", { style: "master" });
  await studio.call("create_entity", { kind: "character", name: "Cy" });
  const shot = "1A.1";

  const { refusals: [{ code, fix }] } = await studio.call("update_shot", { shot, action: "@{Ben} knocks." });
  expect(code).toBe("broken_tag");
  const mended = await studio.call(fix.tool, fix.arguments);
  expect([mended.refusals, mended.out_of_frame]).toEqual([undefined, undefined]);

  expect((await studio.call("update_shot", { shot, out_of_frame: ["ada"] })).out_of_frame).toEqual(["ADA"]);
  expect((await studio.call("get_shot", { shot })).prompt).toMatch(/off.screen/);
  await expect(studio.call("update_shot", { shot, out_of_frame: ["Cy"] })).rejects.toThrow("not a subject of Setup 1A");
});

Deno.test("a merge keeps in frame whoever was there under either name", async () => {
  await using studio = await startStudio({ script: VISIT });
  await studio.call("plan_coverage", { style: "master" });
  await studio.call("create_entity", { kind: "character", name: "Benjamin" });

  await studio.call("merge_entities", { entities: ["Ben"], into: "Benjamin" });
  expect((await shots(studio))[0].out_of_frame).toEqual(["Benjamin"]);
  await studio.call("merge_entities", { entities: ["Ada"], into: "Benjamin" });
  expect((await shots(studio))[0].out_of_frame).toBeUndefined();
});
