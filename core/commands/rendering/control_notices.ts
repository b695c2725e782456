import { defineNotices, distinct, type Notice, type Words } from "../../../notices/notice.ts";
import type { JobId } from "../../model/ids.ts";
import type { JobState } from "../../model/job.ts";
import { fitting } from "../paging.ts";

/** An agent reads it after the Job's id. */
function ofJob(agent: string): Words {
  return { agent, window: `That Job ${agent}.` };
}

export const controlNotices = defineNotices({
  position_misplaced: () => ({
    agent: "The action move needs a position, and no other action takes one.",
    window: "Say which place to move to.",
  }),
  whole_queue_action: (action: string) => ({
    agent: `${action} is for the whole queue. For job_ids, use hold or release.`,
    window: "That is done to the whole queue, not to single Jobs.",
  }),
  jobs_unnamed: (action: string) => ({
    agent: `The action ${action} needs either job_ids or all: true. See get_queue.`,
    window: "Choose the Jobs first.",
  }),
  none_controlled: ({ action, skipped }: { action: string; skipped: readonly { id: JobId; reason: Notice }[] }) => ({
    agent: `Cannot ${action}: ${fitting(skipped.map(({ id, reason }) => `${id} ${reason.message}.`), 2000).join(" ")}`,
    window: distinct(skipped.map(({ reason }) => reason)).map(({ text }) => text).join(" "),
  }),
  not_failed_job: (state: JobState) => ofJob(`is ${state}, and only a failed Job is dismissed`),
  no_longer_queued: (state: JobState) => ofJob(`is ${state}, no longer queued`),
  already_ended: (state: JobState) => ofJob(`has already ${state}`),
  already_rendered: ({ isFetching }: { isFetching: boolean }) =>
    ofJob(`is already rendered${isFetching ? ", and is being fetched" : ""}`),
});
