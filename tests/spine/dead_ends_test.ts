import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { type Rig, slated, started, startRig } from "../rendering/rig.ts";
import { finishJobs, lockFace, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { follow, nextTools, withoutWaits } from "./follow.ts";

const TWO_SCENES = `${TWO_HANDER}\nEXT. QUAY - DAY\n\nRain falls.\n`;

async function stage({ call }: Rig, name: string): Promise<Json> {
  return (await call("get_status")).stages.find(({ stage }: Json) => stage === name);
}

/** The slates of the Takes that the host has started. */
function takesStarted(rig: Rig): string[] {
  return started(rig.host).filter((title): title is string => /^\d+[A-Z]-\d+$/.test(title ?? ""));
}

Deno.test("Jobs queued for one kind of host do not stop the film on the other", async () => {
  await using rig = await startRig({ stage: "planned" });
  const { studio } = rig.app;
  const real = studio.hosts;
  await rig.control("pause");
  await rig.call("generate_tile", { all: true });

  studio.hosts = [connectHost({ name: "rehearsal", url: rig.host.url, rehearsal: true })];
  await rig.control("resume");
  expect(withoutWaits(await follow(rig, "queue_take"))).toEqual([
    "control_queue",
    "generate_tile",
    "lock_reference_set",
  ]);

  await rig.control("pause");
  await rig.call("queue_take", { only_missing: true });
  studio.hosts = real;
  await rig.control("resume");
  expect(withoutWaits(await follow(rig, "export_edit_package")))
    .toEqual(["control_queue", "generate_tile", "lock_reference_set", "queue_take"]);
  expect((await stage(rig, "takes")).state).toBe("done");
});

Deno.test("work that fails twice is set aside with what depends on it, and the rest of the film is made", async (t) => {
  await using rig = await startRig({ script: TWO_SCENES });
  rig.host.failJobs((job) => /QUAY/.test(job.title ?? ""), { times: 2 });
  rig.host.failJobs(slated("1B-1"), { times: 2 });

  await t.step("a Location's picture keeps back its Scene, and a Take only its Shot", async () => {
    await follow(rig, "export_edit_package");
    expect(takesStarted(rig).toSorted()).toEqual(["1A-1", "1B-1", "1B-1", "1C-1"]);
    const { next, blocked } = await rig.call("get_status");
    expect(next[0].why).toContain("cards for 2 Shots");
    expect(blocked).toMatchObject([{ tool: "retry_takes", why: expect.stringContaining("2 Jobs failed again") }]);
  });
  await t.step("once the cause is mended, the blocked step finishes the film", async () => {
    const { blocked: [retry] } = await rig.call("get_status");
    await rig.call(retry.tool, retry.arguments);
    await follow(rig, "export_edit_package");
    expect((await stage(rig, "takes")).state).toBe("done");
  });
});

Deno.test("held Jobs each have a way out, and hide no other work", async (t) => {
  await using rig = await startRig({ script: TWO_SCENES });
  await follow(rig, "queue_take");
  async function queueThen(shot: string, change: (job: string) => Promise<unknown>): Promise<void> {
    await rig.control("pause");
    await change((await rig.queue(1, { shots: [shot] }))[0]);
    await rig.control("resume");
  }

  await t.step("its Scene is omitted", async () => {
    await queueThen("2A.1", () => rig.call("update_scene", { scene: "2", omitted: true }));
    expect(await nextTools(rig)).toEqual(["control_queue", "queue_take"]);
    await follow(rig, "export_edit_package");
    expect((await rig.call("get_queue")).jobs).toEqual([]);
  });
  await t.step("its Take went stale", async () => {
    await rig.call("update_scene", { scene: "2", omitted: false });
    await queueThen("2A.1", () => rig.call("update_shot", { shot: "2A.1", action: "Thunder." }));
    expect(withoutWaits(await follow(rig, "export_edit_package"))).toEqual(["reroll_takes"]);
  });
  await t.step("someone held it by hand, which is theirs to undo", async () => {
    await queueThen("2A.1", (job) => rig.control("hold", { job_ids: [job] }));
    expect(await rig.call("get_status")).toMatchObject({
      next: [{ tool: "export_edit_package" }],
      blocked: [{ tool: "control_queue", arguments: { action: "release" } }],
    });
  });
});

Deno.test("a rendered film is not re-rolled after a Bounce, and not called done while its video is gone", async (t) => {
  await using rig = await startRig();
  await follow(rig, "export_edit_package");

  await t.step("the Takes that were bounced stay fresh, whenever the Performance is turned on", async () => {
    expect((await rig.call("bounce_performance", { scene: "1" })).stale_takes).toBeUndefined();
    expect(await nextTools(rig)).toEqual(["export_edit_package"]);
    await rig.call("undo");
    await rig.call("update_shot", { shot: "1B.1", action: "She turns." });
    await rig.call("bounce_performance", { scene: "1", enabled: false });
    await rig.call("update_performance", { scene: "1", enabled: true });
    expect(await rig.takes({ stale: true })).toMatchObject([{ label: "1B-1", stale: [{ input: "action" }] }]);
    for (let step = 0; step < 3; step++) await rig.call("undo");
  });
  await t.step("a lost master is rebuilt before any export", async () => {
    await Deno.remove((await rig.takes())[0].renditions[0].master);
    expect(await stage(rig, "takes")).toMatchObject({ state: "in_progress", done: 2, detail: { lost: 1 } });
    expect((await rig.filmmaker("get_film_strip")).scenes[0].runs[0].state).toBe("lost");
    expect(withoutWaits(await follow(rig, "export_edit_package"))).toEqual(["retry_takes"]);
  });
  await t.step("one that cannot be rebuilt gives way to a new Take", async () => {
    await Deno.remove((await rig.takes())[0].renditions[0].master);
    await Deno.remove(`${rig.projectFolder}/media/inputs`, { recursive: true });
    expect(withoutWaits(await follow(rig))).toEqual(["mark_takes", "queue_take", "export_edit_package"]);
  });
});

Deno.test("a Keyframe that is older than the lock is made again before its Shot is re-rolled", async () => {
  await using rig = await startRig();
  await follow(rig, "queue_take");
  await finishJobs(rig, (await rig.call("generate_keyframe", { shot: "1B.1", anchor: "start" })).job_ids);
  await follow(rig, "export_edit_package");

  await lockFace(rig, "Ada");
  expect(withoutWaits(await follow(rig, "export_edit_package"))).toEqual([
    "generate_keyframe",
    "reroll_takes",
    "reroll_takes",
  ]);
  expect(takesStarted(rig).filter((slate) => slate.startsWith("1B"))).toEqual(["1B-1", "1B-2"]);
  expect((await stage(rig, "takes")).state).toBe("done");
});
