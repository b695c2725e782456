import { expect } from "expect";
import * as fc from "fast-check";
import { FERRY, lock, lockVoice, perform, picture, startFerry } from "../coverage/ferry.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";

const ROUNDS = Number(Deno.env.get("SOAK_ROUNDS") ?? 1);
const EDITS = 150;

type Pick = <Item>(items: readonly Item[]) => Item;

const NAMES = ["Ada", "Ben", "Radio", "Lantern"];
const PICTURES = [...NAMES, "Ada/face", "Ada+Ben", "Ada/wardrobe", "location", "start", "end"];
const SCRIPTS = [
  FERRY,
  FERRY.replace("Ben lifts the lantern.", "CLOSE SHOT -- BEN\n\nHe ducks."),
  FERRY.replace(/BEN\n.*\n.*\n/, ""),
];

/** One edit that a user might make, sensible or not. */
async function anyEdit(studio: TestStudio, pick: Pick): Promise<[tool: string, args: object]> {
  const { setups } = await studio.filmmaker("get_coverage", { scene: "1" });
  const lines: string[] = (await studio.filmmaker("get_script", { scene: "1" })).lines.map((line: Json) => line.id);
  const setup = pick<Json>(setups)?.id ?? "1A";
  const shot = pick<Json>(setups.flatMap((setup: Json) => setup.shots))?.id ?? "1A.1";
  const some = (items: string[]): string[] => items.filter(() => pick([true, false, false]));
  return pick<[string, object]>([
    ["plan_coverage", { style: pick(["master", "standard"]) }],
    ["add_shot", { setup, first_line: pick(lines), last_line: pick(lines) }],
    ["update_shot", { shot, seconds: pick([null, 0.05, 3, 40]), action: `@{${pick(PICTURES)}} <Picture 2>` }],
    ["update_shot", { shot, slots: { pictures: some(PICTURES), audios: some(["Ada", "Radio", "performance"]) } }],
    ["update_shot", { shot, slots: null, action: "" }],
    ["split_shot", { shot, at_line: pick([undefined, ...lines]) }],
    ["update_setup", { setup, subjects: some(NAMES), position: pick([1, 9]) }],
    ["update_setup", { setup, atlas_groups: [some(["Ada", "Ben"])] }],
    ["delete_coverage", pick([{ shots: [shot] }, { setups: [setup] }])],
    ["set_cast", {
      scene: "1",
      cast: [{ character: "Ada", look: pick([null, "Soaked"]), wardrobe_item: pick([null, "Oilskin"]) }],
    }],
    ["set_prompt_override", { shot, text: pick([null, "@{Ada} waits."]) }],
    ["reconcile_prompt", { shot, accept: true }],
    ["import_keyframe", { shot, anchor: pick(["start", "end"]), path: await picture(studio, shot) }],
    ["update_lines", { lines: [{ line: pick(lines), skip: pick([true, false]) }] }],
    ["update_performance", { scene: "1", enabled: pick([true, false]) }],
    ["merge_entities", { entities: [pick(NAMES)], into: pick(NAMES) }],
    ["delete_entity", { entity: pick([...NAMES, "Soaked", "Oilskin"]) }],
    ["import_script", { path: await studio.folder.write("revised.fountain", pick(SCRIPTS)) }],
    ["queue_take", { shots: [shot], allow_unlocked: true }],
    ["undo", {}],
    ["undo", {}],
    ["redo", {}],
  ]);
}

async function expectEveryShotReadable(studio: TestStudio): Promise<void> {
  const { film } = studio.app.studio.requireProduction().project;
  for (const shot of film.shots.all()) {
    const { prompt, slots, refusals, line_ids } = await studio.filmmaker("get_shot", {
      shot: shot.id,
      allow_unlocked: true,
    });
    expect(line_ids).not.toEqual([]);
    expect(prompt).not.toMatch(/undefined|NaN|\[object/);
    if (refusals.length > 0) continue;
    for (const [, list, number] of prompt.matchAll(/<(Picture|Audio|Video) (\d+)>/g)) {
      expect(slots[`${list.toLowerCase()}s`][number - 1]).toBeDefined();
    }
  }
  await studio.filmmaker("get_takes", {});
}

for (let round = 0; round < ROUNDS; round++) {
  Deno.test(`through any edits, every Shot has a prompt and a new Take is never stale (round ${round})`, async () => {
    await using studio = await startFerry();
    await studio.call("control_queue", { action: "pause" });
    await studio.call("create_entity", { kind: "prop", name: "Lantern" });
    await studio.call("create_entity", { kind: "look", name: "Soaked", parent: "Ada" });
    await studio.call("create_entity", { kind: "wardrobe_item", name: "Oilskin", parent: "Ada" });
    for (const name of ["Ada", "Ben"]) await lock(studio, name);
    for (const name of ["Oilskin", "Wheelhouse", "Lantern"]) await lock(studio, name, ["main"]);
    await lockVoice(studio, "Ada");
    await perform(studio, 2);

    const draws = await fc.sample(fc.noBias(fc.nat()), { seed: round, numRuns: EDITS * 60 });
    const pick: Pick = (items) => items[draws.pop()! % items.length];
    for (let edit = 0; edit < EDITS; edit++) {
      const [tool, args] = await anyEdit(studio, pick);
      const result = await studio.raw(tool, args);
      expect([tool, result.structuredContent.error]).not.toMatchObject([tool, { kind: "internal" }]);
      await expectEveryShotReadable(studio);
      if (tool !== "queue_take" || result.isError) continue;
      const { takes } = await studio.filmmaker("get_takes", { shot: (args as Json).shots[0] });
      expect(takes.at(-1).stale ?? []).toEqual([]);
    }
  });
}
