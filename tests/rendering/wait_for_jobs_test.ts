import { expect } from "expect";
import { finishJobs, startFilm } from "../support/films.ts";
import { slated, startRig } from "./rig.ts";

Deno.test("a wait times out cleanly, and neither that nor giving up stops the render", async () => {
  await using rig = await startRig();
  expect(await rig.wait()).toMatchObject({ outcome: "finished", jobs: [] });
  const render = rig.host.hold();
  const jobs = await rig.queue();
  await render.reached;

  expect(await rig.wait(jobs, 0.2)).toMatchObject({ outcome: "timeout", jobs: [{ id: jobs[0] }] });
  await expect(rig.call("wait_for_jobs", {}, { signal: AbortSignal.timeout(100) })).rejects.toThrow();
  render.release();
  await finishJobs(rig, jobs);
  expect(rig.host.jobs.map((job) => job.state)).toEqual(["completed"]);
});

Deno.test("progress rises towards the number of Jobs, and the next estimate is the host's own time", async () => {
  await using rig = await startRig({ hosts: [{ msPerJob: 600 }] });
  const { estimate, job_ids } = await rig.call("queue_take", { shots: ["1A.1"], count: 2 });
  expect(estimate).toContain("Unknown");
  const heard: number[] = [];
  const totals = new Set<number | undefined>();
  await rig.call("wait_for_jobs", { job_ids, timeout_seconds: 120 }, {
    onprogress: ({ progress, total }) => (heard.push(progress), totals.add(total)),
  });
  expect(heard.length).toBeGreaterThan(1);
  expect(heard).toEqual([...new Set(heard)].sort((a, b) => a - b));
  expect([...totals]).toEqual([2]);

  const slowest = Math.max(...rig.host.jobs.map((job) => job.endedAt! - job.startedAt!));
  const { estimated_seconds } = await rig.call("queue_take", { shots: ["1A.1"], count: 100, dry_run: true });
  expect(estimated_seconds / (slowest / 10)).toBeCloseTo(1, 0);
});

Deno.test("pictures are estimated too, once a host has made one", async () => {
  await using rig = await startRig({ stage: "planned", hosts: [{ msPerJob: 600 }] });
  const face = { owner: "Ada", tile: "face" };
  expect((await rig.call("generate_tile", face)).estimate).toContain("Unknown");
  await rig.wait();

  const { estimated_seconds } = await rig.call("generate_tile", { ...face, count: 8, dry_run: true });
  expect(estimated_seconds).toBeGreaterThanOrEqual(4);
});

Deno.test("a failure ends one wait early, and the next wait sees the rest through", async () => {
  await using rig = await startRig();
  rig.host.failJobs(slated("1A-1"), { message: "Input contains NaN" });
  const second = rig.host.hold(slated("1A-2"));
  const jobs = await rig.queue(2);
  await second.reached;

  const early = await rig.wait(jobs);
  expect(early).toMatchObject({ outcome: "job_failed", reason: expect.stringContaining("Input contains NaN") });
  expect(early.jobs[0]).toMatchObject({ state: "failed", failure: { cause: "render_error", host: "gpu1" } });
  expect((await rig.wait(jobs, 0.1)).outcome).toBe("timeout");
  second.release();
  expect(await rig.wait(jobs)).toMatchObject({ outcome: "job_failed", counts: { failed: 1, finished: 1 } });

  expect((await rig.call("get_queue")).counts.failed).toBe(1);
  expect((await rig.control("dismiss", { all: true })).counts.failed).toBe(0);
});

Deno.test("a wait in progress returns when the queue is paused, and when the host goes offline", async () => {
  await using rig = await startRig();
  const render = rig.host.hold();
  const [first] = await rig.queue(2);
  await render.reached;

  const untilPaused = rig.wait();
  await rig.control("pause");
  expect((await untilPaused).outcome).toBe("paused");
  await rig.control("resume");

  const untilOffline = rig.wait([first]);
  rig.host.goOffline();
  expect(await untilOffline).toMatchObject({ outcome: "offline", reason: expect.stringContaining("gpu1 is offline") });
  render.release();
  rig.host.goOnline();
  await finishJobs(rig);
});

Deno.test("with no host a Job waits and says how to add one", async () => {
  await using studio = await startFilm("locked", { renderers: [] });
  expect((await studio.call("queue_take", { shots: ["1A.1"] })).waiting).toContain("--comfy URL");
  expect(await studio.call("wait_for_jobs")).toMatchObject({ outcome: "offline", jobs: [{ state: "queued" }] });
});

Deno.test("a Job waits for a missing model file by name, and goes once it is there", async () => {
  await using rig = await startRig({ hosts: [{ models: { text_encoders: [] } }] });
  await rig.queue();
  expect(await rig.wait()).toMatchObject({ outcome: "offline", reason: expect.stringContaining("text_encoders") });
  rig.host.configure({ models: { text_encoders: ["qwen3vl_32b_minimax_h3_nvfp4_awq.safetensors"] } });
  await finishJobs(rig);
});
