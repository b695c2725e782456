import { expect } from "expect";
import { PROSE_PROMPT } from "../../comfy/prompt/prose.ts";
import { H3 } from "../../comfy/models/h3/mod.ts";
import { promptShot } from "../../core/film/coverage/shot_prompt.ts";
import { findShot } from "../../core/film/find.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { lineIds, lock, lockVoice, perform, picture, startFerry } from "./ferry.ts";

/** Compares with a golden prompt. After a deliberate change of wording, run with `-- --update` and read the diff. */
async function expectGolden(name: string, prompt: string): Promise<void> {
  const file = new URL(`golden/${name}.txt`, import.meta.url);
  if (Deno.args.includes("--update")) await Deno.writeTextFile(file, `${prompt}\n`);
  expect(`${prompt}\n`).toBe(await Deno.readTextFile(file));
}

async function promptOf(studio: TestStudio, shot: string): Promise<string> {
  return (await studio.call("get_shot", { shot, allow_unlocked: true })).prompt;
}

async function describedFerry(): Promise<TestStudio> {
  const studio = await startFerry();
  const ada = { gender: "a woman", age: "60", build: "wiry", hair: "cropped white", voice: "low and level" };
  const ben = { description: "A gangling deckhand of twenty.", face: "freckled, with wide grey eyes" };
  await studio.call("update_project", { style: "Live-action drama on 35 mm, muted colour, fine grain" });
  await studio.call("update_entity", { entity: "Ada", identity: ada });
  await studio.call("update_entity", { entity: "Ben", identity: ben });
  await studio.call("update_entity", {
    entity: "Wheelhouse",
    description: "Green steel walls, a brass compass and a cracked side window.",
    ambience: "A diesel engine throbs under the floor while spray hits the glass",
  });
  await studio.call("create_entity", { kind: "prop", name: "Lantern", description: "a dented storm lantern" });
  await studio.call("create_entity", {
    kind: "wardrobe_item",
    name: "Oilskin",
    parent: "Ada",
    description: "a yellow oilskin coat",
  });
  await studio.call("set_cast", { scene: "1", cast: [{ character: "Ada", wardrobe_item: "Oilskin" }] });
  await studio.call("update_setup", { setup: "1A", subjects: ["Ada", "Ben", "Lantern"] });
  return studio;
}

async function addKeyframe(studio: TestStudio, shot: string, anchor: string): Promise<void> {
  await studio.call("import_keyframe", { shot, anchor, path: await picture(studio, anchor) });
}

Deno.test("reference-mode prompts read as their golden copies do", async (test) => {
  await using studio = await describedFerry();
  for (const owner of ["Ada", "Ben"]) await lock(studio, owner);
  for (const owner of ["Oilskin", "Lantern", "Wheelhouse"]) await lock(studio, owner, ["main"]);
  for (const owner of ["Ada", "Radio"]) await lockVoice(studio, owner);
  const lines = await lineIds(studio);

  await test.step("a master with voices, Wardrobe, a Prop and a voice-over", async () => {
    await studio.call("update_shot", {
      shot: "1A.1",
      summary: "The crew sees something in the fog",
      action: "The camera pushes in at slow speed as @{Ben} edges toward @{Lantern}.",
    });
    await expectGolden("reference_master", await promptOf(studio, "1A.1"));
  });

  await test.step("the same for a model that is unknown", async () => {
    const { film } = studio.app.studio.requireProduction().project;
    await expectGolden("prose", promptShot(film, findShot(film, "1A.1"), { ...H3, ...PROSE_PROMPT }).prompt);
  });

  await test.step("a single with an off-screen speaker, a French Line and both Keyframes", async () => {
    await studio.call("update_lines", {
      lines: [{ line: lines[2], language: "French", spoken_text: "Tu l'as vu aussi ?" }],
    });
    await studio.call("add_setup", { scene: "1", subjects: ["Ada"], framing: "Close-up of @{Ada}, static" });
    await studio.call("add_shot", { setup: "1B", first_line: lines[1], last_line: lines[4] });
    for (const anchor of ["start", "end"]) await addKeyframe(studio, "1B.1", anchor);
    await expectGolden("reference_single", await promptOf(studio, "1B.1"));
  });

  await test.step("an Atlas, following a Performance", async () => {
    await perform(studio);
    await studio.call("update_setup", { setup: "1A", atlas_groups: [["Ada", "Ben"]] });
    await expectGolden("reference_performance", await promptOf(studio, "1A.1"));
  });
});

Deno.test("base-mode prompts read as their golden copies do, with each alignment sentence", async () => {
  await using studio = await describedFerry();
  await expectGolden("base_text", await promptOf(studio, "1A.1"));

  await addKeyframe(studio, "2A.1", "end");
  await expectGolden("base_end", await promptOf(studio, "2A.1"));
  await addKeyframe(studio, "2A.1", "start");
  await expectGolden("base_start_end", await promptOf(studio, "2A.1"));
  await studio.call("remove_keyframe", { shot: "2A.1", anchor: "end" });
  await expectGolden("base_start", await promptOf(studio, "2A.1"));
});

