import { RenderError } from "../../renderer.ts";
import type { AttemptRecord } from "./attempt_record.ts";
import { type Doubt, doubtAfter } from "./doubt.ts";
import { isMachineFault, sendFailure } from "../faults.ts";
import { failureNotices } from "../queue_notices.ts";
import { MOST_DOWNFALLS } from "./send_troubles.ts";
import { recipeOf } from "../rules/job_facts.ts";
import { jobLabel } from "../rules/job_label.ts";
import { hostedPart } from "../../work/kinds.ts";

/**
 * Uploads a Job's inputs and submits it, unless it has been called back meanwhile. Afterwards the attempt is on record
 * if the host has it, or, with the doubt that this gives, may have. Rejects only for a fault of this machine, or when
 * the link is closed.
 */
export async function sendAttempt(record: AttemptRecord, isCalledBack: () => boolean): Promise<Doubt | undefined> {
  const { queue, link } = record;
  if (link.sends.keepsDowningHost(record.jobId)) {
    return void record.fail("lost", failureNotices.downs_host({ host: link.name, times: MOST_DOWNFALLS }));
  }
  try {
    const { work } = record.job;
    const slate = jobLabel(queue.project.film, record.job);
    const request = await hostedPart(work).request(queue.project, work, slate, link.signal);
    const prepared = await link.renderer.prepare(request, record.key, link.signal);
    if (isCalledBack() || !queue.mayStart(record.job)) return;
    record.begin();
    const { remoteId } = await prepared.submit(link.signal);
    if (remoteId) record.change({ remote_id: remoteId });
    link.sends.arrived(record.jobId);
  } catch (error) {
    if (link.signal.aborted || isMachineFault(error)) throw error;
    if (!link.absorb(error)) return void await refused(record, error);
    if (!(error instanceof RenderError) || error.fault !== "offline") return void record.end();
    link.sendFailed(record.jobId, error.notice);
    return record.attempt && doubtAfter(error, queue.pace);
  }
}

async function refused(record: AttemptRecord, error: unknown): Promise<void> {
  const { queue, link } = record;
  const failure = sendFailure(error, link.name);
  // If a model file has gone since the host was asked, the Job should wait for it, not fail.
  const { work } = record.job;
  const recipe = recipeOf(record.job);
  if (failure.cause === "rejected") await link.ask(recipe, () => hostedPart(work).needs(queue.project, work));
  record.end(link.lacks.get(recipe)?.length ? undefined : failure);
}
