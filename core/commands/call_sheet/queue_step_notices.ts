import type { Remedy } from "../../../notices/fix.ts";
import { defineNotices, type Notice, quoting } from "../../../notices/notice.ts";
import { counted, shortened } from "../../film/wording.ts";
import { said } from "./said.ts";

const QUEUE: Remedy = { label: "Open the Queue", place: { screen: "queue" } };

/** Why the queue needs attention. `cause` is the first Job's. */
export const queueNews = defineNotices({
  paused_in_brief: (reason: Notice) => quoting(reason, (said) => shortened(said, 160)),
  jobs_failed: ({ count, cause }: { count: number; cause: string }) =>
    said(`${counted(count, "Job")} failed.`, { agent: cause, window: "The Queue says why.", remedy: QUEUE }),
  jobs_failed_again: ({ count, cause }: { count: number; cause: string }) =>
    said(`${counted(count, "Job")} failed again, and the film goes on without that work.`, {
      agent: `Mend the cause, then retry; or dismiss with control_queue to start afresh. ${cause}`,
      window: "The Queue says why. Mend that and try again, or dismiss the failure there to start afresh.",
      remedy: QUEUE,
    }),
  retry_refused: ({ label, refusal }: { label: string; refusal: Notice }) =>
    quoting(refusal, (why) => `${label} failed, and cannot be retried. ${why}`),
  jobs_paused: ({ count, reason }: { count: number; reason: Notice }) =>
    said(`${counted(count, "Job")} cannot start: the queue is paused.`, {
      agent: reason.message,
      window: reason.text,
      remedy: QUEUE,
    }),
  jobs_moving: (count: number) =>
    said(`${counted(count, "Job")} in the queue.`, {
      agent: "Call again after a timeout.",
      window: "You can close this window; rendering carries on.",
      remedy: QUEUE,
    }),
  jobs_without_host: ({ count, reason }: { count: number; reason?: Notice }) =>
    said(`${counted(count, "Job")} cannot start.`, {
      agent: reason?.message ?? "",
      window: "No host can take them.",
      remedy: { label: "Check the hosts", place: { screen: "settings", tab: "hosts" } },
    }),
  jobs_for_other_venue: ({ count, realHost }: { count: number; realHost: boolean }) => ({
    both: realHost
      ? `${
        counted(count, "Job")
      } made from rehearsal media cannot run on a real host. Cancel, to have that work ordered afresh.`
      : `${
        counted(count, "Job")
      } queued for a real host cannot run in rehearsal. Cancel to rehearse that work, or turn rehearsal off.`,
    remedy: QUEUE,
  }),
  jobs_unwanted: (count: number) => ({
    both: `${
      counted(count, "Job")
    } held for an omitted Scene, a deleted Shot or Tile, or an NG Take. Cancel, or bring that back.`,
    remedy: QUEUE,
  }),
  jobs_gone_stale: (count: number) =>
    said(`${counted(count, "Take")} went stale while waiting.`, {
      agent: "Re-roll, which cancels the held Job, or release it with control_queue.",
      window: "Re-roll from today's inputs, or release the held Job in the Queue.",
      remedy: QUEUE,
    }),
  jobs_held: ({ count, reason }: { count: number; reason?: Notice }) =>
    said(`${counted(count, "Job")} held.`, { agent: reason?.message ?? "", window: reason?.text ?? "", remedy: QUEUE }),
  night_needs: (count: number) => ({
    both: `The night left ${counted(count, "Shot")} without a good Take. The morning report says what would help each.`,
  }),
  night_unreached: (count: number) => ({
    both: `The night's budget ran out with ${counted(count, "Shot")} not rendered. Rendering more is a new expense.`,
  }),
});
