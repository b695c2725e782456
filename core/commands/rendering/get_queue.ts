import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { findScene } from "../../film/find.ts";
import type { Film } from "../../model/film.ts";
import type { JobId } from "../../model/ids.ts";
import { type Job, JOB_STATES } from "../../model/job.ts";
import { HOUR, millisecondsSpent } from "../../render/night/budget.ts";
import type { HostView } from "../../render/queue/rules/host_view.ts";
import { failedJobs, queuedJobs, unfinishedJobs } from "../../render/queue/rules/job_lists.ts";
import type { RenderQueue } from "../../render/queue/render_queue.ts";
import { cursorArgument, idArgument, idsArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { findJobs } from "./find_job.ts";
import { type JobView, jobView } from "./job_view.ts";
import { queueForecast } from "./queue_forecast.ts";

export interface QueueSummary {
  paused: boolean;
  pause_reason?: Notice;
  finals_held: boolean;
  /** `failed` leaves out those dismissed. */
  counts: { queued: number; running: number; failed: number };
}

export interface QueueHost {
  name: string;
  health: HostView["health"];
  rehearsal?: true;
  /** Why it is given no work. */
  trouble?: Notice;
  job_ids: JobId[];
}

export interface QueueListing extends QueueSummary {
  hosts: QueueHost[];
  /** Until every Job that has an estimate is rendered. */
  estimated_seconds?: number;
  /** On the whole film so far, unless the call is about part of it. Stand-ins count only in rehearsal. */
  gpu_hours_spent?: number;
  jobs: JobView[];
  next_cursor?: string;
}

const input = z.strictObject({
  scene: idArgument.optional(),
  job_ids: idsArgument.optional(),
  state: z.enum(JOB_STATES).optional(),
  cursor: cursorArgument,
});

export const getQueue = defineCommand({
  name: "get_queue",
  title: "Read the Render queue",
  description:
    "Hosts, GPU hours spent, and the running, queued and failed Jobs with estimates and why each waits or failed.",
  input,
  hints: READS,
  run(args, { film, queue, studio, budget }): QueueListing {
    const moment = queue.moment();
    const readyIn = queueForecast(moment);
    const positions = new Map(queuedJobs(film).map((job, index) => [job.id, index + 1]));
    const hosts = moment.hosts.map(hostRow);
    const view = (job: Job): JobView => ({
      ...jobView(job, queue, moment),
      position: positions.get(job.id),
      ready_in_seconds: wholeSeconds(readyIn.get(job.id)),
    });
    const room = budget - JSON.stringify(hosts).length;
    const { items, next_cursor } = page(chosenJobs(film, args), view, { cursor: args.cursor, budget: room });
    return {
      ...queueSummary(film, queue),
      hosts,
      estimated_seconds: secondsUntilAllReady(readyIn),
      gpu_hours_spent: args.scene ?? args.job_ids
        ? undefined
        : Number((millisecondsSpent(film, studio.hasRealHost) / HOUR).toPrecision(3)),
      jobs: items,
      next_cursor,
    };
  },
});

export function queueSummary(film: Film, queue: RenderQueue): QueueSummary {
  return {
    paused: queue.paused !== undefined,
    pause_reason: queue.paused,
    finals_held: film.queue_controls.get("queue")?.finals_held ?? false,
    counts: {
      queued: queuedJobs(film).length,
      running: film.jobs.by("state", "running").length,
      failed: failedJobs(film).length,
    },
  };
}

function chosenJobs(film: Film, { scene, job_ids, state }: z.output<typeof input>): Job[] {
  const sceneId = scene === undefined ? undefined : findScene(film, scene).id;
  const isInScene = ({ work }: Job): boolean => {
    if ("take" in work) return film.takes.get(work.take)?.scene_id === sceneId;
    return "shot" in work && film.shots.get(work.shot)?.scene_id === sceneId;
  };
  const ended = state === "finished" || state === "cancelled";
  const usual = (): Job[] =>
    ended ? film.jobs.by("state", state).reverse() : [...unfinishedJobs(film), ...failedJobs(film)];
  return (job_ids ? findJobs(film, job_ids) : usual())
    .filter((job) => (!state || job.state === state) && (!sceneId || isInScene(job)));
}

export function hostRow({ name, health, rehearsal, trouble, renders }: HostView): QueueHost {
  return { name, health, rehearsal: rehearsal || undefined, trouble, job_ids: renders.map(({ job }) => job.id) };
}

export function secondsUntilAllReady(readyIn: ReadonlyMap<string, number>): number | undefined {
  return readyIn.size > 0 ? wholeSeconds(readyIn.values().reduce((a, b) => Math.max(a, b))) : undefined;
}

export function wholeSeconds(milliseconds: number | undefined): number | undefined {
  return milliseconds === undefined ? undefined : Math.ceil(milliseconds / 1000);
}
