import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { failureNotices } from "../../core/render/queue/queue_notices.ts";
import { RenderError } from "../../core/render/renderer.ts";
import { finishJobs, lockFace, renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { type Rig, startRig } from "./rig.ts";

/** The slates that a call would queue. */
async function wouldQueue(rig: Rig, tool: string, args: object = {}): Promise<string[]> {
  return (await rig.call(tool, { ...args, dry_run: true })).takes;
}

async function nextTools(rig: Rig): Promise<string[]> {
  return (await rig.call("get_status")).next.map((step: Json) => step.tool);
}

async function failTake(rig: Rig, shot: string): Promise<void> {
  rig.host.failJobs();
  expect((await rig.wait(await rig.queue(1, { shots: [shot] }))).outcome).toBe("job_failed");
}

Deno.test("nothing is queued twice for one Shot", async (t) => {
  await using rig = await startRig();
  await renderTakes(rig, { shots: ["1B.1"] });
  await rig.control("pause");
  const twiceAtOnce = async (tool: string, args: object): Promise<string[]> =>
    (await Promise.all([rig.filmmaker(tool, args), rig.filmmaker(tool, args)])).flatMap((answer) => answer.takes);

  await t.step("two callers ask for what is missing at the same moment", async () => {
    expect(await twiceAtOnce("queue_take", { shots: ["1C.1"], only_missing: true, count: 2 })).toEqual([
      "1C-1",
      "1C-2",
    ]);
  });
  await t.step("two callers re-roll what is stale at the same moment", async () => {
    await lockFace(rig, "Ada");
    expect(await twiceAtOnce("reroll_takes", { scene: "1" })).toEqual(["1B-2"]);
  });
  await t.step("a re-roll that is itself re-rolled while it waits still stands for the first Take", async () => {
    await lockFace(rig, "Ada");
    expect((await rig.call("reroll_takes", { scene: "1" })).plan).toMatchObject([{ take: "1B-2", new_take: "1B-3" }]);
    expect(await wouldQueue(rig, "reroll_takes", { scene: "1" })).toEqual([]);
    await rig.call("delete_failed_takes", { takes: ["1B-2"] });
    expect(await wouldQueue(rig, "reroll_takes", { scene: "1" })).toEqual([]);
  });
});

Deno.test("a failure that has been dealt with is not retried unless it is named", async (t) => {
  await using rig = await startRig();
  async function expectNoRetry(): Promise<void> {
    expect(await wouldQueue(rig, "retry_takes")).toEqual([]);
    expect(await nextTools(rig)).not.toContain("retry_takes");
  }

  await t.step("its Take was re-rolled", async () => {
    await failTake(rig, "1B.1");
    expect(await nextTools(rig)).toContain("retry_takes");
    await finishJobs(rig, (await rig.call("reroll_takes", { takes: ["1B-1"] })).job_ids);
    await expectNoRetry();
    expect(await wouldQueue(rig, "retry_takes", { takes: ["1B-1"] })).toEqual(["1B-1"]);
  });
  await t.step("its Take was promoted again", async () => {
    rig.host.failJobs();
    await rig.wait((await rig.call("promote_takes", { takes: ["1B-2"] })).job_ids);
    await finishJobs(rig, (await rig.call("promote_takes", { takes: ["1B-2"] })).job_ids);
    await expectNoRetry();
  });
  await t.step("its Take was marked NG", async () => {
    await failTake(rig, "1C.1");
    await rig.call("mark_takes", { takes: ["1C-1"], ng: true });
    await expectNoRetry();
  });
  await t.step("its Shot was deleted", async () => {
    await failTake(rig, "1A.1");
    await rig.call("delete_coverage", { shots: ["1A.1"] });
    await rig.call("plan_coverage");
    await expectNoRetry();
  });
  await t.step("its Tile was generated again", async () => {
    const generate = async (): Promise<Json> =>
      rig.wait((await rig.call("generate_tile", { owner: "Ben", tile: "full" })).job_ids);
    rig.host.failJobs();
    expect((await generate()).outcome).toBe("job_failed");
    await generate();
    await expectNoRetry();
  });
});

Deno.test("Takes that were rejected, purged or damaged", async (t) => {
  await using rig = await startRig({ stage: "rendered" });
  const take = async (label: string): Promise<Json> => (await rig.takes({ takes: [label] }))[0];

  await t.step("marking a Take NG holds its waiting promotion until it is released", async () => {
    await rig.control("pause");
    const { job_ids } = await rig.call("promote_takes", { takes: ["1A-1"] });
    await rig.call("mark_takes", { takes: ["1A-1"], ng: true });
    await rig.control("resume");
    expect(await rig.wait(job_ids)).toMatchObject({ outcome: "held", reason: expect.stringContaining("NG") });
    await rig.control("release", { job_ids });
    await finishJobs(rig, job_ids);
  });
  await t.step(
    "a master that was cut short is not promoted or bounced, and is rebuilt as an export advises",
    async () => {
      await Deno.truncate((await take("1C-1")).renditions[0].master, 100);
      expect((await rig.fail("render_animatic")).message).toContain("retry_takes");
      expect((await rig.fail("bounce_performance", { scene: "1" })).message).toContain("retry_takes");
      expect((await take("1C-1")).renditions[0].missing).toBe(true);
      expect(await wouldQueue(rig, "promote_takes", { takes: ["1C-1"] })).toEqual([]);
      await finishJobs(rig, (await rig.call("retry_takes", { takes: ["1C-1"], rebuild: true })).job_ids);
      expect((await take("1C-1")).renditions[0].missing).toBeUndefined();
    },
  );
  await t.step("a purged Take is rebuilt or re-rolled only by name", async () => {
    const choice = { items: ["1A-1", "1B-1"] };
    await rig.filmmaker("purge", { ...choice, plan: (await rig.filmmaker("plan_purge", choice)).plan });
    await lockFace(rig, "Ada");
    expect(await wouldQueue(rig, "retry_takes", { rebuild: true })).toEqual([]);
    expect(await wouldQueue(rig, "reroll_takes", { scene: "1" })).toEqual([]);
    expect(await wouldQueue(rig, "retry_takes", { takes: ["1B-1"], rebuild: true })).toEqual(["1B-1"]);
  });
});

Deno.test("a real Take is never rebuilt as a stand-in, even if it was queued before there was a host", async () => {
  await using rig = await startRig();
  const { studio } = rig.app;
  const real = studio.hosts;
  studio.hosts = [];
  const jobs = await rig.queue();
  studio.hosts = real;
  await finishJobs(rig, jobs);
  await Deno.remove((await rig.takes())[0].renditions[0].master);

  studio.hosts = [connectHost({ name: "rehearsal", url: rig.host.url, rehearsal: true })];
  await rig.call("retry_takes", { rebuild: true });
  expect(await rig.wait()).toMatchObject({ outcome: "offline", reason: expect.stringContaining("for a real host") });
});

Deno.test("clearing away failed Takes spares one whose render is waiting on its host", async () => {
  await using rig = await startRig({
    pace: { poll: 10 },
    intercept: (renderer) =>
      renderer.download = () => Promise.reject(new RenderError("offline", failureNotices.system_error("It stopped."))),
  });
  expect((await rig.wait(await rig.queue())).outcome).toBe("job_failed");
  expect((await rig.fail("delete_failed_takes")).message).toContain("retry_takes");
  expect((await rig.call("delete_failed_takes", { takes: ["1A-1"] })).deleted).toBe(1);
});
