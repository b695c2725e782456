import type { Job, JobWork } from "../../model/job.ts";
import type { Transaction } from "../../model/transaction.ts";
import { firstRank } from "./rules/job_order.ts";

/** Puts work at the back of the Render queue, which notices once the transaction is stored. */
export function addJob(tx: Transaction, work: JobWork, fields: Partial<Job> = {}): Job {
  return tx.put("jobs", {
    id: tx.newId("job"),
    work,
    subject_id: subjectOf(work),
    state: "queued",
    rank: firstRank(work, tx.count("job_rank")),
    attempts: [],
    queued_at: new Date().toISOString(),
    ...fields,
  });
}

function subjectOf(work: JobWork): Job["subject_id"] {
  if (work.kind === "export") return undefined;
  if (work.kind === "reference_version") return work.tile;
  return work.kind === "keyframe" ? work.shot : work.take;
}
