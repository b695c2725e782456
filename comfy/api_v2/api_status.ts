import { extname } from "node:path";
import type { Job } from "@comfyorg/sdk/low";
import type { RenderProgress, RenderStatus } from "../../core/render/renderer.ts";
import { INTERRUPTED, NO_OUTPUT, nodeFailure, savedFile } from "../failures.ts";

/** A Comfy API v2 job in the queue's terms. */
export function statusOf(job: Job, key: string): RenderStatus {
  switch (job.status) {
    case "queued":
      return { state: "waiting" };
    case "running":
    case "canceling":
      return { state: "running", progress: job.progress ? progressOf(job.progress) : undefined };
    case "succeeded":
      return result(job, key);
    case "failed":
      return nodeFailure(job.error?.class_type, job.error?.message ?? "the host gave no cause.");
    case "canceled":
      return INTERRUPTED;
    case "expired":
      return { state: "unknown" };
  }
}

export function progressOf({ current_node, step, steps }: Partial<NonNullable<Job["progress"]>>): RenderProgress {
  return { stage: current_node ?? undefined, step: step ?? undefined, steps: steps ?? undefined };
}

function result({ outputs, metrics }: Job, key: string): RenderStatus {
  // A service may store files under names of its own. Our graphs save one thing, so any file is then that one.
  const file = savedFile(outputs, ({ name }) => name, key) ?? savedFile(outputs, ({ name }) => name, "");
  if (!file) return NO_OUTPUT;
  const output = {
    extension: extname(file.name).toLowerCase(),
    location: file.id,
    bytes: file.size_bytes || undefined,
  };
  return { state: "done", output, milliseconds: metrics?.execution_ms ?? undefined };
}
