import { expect } from "expect";
import { noAnswer } from "../../comfy/failures.ts";
import { failureNotices } from "../../core/render/queue/queue_notices.ts";
import { RenderError } from "../../core/render/renderer.ts";
import { until } from "../support/faults.ts";
import { finishJobs } from "../support/films.ts";
import { eventually, pending, type Rig, slated, started, startRig } from "./rig.ts";

const submits = (rig: Rig, label: string): number => rig.host.jobs.filter(slated(label)).length;

Deno.test("trouble on the wire costs no Take and no second render", async (t) => {
  await using rig = await startRig();
  const troubles: Record<string, () => void> = {
    "a lost reply to the submit": () => rig.host.loseNextSubmitReply(),
    "downloads cut again and again": () => rig.host.cutNextDownload(6),
    "a crash after the file was saved": () => rig.host.crashAfterSave(),
    "a silent socket": () => rig.host.silenceSockets(),
  };
  for (const [name, strike] of Object.entries(troubles)) {
    await t.step(name, async () => {
      strike();
      const { jobs: [job] } = await finishJobs(rig, await rig.queue());
      expect(submits(rig, job.label)).toBe(1);
    });
  }
  expect((await rig.takes()).map((take) => take.renditions.length)).toEqual([1, 1, 1, 1]);
});

Deno.test("a studio that comes back picks up the render that kept running, and the one that finished", async () => {
  await using rig = await startRig();
  const [first, second] = [rig.host.hold(slated("1A-1")), rig.host.hold(slated("1A-2"))];
  const jobs = await rig.queue(2);
  await rig.host.until(() => pending(rig.host).includes("1A-2"));
  await rig.reopen(() => (first.release(), second.reached));

  await finishJobs(rig, [jobs[0]]);
  await eventually(async () => (await rig.job(jobs[1])).state === "running");
  await rig.reopen(async () => {
    second.release();
    await rig.host.until(() => rig.host.jobs[1].state === "completed");
    rig.host.restart();
  });
  await finishJobs(rig, jobs);
  expect(rig.host.jobs).toHaveLength(2);
});

Deno.test("a Job that keeps killing its host fails after three tries, and its neighbours finish", async () => {
  await using rig = await startRig({ hosts: [{ msPerJob: 150 }] });
  // A real crash takes long enough for the submit to be answered, which a poll shows.
  const crashes = [1, 2, 3, 4].map(() => rig.host.hold(slated("1A-1")));
  for (const { reached } of crashes) {
    reached.then(({ id }) => until(() => rig.host.requests.includes(`GET /api/jobs/${id}`))).then(rig.host.restart);
  }
  const [killer, ...others] = await rig.queue(3);
  await finishJobs(rig, others);
  const { jobs: [{ failure }] } = await rig.wait([killer]);
  expect(failure).toMatchObject({ cause: "lost", message: expect.stringContaining("3 times") });
  expect(submits(rig, "1A-1")).toBe(3);
});

for (const stage of ["upload", "submit"]) {
  Deno.test(`a Job whose ${stage} keeps killing its host before any answer is given up, and the rest finish`, async () => {
    let downfalls = 0;
    let isDown = false;
    let recovered = Promise.resolve();
    const unanswered = (): Promise<never> => Promise.reject(noAnswer("gpu1", new Error("reset")));
    await using rig = await startRig({
      pace: { lateSubmit: 200 },
      intercept(renderer) {
        const [prepare, ping] = [renderer.prepare.bind(renderer), renderer.ping.bind(renderer)];
        const kill = (): Promise<never> => {
          downfalls++;
          isDown = true;
          recovered = until(async () => (await rig.call("get_queue")).hosts[0].health === "offline")
            .then(() => void (isDown = false));
          return unanswered();
        };
        renderer.ping = (signal) => isDown ? unanswered() : ping(signal);
        renderer.prepare = async (request, key, signal) => {
          if (request.slate !== "1A-1") return await prepare(request, key, signal);
          return stage === "upload" ? await kill() : { submit: kill };
        };
      },
    });
    const [killer, ...others] = await rig.queue(3);

    await eventually(async () => (await rig.job(killer)).state === "failed");
    await recovered;
    await finishJobs(rig, others);
    const { failure } = await rig.job(killer);
    expect(failure).toMatchObject({ cause: "lost", message: expect.stringContaining("gpu1 went down 3 times") });
    expect(downfalls).toBe(3);
  });
}

