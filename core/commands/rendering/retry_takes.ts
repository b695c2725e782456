import { z } from "zod";
import { Notice } from "../../../notices/notice.ts";
import { findScene } from "../../film/find.ts";
import type { Film } from "../../model/film.ts";
import { compareIds } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import type { Take } from "../../model/take.ts";
import { isOpenFailure } from "../../render/orders/open_failure.ts";
import { orderWarnings } from "../../render/orders/order_notices.ts";
import { needsRetry, planPictureRetries, planTakeRetry, type Retry } from "../../render/orders/retry.ts";
import { isImageWork } from "../../render/queue/rules/job_facts.ts";
import { failedJobs } from "../../render/queue/rules/job_lists.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand } from "../command.ts";
import { removedRenditions } from "../storage/restore_purge.ts";
import { chosenTakes, orderingOf, unclearOrder } from "./chosen_takes.ts";
import { findJobs } from "./find_job.ts";
import { orderNotices } from "./order_notices.ts";
import { allRefused, type QueuedView, queuedView, type RefusedTake, refusedTake } from "./queued_view.ts";

interface Planned {
  readonly name: string;
  readonly take?: Take;
  readonly plan: Retry[] | Notice;
}

const input = z.strictObject({
  takes: idsArgument.optional(),
  scene: idArgument.optional(),
  job_ids: idsArgument.optional(),
  rebuild: z.boolean().optional().describe("Also render missing Renditions again"),
  dry_run: dryRunArgument,
  request_key: requestKeyArgument,
});

export const retryTakes = defineCommand({
  name: "retry_takes",
  title: "Retry or rebuild Takes",
  description:
    "Queue failed Takes, pictures, promotions and post-steps again, with the same seed and frozen inputs: those " +
    "named, a scene's, or all.",
  input,
  hints: { ...ADDS, openWorldHint: true },
  run(args, context): QueuedView<RefusedTake> & { warnings?: Notice[] } {
    const planned = plannedRetries(context, args);
    const retries = planned.flatMap(({ plan }) => plan instanceof Notice ? [] : plan);
    const refused = planned.flatMap(({ name, plan }) => plan instanceof Notice ? [refusedTake(name, [plan])] : []);
    if (retries.length === 0 && refused.length > 0 && !args.dry_run) throw allRefused("retried", refused);
    const rebuilt = planned.flatMap(({ take, plan }) =>
      args.rebuild && take && !(plan instanceof Notice) ? [take] : []
    );
    const removed = rebuilt.length > 0 ? removedRenditions(context.project) : undefined;
    const restorable = rebuilt.filter(({ id }) => removed?.has(id));
    return context.record((tx) => ({
      ...queuedView(context, retries.map((retry) => retry(tx)), refused, { dryRun: args.dry_run }),
      ...(restorable.length > 0 && { warnings: [orderWarnings.rebuilding_purged(restorable)] }),
      ...(planned.length === 0 && { note: orderNotices.none_to_retry() }),
    }));
  },
});

function plannedRetries(context: Context, args: z.output<typeof input>): Planned[] {
  const { film } = context;
  const ordering = orderingOf(context);
  const { job_ids, rebuild, scene } = args;
  if (job_ids && (args.takes || scene !== undefined)) {
    throw unclearOrder("Give job_ids, takes or scene, but only one of them.");
  }
  const named = job_ids && findJobs(film, job_ids).sort(byAge);
  const takes = named ? named.flatMap(({ work }) => "take" in work ? [work.take] : []) : args.takes;
  const pictures = named?.filter(({ work }) => !("take" in work)) ?? (takes ? [] : failedPictures(film, scene));
  const wishes = { rebuild, isNamed: takes !== undefined };
  return [
    ...[...planPictureRetries(ordering, pictures)].map(([job, plan]) => ({ name: job.id, plan })),
    ...chosenTakes(film, { scene, takes }, (take) => needsRetry(ordering, take, wishes))
      .map((take) => ({ name: take.label, take, plan: planTakeRetry(ordering, take, wishes) })),
  ];
}

/** Those still wanted. A Scene's are its Keyframes, since a Tile belongs to no one Scene. */
function failedPictures(film: Film, scene: string | undefined): Job[] {
  const sceneId = scene === undefined ? undefined : findScene(film, scene).id;
  const isThere = ({ work }: Job): boolean =>
    !sceneId || ("shot" in work && film.shots.get(work.shot)?.scene_id === sceneId);
  return failedJobs(film).filter((job) => isImageWork(job.work) && isThere(job) && isOpenFailure(film, job)).sort(
    byAge,
  );
}

function byAge(a: Job, b: Job): number {
  return compareIds(a.id, b.id);
}
