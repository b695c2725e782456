import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { failureNotices } from "../../core/render/queue/queue_notices.ts";
import { RenderError } from "../../core/render/renderer.ts";
import { finishJobs } from "../support/films.ts";
import { eventually, slated, started, startRig } from "./rig.ts";

Deno.test("one queue feeds the hosts that have the models, and sends each an input once", async () => {
  await using rig = await startRig({ hosts: [{}, {}, { models: { diffusion_models: [] } }] });
  const renders = rig.hosts.slice(0, 2).map((host) => host.hold());
  await rig.queue(5);
  await Promise.all(renders.map((render) => render.reached));
  for (const render of renders) render.release();
  await finishJobs(rig);

  expect(rig.hosts.flatMap(started).sort()).toEqual(["1A-1", "1A-2", "1A-3", "1A-4", "1A-5"]);
  expect(rig.hosts.map((host) => host.uploads.length)).toEqual([2, 2, 0]);
});

Deno.test("the Job lined up behind a slow render goes to a host that is free", async () => {
  await using rig = await startRig({ hosts: [{}, {}] });
  const [slow, fast] = rig.hosts.map((host) => host.hold());
  await rig.queue(4);
  await rig.host.until(() => rig.hosts.every((host) => host.jobs.length === 2));
  fast.release();
  await rig.host.until(() => started(rig.hosts[1]).length === 3);
  slow.release();
  await finishJobs(rig);
  expect(started(rig.hosts[0])).toHaveLength(1);
});

/** Has gpu1 drop out in the middle of a Job, and gpu2 take it over. */
async function startRace() {
  const rig = await startRig({ hosts: [{}, {}], pace: { grace: 300 } });
  const [first, second] = rig.hosts;
  const renders = [first.hold(), second.hold()];
  second.goOffline();
  const [job] = await rig.queue();
  await eventually(async () => (await rig.job(job)).state === "running");
  second.goOnline();
  await eventually(async () => (await rig.call("get_queue")).hosts[1].health === "online");
  first.goOffline();
  await renders[1].reached;
  return { ...rig, renders };
}

Deno.test("a host that drops out gives its Job to another, and its late result is not a second Rendition", async () => {
  await using rig = await startRace();
  for (const render of rig.renders) render.release();
  await finishJobs(rig);
  rig.host.goOnline();
  await eventually(async () => {
    const [gpu1] = (await rig.call("get_queue")).hosts;
    return gpu1.health === "online" && gpu1.job_ids.length === 0;
  });
  expect((await rig.takes())[0].renditions).toHaveLength(1);
});

Deno.test("when the host that dropped out comes back with the result, it wins and the other is stopped", async () => {
  await using rig = await startRace();
  rig.renders[0].release();
  rig.host.goOnline();
  await finishJobs(rig);
  await rig.host.until(() => rig.hosts[1].jobs[0].state === "cancelled");
  expect((await rig.takes())[0].renditions).toHaveLength(1);
});

Deno.test("a lone host that is away for longer than the grace period is not sent its Job again", async () => {
  await using rig = await startRig({ pace: { grace: 100 } });
  const render = rig.host.hold();
  const [job] = await rig.queue();
  await eventually(async () => (await rig.job(job)).state === "running");
  rig.host.goOffline();
  await eventually(async () => (await rig.job(job)).state === "queued");
  rig.host.goOnline();
  await eventually(async () => (await rig.job(job)).state === "running");
  render.release();
  await finishJobs(rig);
  expect(rig.host.jobs).toHaveLength(1);
});

Deno.test("a host that fails everything is set aside, and the good one carries on", async () => {
  await using rig = await startRig({ hosts: [{}, {}] });
  rig.host.failJobs(undefined, { times: Infinity });
  const good = rig.hosts[1].hold();
  await rig.queue(9);
  await eventually(async () => (await rig.call("get_queue")).hosts[0].trouble?.includes("set aside"));
  good.release();
  await eventually(async () => (await rig.wait()).outcome === "finished");
  const { paused, counts } = await rig.call("get_queue");
  expect(paused).toBe(false);
  expect(counts.failed).toBeLessThanOrEqual(5);
});

Deno.test("Jobs on the same models are rendered together", async () => {
  await using rig = await startRig();
  await rig.control("pause");
  for (const kind of ["draft", "single_pass_final", "draft", "single_pass_final"]) await rig.queue(1, { kind });
  await rig.control("resume");
  await finishJobs(rig);
  expect(started(rig.host)).toEqual(["1A-1", "1A-3", "1A-2", "1A-4"]);
});

Deno.test("Takes and pictures queued for a real host are not used up by a rehearsal", async () => {
  await using rig = await startRig();
  const real = rig.app.studio.hosts;
  await rig.control("pause");
  await rig.queue();
  await rig.call("generate_tile", { owner: "Ada", tile: "face" });
  rig.app.studio.hosts = [connectHost({ name: "rehearsal", url: rig.host.url, rehearsal: true })];
  await rig.control("resume");
  expect(await rig.wait()).toMatchObject({ outcome: "offline", reason: expect.stringContaining("for a real host") });
  expect(rig.host.jobs).toEqual([]);
  rig.app.studio.hosts = real;
  await finishJobs(rig);
  expect(rig.host.jobs.filter(slated("1A-1"))).toHaveLength(1);
});

Deno.test("when the host that took over fails too, a retry goes back for the first host's render", async () => {
  await using rig = await startRace();
  const [job] = rig.hosts[1].jobs;
  await (await fetch(`${rig.hosts[1].url}/api/jobs/${job.id}/cancel`, { method: "POST" })).json();
  expect((await rig.wait(["1A-1"])).jobs).toMatchObject([{ failure: { cause: "interrupted" } }]);

  rig.renders[0].release();
  rig.host.goOnline();
  await rig.app.studio.requireProduction().queue.recheckHosts();
  await finishJobs(rig, (await rig.call("retry_takes")).job_ids);
  expect(rig.hosts.map((host) => host.jobs.length)).toEqual([1, 1]);
});

Deno.test("a Job that one host rejects is offered to another", async () => {
  await using rig = await startRig({
    hosts: [{}, {}],
    intercept(renderer) {
      if (renderer.name === "gpu1") {
        renderer.prepare = () => Promise.reject(new RenderError("rejected", failureNotices.system_error("Too big.")));
      }
    },
  });
  await finishJobs(rig, await rig.queue(2));
  expect(started(rig.hosts[1]).sort()).toEqual(["1A-1", "1A-2"]);
});
