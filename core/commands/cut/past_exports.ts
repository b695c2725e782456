import { resolve } from "node:path";
import { z } from "zod";
import { EXPORT_PLACE, movedReport } from "../../export/report.ts";
import type { Notice } from "../../../notices/notice.ts";
import { readNotice } from "../../../notices/stored_notice.ts";
import { exportNotices } from "../../export/export_notices.ts";
import {
  type ExportState,
  exportState,
  findExport,
  pastExports,
  removeExportFiles,
} from "../../export/past_exports.ts";
import type { Export, ExportReport } from "../../model/export.ts";
import { StudioError } from "../../model/studio_error.ts";
import { failureNotice } from "../../render/queue/faults.ts";
import type { RenderProgress } from "../../render/renderer.ts";
import { idArgument } from "../arguments.ts";
import { ADDS, defineCommand, READS, SETS } from "../command.ts";

export interface ListedExport extends Pick<Export, "kind" | "path" | "scenes" | "job_id" | "unseen" | "at"> {
  name: string;
  state: ExportState;
  seconds?: number;
  progress?: RenderProgress;
  failure?: Notice;
}

export type ReportView = Omit<ExportReport, "warnings"> & { warnings: Notice[] };

const input = z.strictObject({ name: idArgument });

export const listExports = defineCommand({
  name: "list_exports",
  title: "List the exports",
  description: "Every Edit package and movie that was made or is being made, newest first.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run: (_, { project, film, queue }): { exports: ListedExport[] } => ({
    exports: pastExports(project).map((each) => {
      const { id: name, kind, path, scenes, job_id, unseen, at, report } = each;
      const state = exportState(project, each);
      const failure = state === "failed" ? film.jobs.require(job_id!).failure : undefined;
      return {
        ...{ name, kind, path, scenes, job_id, unseen, at, state },
        seconds: report?.seconds,
        progress: state === "running" ? queue.progressOf(job_id!) : undefined,
        failure: failure && failureNotice(failure),
      };
    }),
  }),
});

export const getExportReport = defineCommand({
  name: "get_export_report",
  title: "Read an export's report",
  description: "Its size, gaps, warnings and import steps. An export of format 1 has none.",
  input,
  hints: READS,
  filmmakerOnly: true,
  run({ name }, { film, project }): { report?: ReportView } {
    const stored = film.exports.get(name);
    const report = stored && movedReport(stored.report, EXPORT_PLACE, resolve(project.folder, stored.path));
    return { report: report && { ...report, warnings: report.warnings.map(readNotice) } };
  },
});

export const markExportSeen = defineCommand({
  name: "mark_export_seen",
  title: "Mark an export as seen",
  description: "The window stops pointing out how it ended.",
  input,
  hints: { ...SETS, destructiveHint: false },
  filmmakerOnly: true,
  run: ({ name }, { record }) =>
    record((tx) => {
      if (tx.film.exports.get(name)) tx.patch("exports", name, { unseen: undefined });
      return { name };
    }),
});

export const openExport = defineCommand({
  name: "open_export",
  title: "Open an export",
  description: "Shows a package's folder, or plays a movie, on the studio's machine.",
  input,
  hints: { ...ADDS, openWorldHint: true },
  filmmakerOnly: true,
  async run({ name }, { project, studio }) {
    const found = findExport(project, name);
    const state = exportState(project, found);
    if (state === "running") throw new StudioError("conflict", exportNotices.export_unfinished({ name }));
    if (state !== "ready") throw new StudioError("not_found", exportNotices.export_gone(found));
    await studio.app.openOnDesktop(found.path);
    return { path: found.path };
  },
});

export const deleteExport = defineCommand({
  name: "delete_export",
  title: "Delete an export",
  description: "Deletes the files that an export made, and takes it off the list. This is final.",
  input,
  hints: { ...SETS, openWorldHint: true },
  filmmakerOnly: true,
  async run({ name }, { project, record }): Promise<{ name: string; warnings: Notice[] }> {
    const found = findExport(project, name);
    if (exportState(project, found) === "running") {
      throw new StudioError("conflict", exportNotices.export_unfinished({ name }));
    }
    const isGone = await removeExportFiles(found);
    return record((tx) => {
      if (tx.film.exports.get(name)) tx.remove("exports", name);
      return { name, warnings: isGone ? [] : [exportNotices.others_files_kept(found)] };
    });
  },
});
