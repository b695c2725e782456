import type { Job } from "../../../model/job.ts";
import type { Table } from "../../../model/table.ts";
import type { Timing, TimingSample } from "../../../model/timing.ts";
import { hostedPart } from "../../work/kinds.ts";
import { ableHosts, type HostView } from "./host_view.ts";
import { costOf, recipeOf, sizeOf } from "./job_facts.ts";

const SAMPLES_KEPT = 20;
const SAMPLES_USED = 5;

type Timings = Pick<Table<Timing>, "get" | "all">;

function timingId(host: string, recipe: string): string {
  return `${host} ${recipe}`;
}

/** A host's Timing once it has rendered `job` in that many milliseconds. */
export function withSample(timings: Timings, host: string, job: Job, milliseconds: number): Timing {
  const recipe = recipeOf(job);
  const id = timingId(host, recipe);
  const cost = costOf(job);
  const samples = [...timings.get(id)?.samples ?? [], { size: sizeOf(job), ...cost && { cost }, milliseconds }];
  return { id, host, recipe, samples: samples.slice(-SAMPLES_KEPT) };
}

/** How long a host should take over a Job, if it has ever rendered the like. */
export function measuredLength(timings: Timings, host: string, job: Job): number | undefined {
  const samples = timings.get(timingId(host, recipeOf(job)))?.samples ?? [];
  return scaledMedian(samples, "cost", costOf(job)) ?? scaledMedian(samples, "size", sizeOf(job));
}

/** How long a host should take over a render of this cost, going by every model and pass that it has been timed on. */
export function computedLength(timings: Timings, host: string, cost: number | undefined): number | undefined {
  const samples = timings.all().filter((timing) => timing.host === host).flatMap((timing) => timing.samples);
  return scaledMedian(samples, "cost", cost);
}

/** No measure is all of a render's time, so the nearest count; the median drops a cold start or a cached render. */
function scaledMedian(samples: readonly TimingSample[], by: "size" | "cost", amount = 0): number | undefined {
  if (amount === 0) return undefined;
  const distance = (sample: TimingSample): number => Math.abs(sample[by]! - amount);
  const scaled = samples.filter((sample) => sample[by]).reverse().sort((a, b) => distance(a) - distance(b))
    .slice(0, SAMPLES_USED).map((sample) => sample.milliseconds * amount / sample[by]!).sort((a, b) => a - b);
  return scaled[Math.floor(scaled.length / 2)];
}

/**
 * Plays the queue forward: milliseconds from `now` until each Job is rendered. `jobs` are those that are running, then
 * those free to start, in order. The forecast stops at the first video that no timed render gives a length for.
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
      const names = [host, ...hosts].map(({ name }) => name);
      const measures = [
        ...names.map((name) => measuredLength(timings, name, job)),
        ...names.map((name) => computedLength(timings, name, costOf(job))),
      ];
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
