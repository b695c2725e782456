import { expect } from "expect";
import { finishJobs, lockFace } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { eventually, pending, slated, started, startRig } from "./rig.ts";

Deno.test("the next Job waits on the host, and a pause takes it back without stopping the render", async () => {
  await using rig = await startRig();
  const render = rig.host.hold();
  const [first, second, third] = await rig.queue(3);
  await rig.host.until(() => pending(rig.host).includes("1A-2"));
  await eventually(async () => (await rig.job(second)).waiting === "Next on gpu1.");
  expect(await rig.job(third)).toMatchObject({ state: "queued", waiting: "Waiting its turn." });

  expect(await rig.control("pause")).toMatchObject({ paused: true });
  await rig.host.until(() => pending(rig.host).length === 0);
  expect(await rig.wait()).toMatchObject({ outcome: "paused" });
  render.release();
  await finishJobs(rig, [first]);
  expect(started(rig.host)).toEqual(["1A-1"]);

  await rig.reopen();
  expect((await rig.call("get_queue")).paused).toBe(true);
  await rig.control("resume");
  await finishJobs(rig);
  expect(started(rig.host)).toEqual(["1A-1", "1A-2", "1A-3"]);
  expect(rig.host.uploads).toHaveLength(2);
});

Deno.test("run_next, move and a new picture each get ahead of the Job that was lined up", async () => {
  await using rig = await startRig();
  const render = rig.host.hold();
  const [, second, , fourth] = await rig.queue(4);
  await rig.host.until(() => pending(rig.host).includes("1A-2"));

  await rig.control("run_next", { job_ids: [fourth] });
  await rig.host.until(() => pending(rig.host).includes("1A-4"));
  await rig.control("move", { job_ids: [second], position: 99 });
  await rig.call("generate_tile", { owner: "Ben", tile: "full" });
  await rig.host.until(() => pending(rig.host).some((title) => title?.endsWith("full")));
  render.release();
  await finishJobs(rig);
  expect(started(rig.host)).toEqual(["1A-1", expect.stringMatching(/^ben · full$/i), "1A-4", "1A-3", "1A-2"]);
});

Deno.test("held Jobs and held finals stay back, say why, and go when released", async () => {
  await using rig = await startRig();
  await rig.control("pause");
  await rig.control("hold_finals");
  const [final] = await rig.queue(1, { kind: "single_pass_final" });
  const [held, free] = await rig.queue(2);
  await rig.control("hold", { job_ids: ["1A-2"] });
  await rig.control("resume");

  const waited = await rig.wait([final, held, free]);
  expect(waited.outcome).toBe("held");
  expect(waited.jobs).toMatchObject([
    { id: final, waiting: expect.stringContaining("Finals are held") },
    { id: held, waiting: expect.stringContaining("Held by hand") },
    { state: "finished" },
  ]);
  await rig.control("release", { job_ids: [held] });
  await rig.control("release_finals");
  await finishJobs(rig);
  expect((await rig.takes())[0]).toMatchObject({
    kind: "single_pass_final",
    renditions: [{ kind: "final", height: 96 }],
  });
});

Deno.test("a Job whose Take goes stale, or whose Shot goes, is held until that is undone or it is released", async () => {
  await using rig = await startRig();
  const render = rig.host.hold();
  await rig.queue();
  const [job] = await rig.queue(1, { shots: ["1B.1"] });
  await rig.host.until(() => pending(rig.host).includes("1B-1"));

  await rig.call("delete_coverage", { shots: ["1B.1"] });
  expect(await rig.wait([job])).toMatchObject({ outcome: "held", reason: expect.stringContaining("deleted") });
  await rig.host.until(() => pending(rig.host).length === 0);
  await rig.call("undo");
  await rig.host.until(() => pending(rig.host).includes("1B-1"));

  await lockFace(rig, "Ada");
  expect(await rig.wait([job])).toMatchObject({ outcome: "held", reason: expect.stringContaining("Lock 1 → 2") });
  await rig.host.until(() => pending(rig.host).length === 0);
  await rig.control("release", { job_ids: [job] });
  render.release();
  await finishJobs(rig);
});

Deno.test("a cancel stops our own render and never someone else's", async () => {
  await using rig = await startRig();
  const foreign = await rig.host.queueForeignJob();
  await foreign.reached;
  const ours = rig.host.hold(slated("1A-2"));
  const [first, second] = await rig.queue(2);
  await eventually(async () => (await rig.job(first)).waiting.includes("other people's work"));

  await rig.control("cancel", { job_ids: [first] });
  await rig.host.until(() => !pending(rig.host).includes("1A-1"));
  expect(rig.host.jobs[0].state).toBe("running");
  foreign.release();
  const running = await ours.reached;
  await rig.control("cancel", { job_ids: [second] });
  await rig.host.until(() => running.state === "cancelled");

  expect(rig.host.jobs[0].state).toBe("completed");
  expect((await rig.takes()).map((take) => take.status)).toEqual(["cancelled", "cancelled"]);
});

Deno.test("a control that cannot apply says why and changes nothing", async () => {
  await using rig = await startRig();
  await rig.control("pause");
  const [job] = await rig.queue();
  const refusal = async (args: object): Promise<string> => (await rig.fail("control_queue", args)).message;
  expect(await refusal({ action: "cancel" })).toContain("job_ids or all");
  expect(await refusal({ action: "move", job_ids: [job] })).toContain("position");
  expect(await refusal({ action: "resume", job_ids: [job] })).toContain("whole queue");
  expect(await refusal({ action: "dismiss", job_ids: [job] })).toContain("only a failed Job");
  expect(await refusal({ action: "cancel", job_ids: [job, "job_99"] })).toContain("Valid: job_1");
  expect((await rig.call("get_queue")).jobs.map((each: Json) => each.state)).toEqual(["queued"]);
  expect(await rig.control("cancel", { all: true })).toMatchObject({ job_ids: [job], counts: { queued: 0 } });
});