Deno.test("a rest that begins and ends during one slow ping does not leave the queue asleep", async () => {
  const [pinged, answered] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  let stage = "before";
  await using rig = await startRig({
    intercept(renderer) {
      const [ping, prepare] = [renderer.ping.bind(renderer), renderer.prepare.bind(renderer)];
      renderer.ping = (signal) => stage === "sending" ? (pinged.resolve(), answered.promise) : ping(signal);
      renderer.prepare = async (...request) => {
        if (stage !== "before") return await prepare(...request);
        stage = "sending";
        await pinged.promise;
        stage = "after";
        setTimeout(answered.resolve, 500);
        throw noAnswer("gpu1", undefined);
      };
    },
  });
  await rig.queue();
  // Not a wait, which would have the hosts asked again.
  await until(() => rig.host.jobs.length === 1);
});

Deno.test("a bad render is tried once more, and then fails with its cause", async (t) => {
  await using rig = await startRig();
  const faults: [string, string, (times: number) => void][] = [
    ["out of memory", "out_of_memory", (times) => rig.host.runOutOfMemory(undefined, { times })],
    ["success with no file", "no_output", (times) => rig.host.spoil("missing", undefined, { times })],
    ["a file that is no video", "no_output", (times) => rig.host.spoil("junk", undefined, { times })],
  ];
  for (const [name, cause, strike] of faults) {
    await t.step(name, async () => {
      strike(2);
      expect((await rig.wait(await rig.queue())).jobs).toMatchObject([{ state: "failed", failure: { cause } }]);
      strike(1);
      await finishJobs(rig, await rig.queue());
    });
  }
  expect(rig.host.requests.filter((request) => request.includes("/free"))).toHaveLength(3);
  expect(new Set(rig.host.jobs.map((job) => job.prefix)).size).toBe(12);
});

Deno.test("a black render finishes, and the wait says that it failed a check", async () => {
  await using rig = await startRig();
  rig.host.spoil("black");
  expect((await finishJobs(rig, await rig.queue())).jobs[0].failed_checks).toContain("black");
});

Deno.test("a stalled sampler is stopped and the Job tried again", async () => {
  await using rig = await startRig({ pace: { stall: 1500, blindStall: 1500 } });
  const { reached } = rig.host.hold();
  await rig.queue();
  await rig.host.until(() => submits(rig, "1A-1") === 2);
  expect((await reached).state).toBe("cancelled");
  expect(rig.logs.join()).toContain("no progress");
});

Deno.test("a host that ignores the cancel of a stalled render is reported, and gets the Job once restarted", async () => {
  await using rig = await startRig({ pace: { stall: 1500, blindStall: 1500, cancel: 200 } });
  rig.host.stall();
  await rig.queue();
  expect(await rig.wait()).toMatchObject({ outcome: "offline", reason: expect.stringContaining("needs a restart") });
  rig.host.restart();
  await rig.host.until(() => submits(rig, "1A-1") === 2);
});

Deno.test("a run of identical failures pauses the queue and says why", async () => {
  await using rig = await startRig({ hosts: [{ msPerJob: 200 }] });
  rig.host.failJobs(undefined, { times: Infinity, message: "CUDA error: unknown error" });
  await rig.queue(12);
  await eventually(async () => (await rig.wait()).outcome === "paused");
  const { pause_reason, counts } = await rig.call("get_queue");
  expect(pause_reason).toMatch(/3 Jobs in a row.*CUDA error/);
  expect(counts.queued).toBeGreaterThanOrEqual(7);
});

Deno.test("a full disk on the host pauses the queue before another render is wasted", async () => {
  await using rig = await startRig();
  rig.host.failJobs(undefined, { type: "OSError", message: "[Errno 28] No space left on device" });
  await rig.queue();
  expect(await rig.wait()).toMatchObject({
    outcome: "paused",
    reason: expect.stringContaining("gpu1 has a full disk"),
  });
  await rig.control("resume");
  await finishJobs(rig);
});

/** A rig whose downloads throw whatever `fault.error` holds. */
function startWithDownloadFault(fault: { error?: Error }): Promise<Rig> {
  return startRig({
    pace: { poll: 10, askAgain: 60_000 },
    intercept(renderer) {
      const download = renderer.download.bind(renderer);
      renderer.download = (...args) => fault.error ? Promise.reject(fault.error) : download(...args);
    },
  });
}

