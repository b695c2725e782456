import { basename } from "node:path";
import { z } from "zod";
import { exportNotices } from "../../export/export_notices.ts";
import type { Edition } from "../../export/last_package.ts";
import { exportState } from "../../export/past_exports.ts";
import { EXPORT_PLACE, movedReport } from "../../export/report.ts";
import type { ExportOptions } from "../../export/sources.ts";
import type { Timeline } from "../../film/cut/mod.ts";
import type { Export } from "../../model/export.ts";
import type { JobId } from "../../model/ids.ts";
import { StudioError } from "../../model/studio_error.ts";
import { shortDigest } from "../../store/short_digest.ts";
import { requestKeyArgument } from "../arguments.ts";
import type { Context } from "../command.ts";

export const exportArguments = {
  folder: z.string().optional().describe("Where to put it, under a new name. Default: the Project's exports/"),
  wait: z.boolean().optional().describe("false runs it as a Job, for wait_for_jobs"),
  request_key: requestKeyArgument,
};

const LABELS = { package: "Edit package", movie: "Animatic" };

export interface ExportOrder<View> extends Pick<Export, "kind" | "path" | "report"> {
  /** The command's own, with their defaults filled in. */
  readonly args: { scenes?: readonly string[]; wait?: boolean };
  readonly edition: Edition;
  readonly timeline: Timeline;
  readonly view: View;
}

/** Runs an export within the call, or as a Job that outlives it and whose result is `path`, and answers with `view`. */
export async function runExport<View extends object>(
  context: Context,
  { kind, path, report, args: { wait = true, ...args }, edition, timeline, view }: ExportOrder<View>,
  write: (options: ExportOptions) => Promise<void>,
): Promise<View & { job_ids?: JobId[] }> {
  const { project, project: { film, media } } = context;
  const record: Export = {
    id: basename(path),
    kind,
    path: media.portable(path),
    scenes: args.scenes && timeline.scenes.map(({ scene }) => scene.number),
    order: shortDigest(JSON.stringify([kind, args, edition])),
    report: movedReport(report, path, EXPORT_PLACE),
    at: new Date().toISOString(),
  };
  // Recording the answer is what keeps it for a repeat of the request key.
  if (wait) {
    const onProgress = (done: number, total: number): void => context.progress(done, total, `${LABELS[kind]}: frames`);
    await write({ signal: context.signal, onProgress });
    return context.record((tx) => {
      tx.put("exports", record);
      return view;
    });
  }

  context.signal.throwIfAborted();
  const isFilmmaker = context.caller === "filmmaker";
  // An agent guards against doubling with a request key. Two windows, or one that was reloaded, have none to share.
  if (isFilmmaker && film.exports.by("order", record.order).some((each) => exportState(project, each) === "running")) {
    throw new StudioError("conflict", exportNotices.export_under_way());
  }
  const job = context.queue.runLocal(LABELS[kind], async (signal, onProgress) => {
    using _files = media.lendToExport();
    await write({ signal, onProgress });
    return record.path;
  });
  return context.record((tx) => {
    tx.put("exports", { ...record, job_id: job.id, unseen: isFilmmaker || undefined });
    return { ...view, job_ids: [job.id] };
  });
}
