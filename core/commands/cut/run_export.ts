import { z } from "zod";
import type { JobId } from "../../model/ids.ts";
import type { ExportOptions } from "../../export/sources.ts";
import { requestKeyArgument } from "../arguments.ts";
import type { Context } from "../command.ts";

export const exportArguments = {
  folder: z.string().optional().describe("Where to put it, under a new name. Default: the Project's exports/"),
  wait: z.boolean().optional().describe("false runs it as a Job, for wait_for_jobs"),
  request_key: requestKeyArgument,
};

/** Runs an export within the call, or as a Job that outlives it and whose result is `path`, and answers with `view`. */
export async function runExport<View extends object>(
  context: Context,
  { label, path, view, wait = true }: { label: string; path: string; view: View; wait?: boolean },
  write: (options: ExportOptions) => Promise<void>,
): Promise<View & { job_ids?: JobId[] }> {
  // Recording the answer is what keeps it for a repeat of the request key.
  if (wait) {
    const onProgress = (done: number, total: number): void => context.progress(done, total, `${label}: frames`);
    await write({ signal: context.signal, onProgress });
    return context.record(() => view);
  }
  context.signal.throwIfAborted();
  const { media } = context.project;
  const job = context.queue.runLocal(label, async (signal, onProgress) => {
    using _files = media.lendToExport();
    await write({ signal, onProgress });
    return path;
  });
  return context.record(() => ({ ...view, job_ids: [job.id] }));
}
