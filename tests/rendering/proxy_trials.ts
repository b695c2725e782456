// What a proxy can do to a render. The trials are run for ComfyUI's own protocol and, among the peers, for the API v2.
import { join } from "node:path";
import { expect } from "expect";
import type { QueuePace } from "../../core/render/queue/pace.ts";
import { until } from "../support/faults.ts";
import * as mishaps from "../support/faulty_proxy.ts";
import { finishJobs, lockFace } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { type ApiService, digestOf, type ProxiedRig, startProxiedRig } from "./proxied_rig.ts";
import { eventually, slated } from "./rig.ts";

const { bare404, cutShort, errorPage, hangUp, heldUp, late, lostAnswer, spoiltAnswer, withNaN } = mishaps;

/** Polls of our own renders, and not the one that a ping makes. */
const OUR_POLLS = /\/jobs\/(?!0{8})/;

/** Waits out any spell in which a host is left alone, then expects one render, and the host's file as the master. */
async function expectOneWholeRender(rig: ProxiedRig, id: string): Promise<void> {
  await eventually(async () => !["queued", "running"].includes((await rig.job(id)).state));
  const job = await rig.job(id);
  expect(job).toMatchObject({ state: "finished" });
  expect(job.setbacks).toBeUndefined();
  const renders = rig.host.jobs.filter(slated(job.label)).filter(({ startedAt }) => startedAt !== undefined);
  expect(renders).toHaveLength(1);
  const [{ renditions: [{ master }] }] = await rig.takes({ takes: [job.label] });
  const saved = join(rig.host.folder, "output", `${renders[0].prefix}_00001_.mp4`);
  expect(digestOf(master)).toBe(digestOf(saved));
}

