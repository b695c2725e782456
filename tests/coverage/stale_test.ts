import { expect } from "expect";
import * as fc from "fast-check";
import { connectHost } from "../../comfy/mod.ts";
import { startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { findShot } from "../../core/film/find.ts";
import { packFingerprints, statesNotIn, unpackFingerprints } from "../../core/film/takes/fingerprint_text.ts";
import { shotFingerprints } from "../../core/film/takes/stale_fingerprints.ts";
import { renderTakes, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";
import { FERRY, lineIds, lock, perform, picture, startFerry } from "./ferry.ts";

const shot = "1A.1";

/** Staleness needs only frozen inputs, so the Take is left waiting in a paused queue. */
async function startWithTake(): Promise<TestStudio> {
  const studio = await startFerry();
  for (const name of ["Ada", "Ben"]) await lock(studio, name, ["face"]);
  await studio.call("create_entity", { kind: "look", name: "Soaked", parent: "Ada" });
  await studio.call("create_entity", { kind: "wardrobe_item", name: "Oilskin", parent: "Ada" });
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { shots: [shot] });
  return studio;
}

async function reasons(studio: TestStudio): Promise<string[]> {
  const { takes } = await studio.call("get_takes", { shot });
  return (takes[0].stale ?? []).map((reason: Json) => reason.message);
}

Deno.test("each authored source makes a Take stale by name, and an undo clears it", async () => {
  await using studio = await startWithTake();
  const lines = await lineIds(studio);
  const length = expect.stringMatching(/^Length: [\d.]+ s → [\d.]+ s$/);
  const edits: [tool: string, args: object, expected: unknown[]][] = [
    ["update_shot", { shot, action: "Handheld." }, ["The action text added"]],
    ["update_shot", { shot, seconds: 6 }, [length]],
    ["update_shot", { shot, aspect_ratio: "1:1" }, ["Aspect ratio: 16:9 → 1:1"]],
    ["update_shot", { shot, slots: { pictures: ["Ben", "Ada"] } }, ["The explicit Slot lists added"]],
    ["update_shot", { shot, last_line: lines[3] }, [length, 'Line "Ben lifts the lantern." removed']],
    ["update_lines", { lines: [{ line: lines[1], language: "Welsh" }] }, ['Line "Cut the engine. Now." changed']],
    ["update_setup", { setup: "1A", framing: "High angle" }, ["The Setup's framing changed"]],
    ["update_setup", { setup: "1A", subjects: ["Ada"] }, ["BEN removed from the frame"]],
    ["update_entity", { entity: "Ada", identity: { hair: "red" } }, ["ADA's identity changed"]],
    ["update_entity", { entity: "Radio", identity: { voice: "tinny" } }, ["The description of RADIO's voice changed"]],
    ["update_entity", { entity: "Radio", identity: { age: "70" } }, ["RADIO's identity changed"]],
    ["update_entity", { entity: "Wheelhouse", description: "Rusty" }, ["The description of WHEELHOUSE changed"]],
    ["update_scene", { scene: "1", ambience: "Rain" }, ["The Ambience changed"]],
    ["update_scene", { scene: "1", lighting: "Dawn" }, ["The Lighting changed"]],
    ["update_project", { style: "Claymation" }, ["The film's style added"]],
    ["set_cast", { scene: "1", cast: [{ character: "Ada", look: "Soaked" }] }, [
      expect.stringMatching(/^ADA's Look: .+ → Soaked$/),
    ]],
    ["set_cast", { scene: "1", cast: [{ character: "Ada", wardrobe_item: "Oilskin" }] }, [
      "ADA's Wardrobe: none → Oilskin",
    ]],
    ["set_prompt_override", { shot, text: "Fog." }, ["The Prompt override added"]],
    ["import_keyframe", { shot, anchor: "end", path: await picture(studio, "end") }, ["The end Keyframe added"]],
  ];
  for (const [tool, args, expected] of edits) {
    await studio.call(tool, args);
    expect(await reasons(studio)).toEqual(expected);
    await studio.call("undo");
    expect(await reasons(studio)).toEqual([]);
  }
  await perform(studio);
  expect(await reasons(studio)).toEqual([length, "The Performance slice added"]);
});

Deno.test("a revision that only swaps two Lines, or has them spoken at once, makes a Take stale", async () => {
  await using studio = await startWithTake();
  const revise = async (text: string) =>
    studio.call("import_script", { path: await studio.folder.write(`${crypto.randomUUID()}.fountain`, text) });
  await revise(FERRY.replace("BEN\n", "BEN ^\n"));
  expect(await reasons(studio)).toEqual(["Length: 8.875 s → 7.292 s", 'Line "Did you see it too?" changed']);
  await studio.call("undo");

  const order = "ADA\nCut the engine. Now.\n\n";
  await revise(FERRY.replace(order, "").replace("RADIO", `${order}RADIO`));
  expect(await reasons(studio)).toEqual(["The order of the Lines changed"]);
  await studio.call("mark_takes", { takes: ["1A-1"], accept_stale: true });
  expect(await reasons(studio)).toEqual([]);
});

Deno.test("renaming, reordering, unlocked versions, other Scenes and the profile make nothing stale", async () => {
  await using studio = await startWithTake();
  await studio.call("update_entity", { entity: "Ada", name: "Captain" });
  await studio.call("add_setup", { scene: "1", position: 1 });
  await studio.call("import_tile_image", { owner: "Ben", tile: "face", path: await picture(studio, "new") });
  await studio.call("update_entity", { entity: "Radio", identity: { hair: "never seen" } });
  await studio.call("update_entity", { entity: "Quay", description: "Wet" });
  await studio.call("save_generation_profile", { name: "Slow", draft: { steps: 30 }, make_default: true });

  expect(await reasons(studio)).toEqual([]);
});

Deno.test("an accepted reason is silent until its source moves again", async () => {
  await using studio = await startWithTake();
  await lock(studio, "Ada", ["face"], " 2");
  await studio.call("update_setup", { setup: "1A", subjects: ["Ada"] });
  expect(await reasons(studio)).toEqual(["ADA's Look: Lock 1 → 2", "BEN removed from the frame"]);

  await studio.call("mark_takes", { takes: ["1A-1"], accept_stale: true });
  expect(await reasons(studio)).toEqual([]);
  await lock(studio, "Ada", ["face"], " 3");
  expect(await reasons(studio)).toEqual(["ADA's Look: Lock 1 → 3"]);
  await studio.call("roll_back_reference_set", { owner: "Ada", snapshot: 1 });
  expect(await reasons(studio)).toEqual([]);
});

Deno.test("a lock that is undone and made again with another picture is not mistaken for the first", async () => {
  await using studio = await startWithTake();
  await lock(studio, "Wheelhouse", ["main"]);
  expect(await reasons(studio)).toEqual(["WHEELHOUSE (Night): unlocked → Lock 1"]);
  await studio.call("queue_take", { shots: [shot] });
  await studio.call("undo");
  await lock(studio, "Wheelhouse", ["main"], " again");

  const { takes } = await studio.call("get_takes", { shot });
  expect(takes[1].stale).toMatchObject([{ message: expect.stringMatching(/^WHEELHOUSE \(Night\): Lock 1/) }]);
});

Deno.test("fingerprints stay as stored Takes have them, so that a new release makes nothing stale", async () => {
  await using studio = await startFerry();
  await studio.call("update_entity", { entity: "Ada", identity: { hair: "red", voice: "low" } });
  const { film } = studio.app.studio.requireProduction().project;

  expect(unpackFingerprints(shotFingerprints(film, findShot(film, "2A.1").id, 1))).toEqual({
    "ambience:scene": "ztntfp",
    "aspect_ratio": "16:9",
    "description:location_2": "ztntfp",
    "description:look_1": "svt7g6",
    "framing": expect.any(String),
    "language:project": "English",
    "length": expect.any(String),
    "lighting": expect.any(String),
    "line:line_6": "x6rqdt",
    "line:line_7": "vcpu88 character_1",
    "location": "location_2",
    "lock:set_character_1": "",
    "lock:set_location_2_lighting_1": "",
    "lock:set_look_1": "",
    "size": "wide",
    "subject:character_1": "look_1",
    "voice:character_1": "m0aa9t",
    "wardrobe:character_1": "",
  });
});

Deno.test("a restored Shot drops the slots of a Prop deleted meanwhile, and its Take says so", async () => {
  await using studio = await startWithTake();
  await studio.call("create_entity", { kind: "prop", name: "Flare" });
  await studio.call("update_shot", { shot, slots: { pictures: ["Ada", "Ben", "Flare"] } });
  await studio.call("queue_take", { shots: [shot] });
  await studio.call("delete_coverage", { shots: [shot] });
  await studio.call("delete_entity", { entity: "Flare" });
  await studio.call("update_take", { take: "1A-2", restore: true });

  const { takes } = await studio.call("get_takes", { shot });
  expect(takes[1].stale).toContainEqual({ input: "slots", message: "The explicit Slot lists changed" });
});

Deno.test("a rehearsal Take is stale once a real host is in use, until that is accepted", async () => {
  await using host = await startRehearsalHost();
  await using studio = await startFilm("locked");
  await renderTakes(studio, { shots: [shot] });
  expect(await reasons(studio)).toEqual([]);

  studio.app.studio.hosts = [connectHost({ name: "gpu", url: host.url })];
  expect(await reasons(studio)).toEqual(["Made in rehearsal, and a real host is in use"]);
  await studio.call("mark_takes", { takes: ["1A-1"], accept_stale: true });
  expect(await reasons(studio)).toEqual([]);
});

Deno.test("fingerprints keep any state as it was, and differ just where their sources do", () => {
  const state = fc.string({ unit: fc.constantFrom("a", ";", "=", "%", "%3B", "é"), maxLength: 2 });
  const sources = fc.dictionary(fc.constantFrom("a", "aa", "line:a", "language:project"), state);
  const property = fc.property(sources, sources, (made, changes) => {
    const today = { ...made, ...changes };
    const [was, now] = [made, today].map((states) => packFingerprints(Object.entries(states)));
    expect(unpackFingerprints(was)).toEqual(made);
    expect([...statesNotIn(now, was)]).toEqual(Object.entries(today).filter(([key, state]) => made[key] !== state));
    expect([...statesNotIn(was, now)]).toEqual(Object.entries(made).filter(([key, state]) => today[key] !== state));
  });
  fc.assert(property, { seed: 1 });
});
