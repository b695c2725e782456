import { connectHost } from "../../comfy/mod.ts";
import { type RehearsalHost, startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { finishJobs, renderTakes, startFilm, TWO_HANDER } from "../../tests/support/films.ts";
import { type Figure, percentile, timed } from "./figure.ts";

const MS_PER_JOB = 2000;
const JOBS_PER_HOST = 6;
const MANY_HOSTS = 8;
const TAKES = 1000;

interface Shoot {
  /** From the call that queues until the last master is in the Project. */
  milliseconds: number;
  /** Between one Job's end and the next one's start on the first host. */
  gaps: number[];
  /** From the commit that finishes a Job until its wait has answered the client. */
  lags: number[];
}

export async function run(): Promise<Figure[]> {
  const one = await shoot(1);
  const many = await shoot(MANY_HOSTS);
  const idle = one.gaps.reduce((sum, gap) => sum + gap);
  return [
    { name: "Host idle between Jobs, median", value: percentile(one.gaps, 50), unit: "ms", target: { atMost: 20 } },
    {
      name: "Host idle between Jobs, share of the run",
      value: 100 * idle / one.milliseconds,
      unit: "%",
      target: { atMost: 2 },
    },
    {
      name: `Renders downloaded from ${MANY_HOSTS} hosts, against one`,
      value: MANY_HOSTS * one.milliseconds / many.milliseconds,
      unit: "×",
      target: { atLeast: 7.5 },
      baseline: `one host, ${JOBS_PER_HOST} Jobs of 2 s: ${Math.round(one.milliseconds)} ms`,
    },
    { name: "A wait returns after its event, worst", value: Math.max(...one.lags), unit: "ms", target: { atMost: 50 } },
    { name: "Queue 1,000 Takes, each of its own Shot", value: await queueMany(), unit: "ms", target: { atMost: 2000 } },
  ];
}

async function shoot(hostCount: number): Promise<Shoot> {
  await using stack = new AsyncDisposableStack();
  const hosts: RehearsalHost[] = [];
  while (hosts.length < hostCount) hosts.push(stack.use(await startRehearsalHost({ msPerJob: 500, readyMade: true })));
  const renderers = hosts.map(({ url }) => connectHost({ name: url, url }));
  const studio = stack.use(await startFilm("locked", { renderers }));
  // The hosts make their ready-made clip on first use.
  await renderTakes(studio, { shots: ["1A.1"], count: hostCount });
  for (const host of hosts) host.configure({ msPerJob: MS_PER_JOB });

  const { project } = studio.app.studio.requireProduction();
  const renditions = project.film.renditions.size + hostCount * JOBS_PER_HOST;
  const finishedAt = new Map<string, number>();
  let downloadedAt: number | undefined;
  project.subscribe(({ changes }) => {
    if (project.film.renditions.size === renditions) downloadedAt ??= performance.now();
    for (const { id } of changes) {
      if (project.film.jobs.get(id)?.state === "finished") finishedAt.set(id, performance.now());
    }
  });

  const start = performance.now();
  const { job_ids } = await studio.call("queue_take", { shots: ["1A.1"], count: hostCount * JOBS_PER_HOST });
  const lags: number[] = [];
  for (const id of hostCount === 1 ? job_ids : []) {
    await finishJobs(studio, [id]);
    lags.push(performance.now() - finishedAt.get(id)!);
  }
  await finishJobs(studio);
  const jobs = hosts[0].jobs.filter((job) => job.state === "completed").slice(-JOBS_PER_HOST);
  const gaps = jobs.slice(1).map((job, index) => job.startedAt! - jobs[index].endedAt!);
  return { milliseconds: downloadedAt! - start, gaps, lags };
}

async function queueMany(): Promise<number> {
  const scenes = Array.from(
    { length: Math.ceil(TAKES / 3) },
    (_, index) => TWO_HANDER.replace("my coat", `coat ${index}`),
  );
  await using studio = await startFilm("locked", { script: scenes.join("\n"), renderers: [] });
  const shots = studio.app.studio.requireProduction().project.film.shots.all().slice(0, TAKES).map(({ id }) => id);
  let queued = 0;
  const milliseconds = await timed(async () => ({ queued } = await studio.call("queue_take", { shots })));
  if (queued !== TAKES) throw new Error(`Only ${queued} Takes were queued.`);
  return milliseconds;
}
