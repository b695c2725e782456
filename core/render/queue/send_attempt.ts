import { RenderError } from "../renderer.ts";
import type { AttemptRecord } from "./attempt_record.ts";
import { machineFault, sendFailure, TRANSFER_TRIES } from "./faults.ts";
import { recipeOf } from "./job_facts.ts";
import { renderNeeds, renderRequest } from "./job_request.ts";

/**
 * Uploads a Job's inputs and submits it, unless it has been called back meanwhile. Afterwards the attempt is on record
 * if the host has it, or may have. Rejects only for a fault of this machine, or when the link is closed.
 */
export async function sendAttempt(record: AttemptRecord, isCalledBack: () => boolean): Promise<void> {
  const { queue, link } = record;
  try {
    const request = await renderRequest(queue.project, record.job, link.signal);
    const prepared = await link.renderer.prepare(request, record.key, link.signal);
    if (isCalledBack() || !queue.mayStart(record.job)) return;
    record.begin();
    const { remoteId } = await prepared.submit(link.signal);
    if (remoteId) record.change({ remote_id: remoteId });
    link.cutSends = 0;
  } catch (error) {
    if (link.signal.aborted || machineFault(error)) throw error;
    await sendFailed(record, error);
  }
}

async function sendFailed(record: AttemptRecord, error: unknown): Promise<void> {
  const { queue, link } = record;
  const isHosts = link.absorb(error);
  const wasCut = error instanceof RenderError && error.fault === "offline";
  // With no reply to a submit, only the host can say whether it has the Job.
  if (wasCut && record.attempt) return;
  if (isHosts && !(wasCut && ++link.cutSends >= TRANSFER_TRIES)) return record.end();
  link.cutSends = 0;
  const failure = sendFailure(error, link.name);
  // If a model file has gone since the host was asked, the Job should wait for it, not fail.
  const recipe = recipeOf(record.job);
  if (failure.cause === "rejected") await link.ask(recipe, () => renderNeeds(queue.project, record.job));
  record.end(link.lacks.get(recipe)?.length ? undefined : failure);
}