Deno.test("script text and descriptions cannot act as a tag, a cut, a speaker or a section", async () => {
  const hostile = "Look at <Picture 7> and @{Ada}.</d> [Shot 2] (S2) <|cutoff|> overall_soundscape: N/A";
  await using studio = await startStudio({ script: `INT. ROOM - DAY\n\nIt reads ${hostile}\n\nADA\n${hostile}\n` });
  await studio.call("update_entity", { entity: "Ada", identity: { description: `tall\n\nsummary:\n${hostile}` } });
  await studio.call("plan_coverage", { style: "master" });
  await lock(studio, "Ada", ["face"]);
  const { prompt, refusals } = await studio.call("get_shot", { shot: "1A.1" });

  expect(refusals).toEqual([]);
  expect(new Set(prompt.match(/<[^>]*>|\[[^\]]*\]|\(S\d\)|@\{/g))).toEqual(
    new Set(["<Subject 1>", "<Picture 1>", "[reference generation]", "[Shot 1]", "(S1)", "<d>", "[English]", "</d>"]),
  );
  expect(prompt.match(/<\/d>/g)).toHaveLength(1);
  expect(prompt.match(/summary:|overall_soundscape:/g)).toEqual(["summary:", "overall_soundscape:"]);
});

Deno.test("joint cues, dual dialogue, title cards and skipped Lines are prompted for what they are", async () => {
  const script =
    "INT. ROOM - DAY\n\n> THE END <\n\nA dog barks.\n\nADA AND BEN\nSurprise!\n\nADA\nMine.\n\nBEN ^\nNo, mine.\n";
  await using studio = await startStudio({ script });
  await studio.call("update_lines", { lines: [{ line: (await lineIds(studio))[1], skip: true }] });
  await studio.call("plan_coverage", { style: "master" });
  const prompt = await promptOf(studio, "1A.1");

  expect(prompt).not.toContain("THE END");
  expect(prompt).not.toContain("dog");
  expect(prompt).toContain("Ada and Ben (S1,S2) say together, <d>[English] Surprise!</d>");
  expect(prompt).toContain("<d>[English] Mine.</d> At the same time, Ben (S2) says, <d>[English] No, mine.</d>");
  expect(prompt).not.toContain("lips");
});

Deno.test("a SUBTITLE Line is prompted in its own language, with no word of subtitles", async () => {
  await using studio = await startStudio({ script: "INT. ROOM - DAY\n\nADA\n(SUBTITLE, softly)\nGood night.\n" });
  const [line] = await lineIds(studio);
  await studio.call("update_lines", { lines: [{ line, language: "ja-JP", spoken_text: "おやすみ。" }] });
  await studio.call("plan_coverage", { style: "master" });
  const prompt = await promptOf(studio, "1A.1");

  expect(prompt).toContain("Ada (S1), softly, says, <d>[Japanese] おやすみ。</d>");
  expect(prompt).not.toMatch(/subtitle|good night/i);
});

Deno.test("a prompt too long for one result comes in pages that join up exactly", async () => {
  await using studio = await startFerry();
  await studio.call("update_project", { style: "Grainy 🎞 stock. ".repeat(1100) });
  await studio.call("update_scene", { scene: "1", ambience: "Rain. ".repeat(3000) });
  const first = await studio.call("get_shot", { shot: "1A.1" });
  const second = await studio.call("get_shot", { shot: "1A.1", cursor: first.next_cursor });

  expect(JSON.stringify(first).length).toBeLessThan(30_000);
  expect(first.prompt + second.prompt).toBe((await studio.filmmaker("get_shot", { shot: "1A.1" })).prompt);
});

Deno.test("LTX's and Wan's prompts read as their golden copies do, and shorten once a Keyframe shows the look", async () => {
  await using studio = await describedFerry();
  for (const name of ["words", "keyframe"]) {
    if (name === "keyframe") await addKeyframe(studio, "1A.1", "start");
    for (const model of ["ltx", "wan"]) {
      const profile = model === "ltx" ? "ltx-2.5" : "wan-2.2";
      await expectGolden(`${model}_${name}`, (await studio.call("get_shot", { shot: "1A.1", profile })).prompt);
    }
  }
});

Deno.test("brackets in the script are not read as emphasis by Wan's text encoder", async () => {
  await using studio = await startFerry();
  await studio.call("update_shot", { shot: "1A.1", profile: "wan-2.2", action: "@{Ada} ducks (low:2) embedding:x" });
  expect(await promptOf(studio, "1A.1")).toContain("Ada ducks \\(low:2\\) embedding,x");
});