export function proxyTrials(protocol: string, service?: ApiService): void {
  const trial = (
    name: string,
    run: (rig: ProxiedRig, t: Deno.TestContext) => Promise<void>,
    pace?: Partial<QueuePace>,
  ): void =>
    Deno.test(`${name} (${protocol})`, async (t) => {
      await using rig = await startProxiedRig(service, pace);
      await run(rig, t);
    });

  trial("a proxy's passing faults cost no Take and no second render", async (rig, t) => {
    const faults: [string, mishaps.ProxyStage, mishaps.Mishap, number, RegExp?][] = [
      ["a 500 for an upload", "upload", errorPage(500), 1, /^POST/],
      ["a 502 for a submit that never arrived", "submit", errorPage(502), 2],
      ["a 400 for a submit", "submit", errorPage(400), 1],
      ["a 502 for a submit that arrived", "submit", spoiltAnswer(502), 1],
      ["a web page for a submit that arrived", "submit", spoiltAnswer(200), 1],
      ["no answer to a submit that arrived", "submit", lostAnswer, 1],
      ["404s for polls", "poll", errorPage(404), 4, OUR_POLLS],
      ["web pages for polls", "poll", errorPage(200), 4, OUR_POLLS],
      ["NaN in every poll", "poll", withNaN, Infinity],
      ["a 404 for the clip", "download", errorPage(404), 1],
      ["a spell of 404s with no body", "download", bare404, 9],
      ["web pages for the clip", "download", errorPage(200), 4],
      ["a dropped connection", "download", hangUp, 2],
      ["a clip cut short with no length", "download", cutShort(0.4), 1],
      ["a clip cut short with no length and no ranges", "download", cutShort(0.4, { ranges: false }), 2],
      ["a clip short of only its last moments", "download", cutShort(0.98, { ranges: false }), 1],
    ];
    for (const [name, stage, mishap, times, only] of faults) {
      await t.step(name, async () => {
        const before = rig.proxy.struck[stage];
        rig.proxy.mend();
        rig.proxy.strike(stage, mishap, times, only);
        await expectOneWholeRender(rig, (await rig.queue())[0]);
        expect(rig.proxy.struck[stage]).toBeGreaterThan(before);
      });
    }
    await t.step("a picture cut short", async () => {
      rig.proxy.strike("download", cutShort(0.7, { ranges: false }), 2);
      const [renders, struck] = [rig.host.jobs.length, rig.proxy.struck.download];
      await finishJobs(rig, (await rig.call("generate_tile", { owner: "Ada", tile: "face" })).job_ids);
      expect([rig.host.jobs.length, rig.proxy.struck.download]).toEqual([renders + 1, struck + 2]);
    });
    expect((await rig.call("get_queue")).paused).toBe(false);
  });

  trial("a render is made again only when its host says that the file is gone", async (rig, t) => {
    const steady = { "error pages": errorPage(200), "404s with no body": bare404 };
    for (const [name, mishap] of Object.entries(steady)) {
      await t.step(`steady ${name} leave it on the host for a retry`, async () => {
        rig.proxy.strike("download", mishap, Infinity);
        const [job] = await rig.queue();
        expect(await rig.wait([job])).toMatchObject({ reason: expect.stringContaining("in place of the file") });
        rig.proxy.mend();
        await expectOneWholeRender(rig, (await rig.call("retry_takes", { job_ids: [job] })).job_ids[0]);
      });
    }
    await t.step("a file that the host has lost is rendered again", async () => {
      rig.host.spoil("missing");
      const { jobs: [{ label }] } = await finishJobs(rig, await rig.queue());
      expect(rig.host.jobs.filter(slated(label))).toHaveLength(2);
    });
  });

  trial("a submit that reaches its host late is not rendered twice", async (rig, t) => {
    await t.step("it is waited for, while other Jobs go on", async () => {
      rig.proxy.strike("submit", late(() => until(() => rig.host.jobs.some(slated("1A-2")))));
      const jobs = await rig.queue(2);
      for (const job of jobs) await expectOneWholeRender(rig, job);
      expect(rig.host.jobs.map((job) => job.title)).toEqual(["1A-2", "1A-1"]);
    });

    await t.step("one whose Job was cancelled meanwhile is stopped", async () => {
      const cancelled = Promise.withResolvers<void>();
      rig.host.hold();
      rig.proxy.strike("submit", late(() => cancelled.promise));
      const job_ids = await rig.queue();
      await eventually(async () => (await rig.job(job_ids[0])).waiting.includes("arrives late"));
      await rig.control("cancel", { job_ids });
      cancelled.resolve();
      await until(() => rig.host.jobs.find(slated("1A-3"))?.state === "cancelled");
    });
  }, { lateSubmit: 120_000 });

  // The first submit is watched for only as long again as it was waited for, and the second has to arrive in that time.
  trial("a submit that comes after its Job was sent again is taken off the host", async (rig) => {
    const render = rig.host.hold();
    rig.proxy.strike("submit", late(() => render.reached));
    const [job] = await rig.queue();
    await until(() => rig.host.jobs[1]?.state === "cancelled");
    render.release();
    await expectOneWholeRender(rig, job);
  }, { lateSubmit: 4000 });

  trial("steady faults fail no Job, are told and logged, and end by themselves", async (rig, t) => {
    const faults: [string, mishaps.ProxyStage, number, RegExp?][] = [
      ["uploads", "upload", 500, /^POST/],
      ["submits", "submit", 502],
      ["all polls", "poll", 500],
      ["the polls of one render", "poll", 500, /\/(jobs|history)\/(?!0{8})/],
    ];
    for (const [name, stage, status, only] of faults) {
      await t.step(`${status} for ${name}`, async () => {
        const logged = rig.logs.length;
        if (stage === "upload") await lockFace(rig, "Ada");
        rig.proxy.strike(stage, errorPage(status), Infinity, only);
        const [job] = await rig.queue();
        const { outcome, reason } = await rig.wait([job]);
        expect([outcome, reason]).toEqual(["offline", expect.stringContaining(`HTTP ${status}`)]);
        expect(reason).not.toMatch(/has a full disk|shorter Shot/);
        await until(() => rig.logs.slice(logged).join().includes(`HTTP ${status}`));
        rig.proxy.mend();
        await expectOneWholeRender(rig, job);
      });
    }
  });

  trial("renders that cannot be polled can still be cancelled, and the queue goes on", async (rig) => {
    const render = rig.host.hold();
    await rig.queue(3);
    await until(() => rig.host.jobs.length === 2);
    await render.reached;
    const sent = rig.host.jobs.map((job) => job.id);
    const known = new Set<string>();
    rig.proxy.strikeBy("poll", ({ path }) => {
      if (OUR_POLLS.test(path) && known.size < 2) known.add(path);
      return known.has(path) || sent.some((id) => path.includes(id)) ? errorPage(500) : undefined;
    });
    const trouble = async (): Promise<Json> => (await rig.call("get_queue")).hosts[0].trouble;
    await eventually(async () => (await trouble())?.includes("does not say how its renders stand"));
    await rig.control("cancel", { all: true });
    await until(() => rig.host.jobs.every((job) => job.state === "cancelled" || job.state === "completed"));
    expect(rig.host.jobs[0].state).toBe("cancelled");
    await expectOneWholeRender(rig, (await rig.queue())[0]);
  });

  trial("the same host at a new address is not sent its Jobs again", async (rig, t) => {
    const { studio } = rig.app;
    await t.step("one that finished meanwhile, and one that is still running", async () => {
      const [first, second] = [rig.host.hold(), rig.host.hold()];
      const jobs = await rig.queue(2);
      await eventually(async () => (await rig.job(jobs[1])).waiting === "Next on gpu.");
      studio.hosts = [];
      first.release();
      await second.reached;
      studio.hosts = [rig.connect("moved")];
      await expectOneWholeRender(rig, jobs[0]);
      await eventually(async () => (await rig.job(jobs[1])).state === "running");
      second.release();
      await expectOneWholeRender(rig, jobs[1]);
    });
    await t.step("the dead address is still listed", async () => {
      await using old = await mishaps.startFaultyProxy(rig.proxy.url);
      const dead = rig.connect("old", old.url);
      studio.hosts = [dead];
      const render = rig.host.hold();
      const [job] = await rig.queue();
      await render.reached;
      old.strike("poll", errorPage(502), Infinity);
      studio.hosts = [dead, rig.connect("new")];
      await eventually(async () => (await rig.job(job)).host === "new");
      render.release();
      await expectOneWholeRender(rig, job);
      studio.hosts = [rig.connect("new")];
    });
    await t.step("a retry goes to the new address for a render that could not be fetched", async () => {
      rig.proxy.strike("download", errorPage(502), Infinity);
      const job_ids = await rig.queue();
      expect((await rig.wait(job_ids)).outcome).toBe("job_failed");
      rig.proxy.mend();
      // ComfyUI keeps its files through a restart, and the API v2 reaches a file only through its job.
      if (!service) rig.host.restart();
      studio.hosts = [rig.connect("newer")];
      await expectOneWholeRender(rig, (await rig.call("retry_takes", { job_ids })).job_ids[0]);
    });
  });

  trial("a cancel throws no finished render away", async (rig, t) => {
    await t.step("a download under way is seen through", async () => {
      const [started, gate] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
      rig.proxy.strike("download", heldUp(() => (started.resolve(), gate.promise)));
      const job_ids = await rig.queue();
      await started.promise;
      expect((await rig.fail("control_queue", { action: "cancel", job_ids })).message).toContain("already rendered");
      expect((await rig.control("cancel", { all: true })).job_ids).toEqual([]);
      gate.resolve();
      await expectOneWholeRender(rig, job_ids[0]);
    });
    await t.step("a download that keeps failing can be cancelled, and a retry fetches the render", async () => {
      rig.proxy.strike("download", errorPage(502), Infinity);
      const job_ids = await rig.queue();
      await eventually(async () => (await rig.job(job_ids[0])).waiting?.includes("in place of the file"));
      await rig.control("cancel", { job_ids });
      rig.proxy.mend();
      await expectOneWholeRender(rig, (await rig.call("retry_takes", { job_ids })).job_ids[0]);
    });
    await t.step("a render that finished before its host heard of the cancel is fetched by a retry", async () => {
      const render = rig.host.hold();
      const job_ids = await rig.queue();
      const sent = await render.reached;
      const hosts = rig.app.studio.hosts;
      await eventually(async () => (await rig.job(job_ids[0])).state === "running");
      rig.app.studio.hosts = [];
      await rig.control("cancel", { job_ids });
      render.release();
      await until(() => sent.state === "completed");
      rig.app.studio.hosts = hosts;
      await eventually(async () => (await rig.call("get_queue")).hosts[0].job_ids.length === 0);
      await expectOneWholeRender(rig, (await rig.call("retry_takes", { job_ids })).job_ids[0]);
    });
  });
}
