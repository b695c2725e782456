import { extname } from "node:path";
import { shortened } from "../core/film/wording.ts";
import type { FailureCause } from "../core/model/job.ts";
import { RenderError, type RenderStatus } from "../core/render/renderer.ts";
import { hostNotices } from "./host_notices.ts";

const OUT_OF_MEMORY =
  /OutOfMemory|out of memory|MemoryError|Allocation on device|can't allocate memory|not enough memory/i;
const DAMAGED_MODEL = /deserializing header/;
const DISK_FULL = /No space left on device|not enough space on the disk|Disk quota exceeded/i;

/** Validation errors quote whole lists of files, and exceptions whole tensors. */
const MAX_DETAIL = 400;

export function noAnswer(host: string, error: unknown): RenderError {
  const isSlow = error instanceof DOMException && error.name === "TimeoutError";
  return new RenderError("offline", hostNotices.host_silent({ host, isSlow }), {
    cause: error,
    mayYetArrive: true,
  });
}

/** Whether a proxy says that it gave up waiting, so that the host may still get to the request. 524 is Cloudflare's. */
export function isGatewayTimeout(status: number): boolean {
  return status === 408 || status === 504 || status === 524;
}

/** A submit is waited for longer than other requests: until it is answered, nobody knows if the host has the Job. */
export const SUBMIT_MS = 120_000;

/** No job has this id, so a host that can be polled says that it is not found. */
export const NO_JOB = "00000000-0000-4000-8000-000000000000";

/** A node's exception, sorted into the causes that the queue treats differently. */
export function nodeFailure(node: string | null | undefined, exception: string): RenderStatus {
  let cause: FailureCause = "render_error";
  if (OUT_OF_MEMORY.test(exception)) cause = "out_of_memory";
  if (DISK_FULL.test(exception)) cause = "disk_full";
  const isModelDamaged = DAMAGED_MODEL.test(exception);
  return { state: "failed", cause, notice: hostNotices.node_failed({ node, said: brief(exception), isModelDamaged }) };
}

export const INTERRUPTED: RenderStatus = {
  state: "failed",
  cause: "interrupted",
  notice: hostNotices.stopped_on_host(),
};

export const NO_OUTPUT: RenderStatus = {
  state: "failed",
  cause: "no_output",
  notice: hostNotices.nothing_saved(),
};

/** The file a render saved under `key`. Some savers also list a still of the first frame, which is not the Take. */
export function savedFile<File>(files: readonly File[], nameOf: (file: File) => string, key: string): File | undefined {
  const ours = files.filter((file) => nameOf(file).includes(key));
  return ours.findLast((file) => extname(nameOf(file)) !== ".png") ?? ours[0];
}

/** A host's words on one line, cut to a length that fits a message. */
export function brief(detail: string): string {
  return shortened(detail.replaceAll(/\s+/g, " ").trim(), MAX_DETAIL);
}
