import { expect } from "expect";
import { hummed } from "../sound/recordings.ts";
import { lockCharacters, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { picture } from "./ferry.ts";

const SPEECH = "I waited on the quay until the last boat had gone. Nobody came down the hill. " +
  "So I walked home in the rain and never looked back.";

const MONOLOGUE = `INT. KITCHEN - NIGHT

ADA
${SPEECH}

BEN
I know.
`;

async function importScript(studio: TestStudio, script: string): Promise<void> {
  await studio.call("import_script", { path: await studio.folder.write("film.fountain", script) });
}

async function shotsOf(studio: TestStudio): Promise<Json[]> {
  return (await studio.call("get_coverage", { scene: "1" })).setups.flatMap(({ shots }: Json) => shots);
}

async function adasLines(studio: TestStudio): Promise<Json[]> {
  return (await studio.call("get_script", { scene: "1" })).lines.slice(0, -1);
}

const codes = (notices: Json[] = []): string[] => notices.map(({ code }) => code);

Deno.test("coverage planned for Wan divides a long speech at its sentences, and one undo joins it again", async () => {
  await using studio = await startStudio();
  await studio.call("update_project", { default_profile: "wan-2.2" });
  await importScript(studio, MONOLOGUE);
  const plan = await studio.call("plan_coverage", { style: "standard" });
  expect([plan.lines_added, plan.warnings]).toEqual([2, undefined]);
  expect((await adasLines(studio)).map(({ text }) => text)).toEqual(SPEECH.split(/(?<=\.) /));
  expect(Math.max(...(await shotsOf(studio)).map(({ seconds }) => seconds))).toBeLessThanOrEqual(5);

  await importScript(studio, MONOLOGUE);
  expect(await adasLines(studio)).toHaveLength(3);
  await studio.call("undo");
  if ((await shotsOf(studio)).length > 0) await studio.call("undo");
  expect((await adasLines(studio)).map(({ text }) => text)).toEqual([SPEECH]);
});

Deno.test("moving a planned film to Wan names the Shots that are too long, and its button splits them all", async () => {
  await using studio = await startStudio();
  await importScript(studio, MONOLOGUE);
  expect((await studio.call("plan_coverage", { style: "standard" })).lines_added).toBeUndefined();
  expect((await studio.call("update_project", { default_profile: "ltx-2.5" })).warnings).toBeUndefined();

  const { warnings: [warning] } = await studio.window("update_project", { default_profile: "wan-2.2" });
  expect(warning.text).toMatch(/at most 5 s.*3 Shots: 1A.1, 1B.1, 1C.1/);
  expect((await studio.call("get_shot", { shot: "1B.1", allow_unlocked: true })).refusals)
    .toMatchObject([{ code: "too_long", fix: { tool: "split_shot" } }]);
  await studio.window(warning.remedy.call.tool, warning.remedy.call.arguments);
  expect((await shotsOf(studio)).filter(({ too_long }) => too_long)).toEqual([]);
  expect((await adasLines(studio)).map(({ text }) => text).join(" ")).toBe(SPEECH);
});

Deno.test("on Wan a recorded speech stays whole up to 15 s, and cannot have an end Keyframe", async () => {
  await using studio = await startStudio();
  await studio.call("update_project", { default_profile: "wan-2.2" });
  await importScript(studio, MONOLOGUE);
  const path = await studio.folder.write("reading.wav", hummed(13, [[0.5, 11, 220], [11.5, 12.5, 110]]));
  await studio.call("import_performance", { scene: "1", path });
  const plan = await studio.call("plan_coverage", { style: "standard" });
  expect([plan.lines_added, plan.warnings]).toEqual([undefined, undefined]);

  const ask = (shot: string) => studio.call("get_shot", { shot, allow_unlocked: true });
  const single = await ask("1B.1");
  expect(single.seconds).toBeGreaterThan(5);
  expect([single.too_long, single.refusals, codes(single.warnings)]).toEqual([undefined, [], ["no_start_keyframe"]]);
  expect(codes((await ask("1A.1")).warnings)).toContain("speaker_unclear");

  await studio.call("import_keyframe", { shot: "1B.1", anchor: "end", path: await picture(studio, "end") });
  const [{ code, fix }] = (await ask("1B.1")).refusals;
  expect(code).toBe("keyframe_unusable");
  expect((await studio.call("get_shot", { shot: "1B.1", profile: "ltx-2.5", allow_unlocked: true })).refusals).toEqual(
    [],
  );
  await studio.call(fix.tool, fix.arguments);
  expect((await ask("1B.1")).refusals).toEqual([]);
});

Deno.test("a model with no references asks for a start Keyframe, and one with no sound for a Performance", async () => {
  await using studio = await startStudio();
  await importScript(studio, TWO_HANDER);
  await studio.call("plan_coverage", { style: "standard" });
  const ask = (profile: string) => studio.call("get_shot", { shot: "1A.1", profile });
  expect(codes((await ask("ltx-2.5")).refusals)).toEqual(["character_unlocked", "character_unlocked"]);
  await studio.call("import_keyframe", { shot: "1A.1", anchor: "start", path: await picture(studio, "start") });
  expect((await ask("ltx-2.5")).refusals).toEqual([]);
  expect(codes((await ask("h3")).refusals)).toContain("character_unlocked");

  await studio.call("remove_keyframe", { shot: "1A.1", anchor: "start" });
  await lockCharacters(studio);
  expect(codes((await ask("ltx-2.5")).warnings)).toEqual(["no_start_keyframe", "several_speakers"]);
  expect((await ask("wan-2.2")).warnings).toMatchObject([
    { code: "no_start_keyframe", fix: { tool: "generate_keyframe", arguments: { shot: "1A.1", anchor: "start" } } },
    { code: "no_performance", fix: { tool: "import_performance" } },
  ]);
  expect(codes((await ask("h3")).warnings)).not.toContain("no_start_keyframe");
});

Deno.test("a Shot's own profile words its prompt, passes to its parts, and keeps that profile from deletion", async () => {
  await using studio = await startStudio();
  await importScript(studio, MONOLOGUE);
  await studio.call("plan_coverage", { style: "standard" });
  await studio.call("save_generation_profile", { name: "Silent", based_on: "wan-2.2" });
  await studio.call("set_prompt_override", { shot: "1A.1", text: "Ada talks." });

  const changed = await studio.call("update_shot", { shot: "1A.1", profile: "silent" });
  expect(changed).toMatchObject({ profile: "Silent", too_long: true, refusals: [{ code: "too_long" }] });
  expect(await studio.call("get_shot", { shot: "1A.1" })).toMatchObject({
    model: "Wan 2.2",
    override: { behind: true },
  });
  expect((await studio.call("get_shot", { shot: "1B.1" })).model).toBe("MiniMax H3");
  expect((await studio.fail("update_shot", { shot: "1A.1", profile: "sora" })).kind).toBe("not_found");

  const { shots, lines_added } = await studio.call("split_shot", { shot: "1A.1" });
  expect([lines_added, [...new Set(shots.map(({ profile }: Json) => profile))]]).toEqual([2, ["Silent"]]);
  expect((await studio.fail("save_generation_profile", { name: "silent", delete: true })).message).toContain(
    "1A.1, 1A.2",
  );
  await studio.call("undo");
  expect((await studio.call("update_shot", { shot: "1A.1", profile: null })).profile).toBeUndefined();
  expect((await studio.call("get_shot", { shot: "1A.1" })).override.behind).toBe(false);
  await studio.call("save_generation_profile", { name: "silent", delete: true });
});