Deno.test("a full disk here pauses the queue, and the render is fetched once there is room", async () => {
  const fault: { error?: Error } = { error: new Error("No space left on device (os error 28)") };
  await using rig = await startWithDownloadFault(fault);
  await rig.queue();
  expect(await rig.wait()).toMatchObject({ outcome: "paused", reason: expect.stringContaining("disk") });
  fault.error = undefined;
  await rig.control("resume");
  await finishJobs(rig);
  expect(started(rig.host)).toEqual(["1A-1"]);
});

Deno.test("a render that can never be fetched fails, and a retry fetches it without rendering", async () => {
  const fault: { error?: Error } = {
    error: new RenderError("offline", failureNotices.system_error("The download stopped.")),
  };
  await using rig = await startWithDownloadFault(fault);
  await rig.queue();
  expect(await rig.wait()).toMatchObject({
    outcome: "job_failed",
    reason: expect.stringContaining("could not be fetched"),
  });
  fault.error = undefined;
  await finishJobs(rig, (await rig.call("retry_takes")).job_ids);
  expect(started(rig.host)).toEqual(["1A-1"]);
});

Deno.test("a model file that disappears in the night makes Jobs wait, not fail", async () => {
  await using rig = await startRig();
  await finishJobs(rig, await rig.queue());
  rig.host.configure({ models: { vae: [] } });
  await rig.queue(2);
  expect(await rig.wait()).toMatchObject({ outcome: "offline", counts: { queued: 2 } });
});

Deno.test("a Job that has just started when it is called back runs on, and is not sent again", async () => {
  const arrived = Promise.withResolvers<void>();
  const gate = Promise.withResolvers<void>();
  await using rig = await startRig({
    intercept(renderer) {
      const withdraw = renderer.withdraw.bind(renderer);
      renderer.withdraw = (...args) => (arrived.resolve(), gate.promise.then(() => withdraw(...args)));
    },
  });
  const [first, second] = [rig.host.hold(slated("1A-1")), rig.host.hold(slated("1A-2"))];
  const jobs = await rig.queue(2);
  await eventually(async () => (await rig.job(jobs[1])).waiting === "Next on gpu1.");
  const pausing = rig.control("pause");
  await arrived.promise;
  first.release();
  await second.reached;
  gate.resolve();
  await pausing;
  await eventually(async () => (await rig.job(jobs[1])).state === "running");
  second.release();
  await finishJobs(rig, jobs);
  expect(rig.host.jobs.map((job) => job.state)).toEqual(["completed", "completed"]);
});

Deno.test("a host that refuses the key or is full fails no Job", async () => {
  const fault: { error?: Error } = {
    error: new RenderError("denied", failureNotices.system_error("The key was not accepted.")),
  };
  await using rig = await startRig({
    intercept(renderer) {
      const prepare = renderer.prepare.bind(renderer);
      renderer.prepare = (...args) => {
        const { error } = fault;
        return error ? Promise.resolve({ submit: () => Promise.reject(error) }) : prepare(...args);
      };
    },
  });
  const [job] = await rig.queue();
  expect(await rig.wait()).toMatchObject({ outcome: "offline", reason: expect.stringContaining("not accepted") });
  fault.error = new RenderError("busy", failureNotices.system_error("The queue is full."));
  await eventually(async () => (await rig.job(job)).waiting.includes("is busy"));
  fault.error = undefined;
  await finishJobs(rig);
  expect((await rig.job(job)).setbacks).toBeUndefined();
});

Deno.test("a disk too full to store even the pause loses nothing", async () => {
  await using rig = await startRig();
  const render = rig.host.hold();
  const [job] = await rig.queue();
  await eventually(async () => (await rig.job(job)).state === "running");
  const { project } = rig.app.studio.requireProduction();
  const { record } = project;
  project.record = () => {
    throw new Error("SQLITE_FULL: database or disk is full");
  };
  render.release();
  expect(await rig.wait()).toMatchObject({ outcome: "paused", reason: expect.stringContaining("disk") });
  project.record = record;
  await rig.control("resume");
  await finishJobs(rig);
  expect(started(rig.host)).toEqual(["1A-1"]);
});
