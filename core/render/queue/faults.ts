import { diskFault } from "../../../media/disk_fault.ts";
import { MediaError } from "../../../media/media_error.ts";
import { Notice } from "../../../notices/notice.ts";
import { readNotice, storeNotice } from "../../../notices/stored_notice.ts";
import type { FailureCause, JobFailure } from "../../model/job.ts";
import { ProjectAbsent } from "../../store/project_absent.ts";
import { RenderError } from "../renderer.ts";
import { failureNotices } from "./queue_notices.ts";

/** Requests of one kind that fail in a row, on a host that answers pings, before that is more than a hiccup. */
export const TRANSFER_TRIES = 6;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error's own notice, or else what the system said. */
export function noticeOf(error: unknown): Notice {
  if (error instanceof Error && "notice" in error && error.notice instanceof Notice) return error.notice;
  const said = messageOf(error);
  const fault = diskFault(said);
  return fault ? failureNotices.disk_in_the_way({ fault, said }) : failureNotices.system_error(said);
}

/** Whether something is wrong with this machine. No Job is to blame, and every Job would meet it. */
export function isMachineFault(error: unknown): boolean {
  if (error instanceof RenderError) return false;
  if (error instanceof MediaError) return ["missing_tool", "disk"].includes(error.fault);
  return error instanceof ProjectAbsent || diskFault(messageOf(error)) !== undefined;
}

export function jobFailure(cause: FailureCause, notice: Notice, host?: string): JobFailure {
  return { cause, message: notice.message, notice: storeNotice(notice), host };
}

export function failureNotice(failure: JobFailure): Notice {
  return failure.notice ? readNotice(failure.notice) : failureNotices.failed_earlier(failure);
}

/** An error met while sending a Job, as that Job's failure. */
export function sendFailure(error: unknown, host: string): JobFailure {
  const notice = noticeOf(error);
  if (error instanceof RenderError) {
    const { fault } = error;
    return jobFailure(fault === "offline" || fault === "busy" || fault === "denied" ? "rejected" : fault, notice, host);
  }
  const isInput = error instanceof Deno.errors.NotFound || error instanceof MediaError;
  return isInput
    ? jobFailure("missing_input", failureNotices.input_unreadable(notice))
    : jobFailure("internal", notice);
}
