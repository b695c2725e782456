import { expect } from "expect";
import { probe } from "../../media/probe.ts";
import { finishJobs, lockFace, startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startRig } from "./rig.ts";

const codes = (refusal: Json): string[] => refusal.reasons.map((reason: Json) => reason.code);

Deno.test("a queued Take comes back with a master, a proxy and frames to look at, marked as rehearsal", async () => {
  await using studio = await startFilm("locked");
  const queued = await studio.call("queue_take", { shots: ["1b.1"], seed: 7 });
  expect(queued).toMatchObject({ job_ids: ["job_1"], queued: 1, takes: ["1B-1"], refused: [] });
  expect(await finishJobs(studio)).toMatchObject({ jobs: [{ id: "job_1", state: "finished", label: "1B-1" }] });

  const { takes: [take] } = await studio.call("get_takes", { shot: "1B.1" });
  expect(take).toMatchObject({
    status: "finished",
    seed: 7,
    seen: false,
    renditions: [{ kind: "draft", rehearsal: true }],
  });
  expect((await probe(take.renditions[0].master)).video).toMatchObject({ frames: 124, height: 64 });
  expect((await probe(take.renditions[0].proxy)).video?.frames).toBe(124);
  expect((await studio.view("view_take", { takes: ["1B-1"] })).images.length).toBeGreaterThan(0);
});

Deno.test("queue_take chooses Shots, counts seeds up, and does nothing twice", async (t) => {
  await using rig = await startRig();
  await rig.control("pause");

  await t.step("a dry run gives the plan and spends no slate", async () => {
    const plan = await rig.call("queue_take", { scenes: ["1"], dry_run: true });
    expect(plan).toMatchObject({ queued: 3, job_ids: [], takes: ["1A-1", "1B-1", "1C-1"] });
    expect(await rig.takes()).toEqual([]);
  });
  await t.step("a repeated request_key gives the first answer", async () => {
    const args = { shots: ["1A.1", "1a.1"], count: 2, seed: 40, request_key: "night" };
    const first = await rig.call("queue_take", args);
    expect(first.waiting).toContain("paused");
    expect(await rig.call("queue_take", args)).toEqual(first);
    expect((await rig.takes()).map(({ label, seed }) => [label, seed])).toEqual([["1A-1", 40], ["1A-2", 41]]);
  });
  await t.step("only_missing passes over a Shot with a waiting Take, but a draft is no final", async () => {
    expect((await rig.call("queue_take", { only_missing: true })).takes).toEqual(["1B-1", "1C-1"]);
    expect((await rig.call("queue_take", { only_missing: true })).queued).toBe(0);
    expect((await rig.call("queue_take", { only_missing: true, kind: "single_pass_final", dry_run: true })).queued)
      .toBe(3);
  });
  await t.step("in_cut leaves out the Shots that the Cut does not use", async () => {
    await rig.call("set_cut", { assign: [{ shot: "1A.1" }] });
    expect((await rig.call("queue_take", { in_cut: true, dry_run: true })).takes).toEqual(["1A-3"]);
  });
  await t.step("the whole film is not queued by accident", async () => {
    expect((await rig.fail("queue_take")).message).toContain("only_missing");
    expect((await rig.fail("queue_take", { shots: ["1A.1"], profile: "tiney" })).valid).toContain("tiny");
  });
});

Deno.test("each refusal comes with its fix, and the other Shots are still queued", async (t) => {
  const script = `${TWO_HANDER}\nINT. HALL - DAY\n\nADA (SUBTITLE)\nGood evening.\n`;
  await using rig = await startRig({ stage: "planned", script });
  await rig.control("pause");
  const refusals = async (shot: string, args: object = {}): Promise<string[]> =>
    (await rig.call("queue_take", { shots: [shot], dry_run: true, ...args })).refused.flatMap(codes);

  await t.step("a Character with no Lock snapshot", async () => {
    const { kind, message } = await rig.fail("queue_take", { scenes: ["1"] });
    expect(kind).toBe("refused");
    expect(message).toMatch(/1B\.1: .*Ada.* Fix: \w+ \{/i);
    expect(await refusals("1B.1", { allow_unlocked: true })).toEqual([]);
    await lockFace(rig, "Ada");
    const partly = await rig.call("queue_take", { scenes: ["1"] });
    expect(partly.takes).toEqual(["1B-1"]);
    expect(partly.refused.map((refusal: Json) => refusal.shot)).toEqual(["1A.1", "1C.1"]);
  });
  await t.step("too long and a broken slot tag, both at once", async () => {
    await rig.call("update_shot", { shot: "1B.1", seconds: 19.5, action: "@{Nobody} waves." });
    expect(await refusals("1B.1")).toHaveLength(2);
    await rig.call("undo");
  });
  await t.step("conflict marks in the override", async () => {
    await rig.call("set_prompt_override", { shot: "1B.1", text: "<<<<<<< override\na\n=======\nb\n>>>>>>> composed" });
    expect(await refusals("1B.1")).toHaveLength(1);
    await rig.call("undo");
  });
  await t.step("a Keyframe still being made", async () => {
    const { job_ids } = await rig.call("generate_keyframe", { shot: "1B.1", anchor: "start" });
    expect(await refusals("1B.1")).toHaveLength(1);
    await rig.control("cancel", { job_ids });
    expect(await refusals("1B.1")).toEqual([]);
  });
  await t.step("a SUBTITLE Line with no language, then an omitted Scene as well", async () => {
    expect(await refusals("2A.1")).toHaveLength(1);
    await rig.call("update_scene", { scene: "2", omitted: true });
    expect(await refusals("2A.1")).toHaveLength(2);
  });
});

Deno.test("a thousand Takes of one Shot share one file of inputs, and the answers keep to their size", async () => {
  await using rig = await startRig();
  await rig.control("pause");
  const queued = await rig.raw("queue_take", { shots: ["1A.1"], count: 1000 });
  expect(queued.structuredContent.job_ids).toHaveLength(1000);
  expect([...Deno.readDirSync(`${rig.projectFolder}/media/inputs`)]).toHaveLength(1);

  for (const result of [queued, await rig.raw("get_queue"), await rig.raw("wait_for_jobs")]) {
    expect(result.content[0].text.length).toBeLessThan(30_000);
  }
  const first = await rig.call("get_queue");
  const second = await rig.call("get_queue", { cursor: first.next_cursor });
  expect(second.jobs[0].position).toBe(first.jobs.length + 1);
});
