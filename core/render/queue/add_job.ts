import type { Job, JobWork } from "../../model/job.ts";
import type { Transaction } from "../../model/transaction.ts";
import { kindOf } from "../work/kinds.ts";
import { firstRank } from "./rules/job_order.ts";

/** Puts work at the back of the Render queue, which notices once the transaction is stored. */
export function addJob(tx: Transaction, work: JobWork, fields: Partial<Job> = {}): Job {
  return tx.put("jobs", {
    id: tx.newId("job"),
    work,
    subject_id: kindOf(work).subject?.(work),
    state: "queued",
    rank: firstRank(work, tx.count("job_rank")),
    attempts: [],
    queued_at: new Date().toISOString(),
    ...fields,
  });
}
