import { z } from "zod";
import type { JobId } from "../../model/ids.ts";
import type { ExportOptions } from "../../render/export/sources.ts";
import type { Context } from "../command.ts";

export const exportArguments = {
  folder: z.string().optional().describe("Where to put it, under a new name. Default: the Project's exports/"),
  wait: z.boolean().optional().describe("false runs it as a Job, for wait_for_jobs"),
};

/** Runs an export within the call, or as a Job that outlives it and whose result is `path`. */
export async function runExport(
  context: Context,
  { label, path, wait = true }: { label: string; path: string; wait?: boolean },
  write: (options: ExportOptions) => Promise<void>,
): Promise<{ job_ids?: JobId[] }> {
  if (wait) {
    await write({
      signal: context.signal,
      onProgress: (done, total) => context.progress(done, total, `${label} frames`),
    });
    return {};
  }
  context.signal.throwIfAborted();
  const job = context.queue.runLocal(label, async (signal, onProgress) => {
    await write({ signal, onProgress });
    return path;
  });
  return { job_ids: [job.id] };
}
