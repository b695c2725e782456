import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { finishJobs, lockFace, renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { type Rig, slated, started, startRig } from "./rig.ts";

async function take(rig: Rig, label: string): Promise<Json> {
  return (await rig.takes()).find((take) => take.label === label);
}

Deno.test("stale Takes are re-rolled by Scene or Reference set, and only once", async (t) => {
  await using rig = await startRig({ stage: "rendered" });
  await lockFace(rig, "Ada");
  const stale = [expect.stringContaining("Lock 1 → 2")];

  await t.step("the plan names the Takes that show Ada, and why", async () => {
    const { plan } = await rig.call("reroll_takes", { scene: "1", dry_run: true });
    expect(plan).toMatchObject([{ take: "1A-1", new_take: "1A-2", stale }, { take: "1B-1", stale }]);
    expect(plan[0]).not.toHaveProperty("seed");
    expect((await rig.call("reroll_takes", { reference_set: "Ada", dry_run: true })).queued).toBe(2);
    expect((await rig.call("reroll_takes", { reference_set: "Ben", dry_run: true })).queued).toBe(0);
  });
  await t.step("an NG Take is left out, the new Take is fresh, and a repeat queues nothing", async () => {
    await rig.call("mark_takes", { takes: ["1A-1"], ng: true });
    expect((await rig.call("reroll_takes", { scene: "1", seed: "same" })).takes).toEqual(["1B-2"]);
    expect((await rig.call("reroll_takes", { scene: "1" })).queued).toBe(0);
    await finishJobs(rig);
    expect(await take(rig, "1B-2")).toMatchObject({ stale: [], seed: (await take(rig, "1B-1")).seed });
  });
  await t.step("original inputs give a Take that is as stale as the old one, and is not held for it", async () => {
    await finishJobs(rig, (await rig.call("reroll_takes", { takes: ["1B-1"], inputs: "original" })).job_ids);
    const [old, again] = [await take(rig, "1B-1"), await take(rig, "1B-3")];
    expect(again.stale).toEqual(old.stale);
    expect(again.seed).not.toBe(old.seed);
  });
  await t.step("re-rolling a Take that is held as stale cancels its Job", async () => {
    await rig.control("pause");
    const [held] = await rig.queue(1, { shots: ["1C.1"] });
    await lockFace(rig, "Ben");
    await rig.call("reroll_takes", { takes: ["1C-2"] });
    expect((await rig.job(held)).state).toBe("cancelled");
  });
});

Deno.test("a promotion adds a final to the same Take, which keeps its marks", async (t) => {
  await using rig = await startRig();
  await renderTakes(rig, { shots: ["1B.1", "1C.1"] });
  await rig.call("mark_takes", { takes: ["1B-1"], circled: true });

  await t.step("a Scene's circled Takes", async () => {
    expect((await rig.call("promote_takes", { scene: "1" })).takes).toEqual(["1B-1"]);
    await finishJobs(rig);
    const renditions = [{ kind: "draft", height: 64 }, { kind: "final", height: 96 }];
    expect(await take(rig, "1B-1")).toMatchObject({ circled: true, seen: false, renditions });
    expect((await rig.fail("promote_takes", { takes: ["1B-1"] })).message).toContain("already has a final");
  });
  await t.step("the Cut's Takes; a failed promotion leaves the draft and can be retried", async () => {
    rig.host.failJobs();
    expect((await rig.call("promote_takes", { in_cut: true })).takes).toEqual(["1C-1"]);
    expect((await rig.wait()).outcome).toBe("job_failed");
    expect(await take(rig, "1C-1")).toMatchObject({ status: "finished", renditions: [{ kind: "draft" }] });
    expect((await rig.call("delete_failed_takes")).deleted).toBe(0);
    await finishJobs(rig, (await rig.call("retry_takes", { scene: "1" })).job_ids);
    expect((await take(rig, "1C-1")).renditions).toHaveLength(2);
  });
  await t.step("a rebuild restores a lost draft and then the final that is made from it", async () => {
    const before = await take(rig, "1B-1");
    for (const { master } of before.renditions) await Deno.remove(master);
    expect((await rig.fail("retry_takes", { takes: ["1B-1"] })).message).toContain('"rebuild":true');
    await lockFace(rig, "Ada");
    expect((await rig.call("retry_takes", { rebuild: true })).takes).toEqual(["1B-1", "1B-1"]);
    await finishJobs(rig);
    const { renditions } = await take(rig, "1B-1");
    expect(renditions.map(({ id, missing }: Json) => [id, missing])).toEqual(
      before.renditions.map(({ id }: Json) => [id, undefined]),
    );
  });
});

Deno.test("a failed Take is retried as itself, or deleted, and its slate is not used again", async () => {
  await using rig = await startRig();
  rig.host.failJobs(undefined, { times: 2 });
  const jobs = await rig.queue(2, { seed: 5 });
  for (const job of jobs) expect((await rig.wait([job])).outcome).toBe("job_failed");

  await finishJobs(rig, (await rig.call("retry_takes", { takes: ["1A-1"] })).job_ids);
  expect(await take(rig, "1A-1")).toMatchObject({ status: "finished", seed: 5 });
  expect((await rig.fail("retry_takes", { takes: ["1A-1"] })).message).toContain("reroll_takes");
  expect((await rig.fail("delete_failed_takes", { takes: ["1A-1"] })).message).toContain("NG");

  expect(await rig.call("delete_failed_takes", { scene: "1" })).toMatchObject({ deleted: 1, takes: ["1A-2"] });
  expect((await rig.call("get_queue")).jobs).toEqual([]);
  expect((await rig.call("queue_take", { shots: ["1A.1"], dry_run: true })).takes).toEqual(["1A-3"]);
});

Deno.test("a failed post-step leaves its Take finished, and is retried without the host", async () => {
  await using rig = await startRig();
  const proxies = await rig.folder.write("film/media/proxies", "a file where the folder should be");
  expect((await finishJobs(rig, await rig.queue())).jobs[0].post_error).toBeTruthy();

  await Deno.remove(proxies);
  await finishJobs(rig, (await rig.call("retry_takes")).job_ids);
  const [rendition] = (await take(rig, "1A-1")).renditions;
  expect(rendition.post_error).toBeUndefined();
  expect((await Deno.stat(rendition.proxy)).size).toBeGreaterThan(0);
  expect(started(rig.host)).toEqual(["1A-1"]);
});

Deno.test("a Take whose input has left the folder fails with that cause, and the host never hears of it", async () => {
  await using rig = await startRig();
  await rig.control("pause");
  await rig.queue();
  await Deno.remove(`${rig.projectFolder}/media/references`, { recursive: true });
  await rig.control("resume");
  expect((await rig.wait()).jobs).toMatchObject([{ failure: { cause: "missing_input" } }]);
  expect((await rig.fail("retry_takes")).message).toContain("no longer in the Project's folder");
  expect(rig.host.jobs).toEqual([]);
});

Deno.test("a rehearsal draft is not promoted on a real host, but re-rolled there", async () => {
  await using rig = await startRig();
  const real = rig.app.studio.hosts;
  rig.app.studio.hosts = [connectHost({ name: "rehearsal", url: rig.host.url, rehearsal: true })];
  await renderTakes(rig, { shots: ["1A.1"] });
  rig.app.studio.hosts = real;
  expect((await rig.fail("promote_takes", { takes: ["1A-1"] })).message).toContain("rehearsal");
  expect((await rig.call("queue_take", { shots: ["1A.1"], only_missing: true, dry_run: true })).queued).toBe(1);
  expect((await rig.call("reroll_takes", { scene: "1", dry_run: true })).takes).toEqual(["1A-2"]);
});

Deno.test("a Take waits for a Keyframe that is ordered after it, and is then held as stale", async () => {
  await using rig = await startRig();
  await rig.control("pause");
  const jobs = await rig.queue();
  await rig.call("generate_keyframe", { shot: "1A.1", anchor: "start" });
  await rig.control("resume");
  expect(await rig.wait(jobs)).toMatchObject({ outcome: "held", reason: expect.stringContaining("Keyframe") });
  expect(rig.host.jobs.filter(slated("1A-1"))).toEqual([]);
});

Deno.test("a failed picture is retried by its Job's id, once", async () => {
  await using rig = await startRig();
  rig.host.failJobs();
  const { job_ids } = await rig.call("generate_tile", { owner: "Ben", tile: "full" });
  expect((await rig.wait(job_ids)).outcome).toBe("job_failed");
  const { jobs } = await finishJobs(rig, (await rig.call("retry_takes", { job_ids })).job_ids);
  expect(jobs[0].result).toMatch(/^version_/);
  expect((await rig.fail("retry_takes", { job_ids })).message).toContain("already finished");
});

Deno.test("a picture made from another Job's fails with it, and follows it through a retry", async () => {
  await using rig = await startRig({ stage: "planned" });
  await rig.control("pause");
  rig.host.failJobs();
  const { job_ids: [face] } = await rig.call("generate_tile", { owner: "Ben", tile: "face" });
  const { job_ids: [full] } = await rig.call("generate_tile", { owner: "Ben", tile: "full" });
  await rig.control("resume");
  expect((await rig.wait([full])).jobs).toMatchObject([{ failure: { cause: "missing_input" } }]);
  await finishJobs(rig, (await rig.call("retry_takes", { job_ids: [full, face] })).job_ids);
});
