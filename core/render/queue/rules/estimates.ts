import type { Job } from "../../../model/job.ts";
import type { Table } from "../../../model/table.ts";
import type { Timing, TimingSample } from "../../../model/timing.ts";
import { hostedPart } from "../../work/kinds.ts";
import { ableHosts, type HostView } from "./host_view.ts";
import { recipeOf, sizeOf } from "./job_facts.ts";

const SAMPLES_KEPT = 20;
const SAMPLES_USED = 5;

type Timings = Pick<Table<Timing>, "get">;

function timingId(host: string, recipe: string): string {
  return `${host} ${recipe}`;
}

/** A host's Timing once it has rendered `job` in that many milliseconds. */
export function withSample(timings: Timings, host: string, job: Job, milliseconds: number): Timing {
  const recipe = recipeOf(job);
  const id = timingId(host, recipe);
  const samples = [...timings.get(id)?.samples ?? [], { size: sizeOf(job), milliseconds }];
  return { id, host, recipe, samples: samples.slice(-SAMPLES_KEPT) };
}

/** How long a host should take over a Job, if it has ever rendered the like. */
export function measuredLength(timings: Timings, host: string, job: Job): number | undefined {
  const samples = timings.get(timingId(host, recipeOf(job)))?.samples;
  return samples?.length ? scaledMedian(samples, sizeOf(job)) : undefined;
}

/** Time grows faster than size, so the nearest sizes count; the median drops a cold start or a cached render. */
function scaledMedian(samples: readonly TimingSample[], size: number): number {
  const distance = (sample: TimingSample): number => Math.abs(sample.size - size);
  const scaled = samples.toReversed().sort((a, b) => distance(a) - distance(b)).slice(0, SAMPLES_USED)
    .map((sample) => sample.milliseconds * size / sample.size).sort((a, b) => a - b);
  return scaled[Math.floor(scaled.length / 2)];
}

/**
 * Plays the queue forward: milliseconds from `now` until each Job is rendered. `jobs` are those that are running, then
 * those free to start, in order. The forecast stops at the first video the like of which no host has been timed on.
 */
export function forecast(
  jobs: readonly Job[],
  hosts: readonly HostView[],
  timings: Timings,
  now: number,
): Map<string, number> {
  const lanes = hosts.flatMap((host) => Array.from({ length: host.jobsAtOnce }, () => ({ host, freeIn: 0 })));
  const lengths = new Map<string, number | undefined>();
  const lengthOn = (host: HostView, job: Job): number | undefined => {
    const key = `${timingId(host.name, recipeOf(job))} ${sizeOf(job)}`;
    if (!lengths.has(key)) {
      const measures = [host, ...hosts].map(({ name }) => measuredLength(timings, name, job));
      lengths.set(key, measures.find((measure) => measure !== undefined));
    }
    return lengths.get(key);
  };

  const readyIn = new Map<string, number>();
  for (const job of jobs) {
    const started = job.attempts.find((attempt) => attempt.started_at && !attempt.standing);
    const able = ableHosts(job, hosts).filter((host) => !started || host.name === started.host);
    const [lane] = lanes.filter(({ host }) => able.includes(host)).sort((a, b) => a.freeIn - b.freeIn);
    if (!lane) continue;
    const length = lengthOn(lane.host, job);
    // An untimed picture is seconds among minutes; an untimed video makes all that follows a guess.
    if (length === undefined && hostedPart(job.work).media === "image") continue;
    if (length === undefined) break;
    const spent = started?.started_at ? now - Date.parse(started.started_at) : 0;
    lane.freeIn += Math.max(0, length - spent);
    readyIn.set(job.id, lane.freeIn);
  }
  return readyIn;
}
