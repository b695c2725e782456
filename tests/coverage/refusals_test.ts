import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { codes, FERRY, lock, perform, startFerry } from "./ferry.ts";

const shot = "1A.1";

function follow(studio: TestStudio, { fix }: Json): Promise<Json> {
  return studio.call(fix.tool, JSON.parse(JSON.stringify(fix.arguments).replace(/‹[^›]*›/g, "French")));
}

Deno.test("every refusal comes at once from get_shot and queue_take, and following the fixes clears them all", async () => {
  await using studio = await startStudio({ script: FERRY.replace("(whispering)", "(SUBTITLE)") });
  await studio.call("plan_coverage", { style: "master" });
  await lock(studio, "Ada");
  await perform(studio, 1);
  await studio.call("update_shot", {
    shot,
    seconds: 20,
    action: "@{Zed} waves.",
    slots: { pictures: Array(5).fill("Ada") },
  });
  await studio.call("update_scene", { scene: "1", omitted: true });

  const { refusals } = await studio.call("get_shot", { shot });
  expect(codes(refusals)).toEqual([
    "scene_omitted",
    "too_long",
    "partly_covered",
    "subtitle_incomplete",
    "character_unlocked",
    "too_many_slots",
    "broken_tag",
  ]);
  const { message } = await studio.fail("queue_take", { shots: [shot] });
  for (const refusal of refusals) expect(message).toContain(refusal.message);

  const followed: string[] = [];
  for (let left = refusals; left.length > 0 && followed.length < 12;) {
    followed.push(left.at(-1).fix.tool);
    await follow(studio, left.at(-1));
    left = (await studio.call("get_shot", { shot })).refusals;
  }
  expect(followed).toEqual(
    expect.arrayContaining(["generate_tile", "lock_reference_set", "split_shot", "update_scene"]),
  );
  expect((await studio.call("queue_take", { shots: [shot], dry_run: true })).refused ?? []).toEqual([]);
});

Deno.test("a Shot waits for its Keyframe, and is warned when a later lock outdates it", async () => {
  await using studio = await startFerry();
  await lock(studio, "Ada");
  await studio.call("control_queue", { action: "pause" });
  const { job_ids } = await studio.call("generate_keyframe", { shot: "2A.1", anchor: "start" });
  const waiting = await studio.call("get_shot", { shot: "2A.1" });
  expect(waiting).toMatchObject({
    pending_keyframe_jobs: [{ id: job_ids[0], anchor: "start" }],
    refusals: [{ code: "keyframe_pending", fix: { tool: "wait_for_jobs", arguments: { job_ids } } }],
  });

  await studio.call("control_queue", { action: "resume" });
  await studio.call("wait_for_jobs", { timeout_seconds: 600 });
  await lock(studio, "Ada", ["face"], " again");
  const { refusals, warnings } = await studio.call("get_shot", { shot: "2A.1" });
  expect(refusals).toEqual([]);
  expect(warnings.at(-1)).toMatchObject({ code: "keyframe_outdated", message: expect.stringContaining("ADA") });

  await studio.call("update_shot", { shot: "2A.1", aspect_ratio: "9:16" });
  expect(codes((await studio.call("get_shot", { shot: "2A.1" })).warnings)).toContain("keyframe_cropped");
});

Deno.test("rehearsal media is refused once the host is real, even inside an Atlas", async () => {
  await using host = await startRehearsalHost({ readyMade: true });
  await using studio = await startFerry();
  await studio.call("generate_tile", { owner: "Ada", tile: "full" });
  await studio.call("wait_for_jobs", { timeout_seconds: 600 });
  await lock(studio, "Ada", ["face"]);
  await studio.call("update_setup", { setup: "2A", atlas_groups: [["Ada"]] });
  expect((await studio.call("get_shot", { shot: "2A.1" })).refusals).toEqual([]);

  studio.app.studio.hosts = [connectHost({ name: "gpu", url: host.url })];
  expect((await studio.call("get_shot", { shot: "2A.1" })).refusals)
    .toMatchObject([{ code: "rehearsal_input", fix: { tool: "generate_tile", arguments: { tile: "full" } } }]);
});

Deno.test("warnings name what may spoil a Take and do not block it", async () => {
  await using studio = await startFerry();
  await studio.call("create_entity", { kind: "prop", name: "Lantern" });
  await studio.call("create_entity", { kind: "wardrobe_item", name: "Oilskin", parent: "Ada" });
  await studio.call("set_cast", { scene: "1", cast: [{ character: "Ada", wardrobe_item: "Oilskin" }] });
  await studio.call("update_setup", { setup: "1A", subjects: ["Ada", "Lantern"] });
  await studio.call("update_shot", { shot, seconds: 2 });
  await lock(studio, "Ada");

  const { refusals, warnings } = await studio.call("get_shot", { shot });
  expect(refusals).toEqual([]);
  expect([...new Set(codes(warnings))]).toEqual([
    "speech_too_long",
    "several_speakers",
    "wardrobe_item_unlocked",
    "location_unlocked",
    "prop_unlocked",
    "voice_unlocked",
    "prompt_leaves_out",
  ]);

  await perform(studio);
  await follow(studio, warnings[0]);
  expect(codes((await studio.call("get_shot", { shot })).warnings))
    .toEqual(["wardrobe_item_unlocked", "location_unlocked", "prop_unlocked", "prompt_leaves_out"]);
});
