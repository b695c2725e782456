import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "expect";
import * as fc from "fast-check";
import { type FaultyHost, startFaultyHost } from "../support/faults.ts";
import { lockCharacters, planFilm } from "../support/films.ts";
import type { Json, TestClient } from "../support/mcp_client.ts";
import { startProcess } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";

/** One seed takes as long as ten rounds of the other soaks, since a submit that got no answer is waited for. */
const SEEDS = Math.ceil(Number(Deno.env.get("SOAK_ROUNDS") ?? 1) / 10);
const JOBS = 100;
const HOSTS = 3;

const HOST_MISHAPS: Record<string, (host: FaultyHost) => unknown> = {
  restart: (host) => host.restart(),
  async outage(host) {
    host.goOffline();
    await sleep(700);
    host.goOnline();
  },
  lostReply: (host) => host.loseNextSubmitReply(),
  cutDownload: (host) => host.cutNextDownload(4),
  crashAfterSave: (host) => host.crashAfterSave(),
};

const mishap = fc.record({
  after: fc.integer({ min: 0, max: 1500 }),
  host: fc.nat(HOSTS - 1),
  kind: fc.constantFrom("kill", "kill", "kill", "restart", "reorder", ...Object.keys(HOST_MISHAPS)),
});

for (let seed = 1; seed <= SEEDS; seed++) {
  Deno.test(`${JOBS} Jobs survive a studio and hosts that keep dying (seed ${seed})`, async () => {
    await using stack = new AsyncDisposableStack();
    const folder = stack.use(await tempFolder());
    const hosts: FaultyHost[] = [];
    while (hosts.length < HOSTS) hosts.push(stack.use(await startFaultyHost({ msPerJob: 700, readyMade: true })));
    const doubled = stack.use(watchForDoubles(hosts));
    const serve = async () =>
      stack.use(await startProcess(folder.join("config"), hosts.flatMap(({ url }) => ["--comfy", url])));

    let studio = await serve();
    await studio.call("create_project", { path: folder.join("film") });
    await planFilm({ ...studio, folder });
    await lockCharacters({ ...studio, folder });
    const { job_ids } = await studio.call("queue_take", { shots: ["1A.1", "1B.1"], count: JOBS / 2 });

    const struck: string[] = [];
    for (const { after, host, kind } of await fc.sample(fc.noBias(mishap), { seed, numRuns: 60 })) {
      await sleep(after);
      const { counts, jobs } = await studio.call("get_queue");
      if (counts.queued + counts.running === 0) break;
      expect(jobs.filter((job: Json) => job.state === "queued" && !job.waiting)).toEqual([]);
      struck.push(kind);
      if (kind === "kill") {
        await studio.kill();
        studio = await serve();
      } else if (kind === "reorder") {
        await studio.raw("control_queue", { action: "run_next", job_ids: [jobs.at(-1).id] });
      } else await HOST_MISHAPS[kind](hosts[host]);
    }
    expect(struck).toEqual(expect.arrayContaining(["kill", "restart"]));

    const jobs = await seeThrough(studio, job_ids);
    const failed = jobs.filter((job) => job.state !== "finished");
    for (const job of failed) expect(job).toMatchObject({ state: "failed", failure: { cause: "lost" } });
    expect(failed.length).toBeLessThan(JOBS / 10);

    const takes = await allTakes(studio);
    expect(takes).toHaveLength(JOBS);
    for (const { status, renditions } of takes) {
      expect(renditions).toHaveLength(status === "finished" ? 1 : 0);
      for (const { master, proxy } of renditions) await Promise.all([Deno.stat(master), Deno.stat(proxy)]);
    }
    const rendered = hosts.flatMap((host) => host.jobs).filter((job) => job.state === "completed").map((job) =>
      job.title
    );
    expect(rendered.filter((title, index) => rendered.indexOf(title) !== index)).toEqual([]);
    expect([...doubled.slates]).toEqual([]);
    console.log(
      `${struck.length} mishaps, ${
        struck.filter((kind) => kind === "kill").length
      } of them kills; ${failed.length} Jobs failed`,
    );
  });
}

/** Notes each Take that one host ever holds twice at once. */
function watchForDoubles(hosts: readonly FaultyHost[]) {
  const slates = new Set<string | undefined>();
  const timer = setInterval(() => {
    for (const host of hosts) {
      const held = host.jobs.filter(({ state }) => state === "pending" || state === "running").map((job) => job.title);
      for (const [index, title] of held.entries()) if (held.indexOf(title) !== index) slates.add(title);
    }
  }, 5);
  return { slates, [Symbol.dispose]: () => clearInterval(timer) };
}

async function seeThrough({ call }: Pick<TestClient, "call">, job_ids: string[]): Promise<Json[]> {
  while (true) {
    const { outcome, counts, jobs } = await call("wait_for_jobs", { job_ids, timeout_seconds: 600 });
    expect(["finished", "job_failed"]).toContain(outcome);
    if (!counts.queued && !counts.running) return jobs;
  }
}

async function allTakes({ call }: Pick<TestClient, "call">, cursor?: string): Promise<Json[]> {
  const { takes, next_cursor } = await call("get_takes", { scene: "1", cursor });
  return next_cursor ? [...takes, ...await allTakes({ call }, next_cursor)] : takes;
}
