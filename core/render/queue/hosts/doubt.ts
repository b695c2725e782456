import type { Notice } from "../../../../notices/notice.ts";
import type { Attempt } from "../../../model/job.ts";
import type { QueuePace } from "../pace.ts";

/**
 * A submit that was not answered, and that its host has not been seen to hold. It may be held up on the way, and
 * ComfyUI renders whatever arrives, so the Job waits before it is sent again, and the submit is watched for after that.
 */
export interface Doubt {
  /** What came in place of an answer. Absent when the studio stopped before it could hear one. */
  readonly instead?: Notice;
  /** When the Job may be sent again, by `Date.now()`. */
  readonly resendAt: number;
  /** When the submit is taken never to arrive. */
  readonly forgetAt: number;
}

/** A proxy that has answered with an error is through with the request, so that is not waited out. */
export function doubtAfter(error: { notice: Notice; mayYetArrive: boolean }, pace: QueuePace): Doubt {
  const resendAt = Date.now() + (error.mayYetArrive ? pace.lateSubmit : 2 * pace.poll);
  return { instead: error.notice, resendAt, forgetAt: resendAt + pace.lateSubmit };
}

/** The doubt over an attempt that is taken up from the records, which do not say whether ComfyUI answered. */
export function doubtOver(attempt: Attempt | undefined, pace: QueuePace): Doubt | undefined {
  if (!attempt || attempt.started_at || attempt.remote_id) return undefined;
  const resendAt = Math.min(Date.parse(attempt.sent_at), Date.now()) + pace.lateSubmit;
  return { resendAt, forgetAt: resendAt + 2 * pace.lateSubmit };
}
