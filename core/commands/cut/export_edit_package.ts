import { join } from "node:path";
import { z } from "zod";
import { EDIT_CODECS } from "../../../media/edit/transcode.ts";
import { toSeconds } from "../../../media/frame_time.ts";
import { inSlices } from "../../../media/steps.ts";
import { isEditorPath } from "../../../media/timeline/editor_path.ts";
import { timelineFrames } from "../../../media/timeline/timeline.ts";
import type { Notice } from "../../../notices/notice.ts";
import { storeNotice } from "../../../notices/stored_notice.ts";
import { MANIFEST, SHOT_LIST, timelineFileNames } from "../../export/edit_package/file_names.ts";
import { importSteps, menuSteps } from "../../export/edit_package/import_steps.ts";
import { relinkSteps } from "../../export/edit_package/pick_up.ts";
import { planPackage, readAhead } from "../../export/edit_package/plan.ts";
import { packageWarnings } from "../../export/edit_package/warnings.ts";
import { type PreparedPackage, preparePackage, writePackage } from "../../export/edit_package/write_package.ts";
import { exportNotices } from "../../export/export_notices.ts";
import { EXPORTS_FOLDER } from "../../export/file_names.ts";
import { editionOf } from "../../export/last_package.ts";
import { reportOn } from "../../export/report.ts";
import { findTakes } from "../../film/find.ts";
import type { ReportedGap } from "../../model/export.ts";
import type { JobId } from "../../model/ids.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idsArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { page } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";
import { chosenScenes } from "../chosen_scenes.ts";
import { exportArguments, runExport } from "./run_export.ts";

/** Paths are absolute and on the studio's machine, but for those in the steps, which are the editor's. */
export interface PackageView {
  folder: string;
  timeline_name: string;
  timelines: Record<"xmeml" | "otio" | "fcpxml" | "edl", string>;
  subtitles: string;
  shot_list: string;
  manifest: string;
  seconds: number;
  width: number;
  height: number;
  takes: number;
  /** Files made for this package, and files that an earlier export had made. */
  transcoded: number;
  reused: number;
  gaps: ReportedGap[];
  /** Gaps past the size of a result; the manifest has them all. */
  more_gaps?: number;
  warnings: Notice[];
  /** For any edition of Resolve. */
  menu_steps: string[];
  /** Scripting calls, which from outside Resolve need its Studio edition. */
  import_steps: string[];
  job_ids?: JobId[];
}

export const exportEditPackage = defineCommand({
  name: "export_edit_package",
  title: "Export an Edit package",
  description: "Write a folder that opens in DaVinci Resolve cut as the Animatic is: media, timelines (FCP7 XML, " +
    "OTIO, FCPXML, EDL), subtitles, a shot list and a manifest. Returns import steps and every gap. A repeat " +
    "transcodes only what changed. For more than a few Scenes, set wait to false.",
  input: z.strictObject({
    takes: z.enum(["all", "circled"]).optional().describe("Besides those the Cut plays. Default: all but NG"),
    scenes: idsArgument.optional(),
    only_takes: idsArgument.optional().describe("A pick-up of just these clips, to relink in an edit under way"),
    codec: z.enum(EDIT_CODECS).optional().describe("Default dnxhr; source copies the picture"),
    ...exportArguments,
    editor_folder: z.string()
      .refine(isEditorPath, "must be an absolute path, such as /Volumes/Films, D:\\Films or \\\\server\\films")
      .optional().describe("folder as the editor's machine sees it, such as D:\\Films"),
  }),
  hints: { ...ADDS, openWorldHint: true },
  paths: { folder: "write" },
  unavailable: needsScript,
  async run(given, context): Promise<PackageView> {
    const { takes = "all", scenes, only_takes, codec = "dnxhr", folder, editor_folder, wait } = given;
    if (only_takes && (scenes || given.takes)) throw new StudioError("invalid_input", exportNotices.pick_up_narrowed());
    using _files = context.project.media.lendToExport();
    await inSlices(readAhead(context.film, chosenScenes(context.film, scenes)), context.signal);
    const { film, project, project: { media }, studio: { catalogue, hasRealHost } } = context;
    const onlyTakes = only_takes && findTakes(film, only_takes);
    const request = { scenes: chosenScenes(film, scenes), takes, onlyTakes, codec, catalogue, realHost: hasRealHost };
    const edition = editionOf(project);
    const plan = planPackage(film, media, request);
    const doubts = packageWarnings(film, plan, hasRealHost);
    const prepared = await preparePackage(media, plan, folder ?? media.path(EXPORTS_FOLDER), editor_folder);
    const view = packageView(prepared, doubts, context.budget);
    const { timeline } = plan;
    const { seconds, menu_steps, import_steps } = view;
    const warnings = view.warnings.map(storeNotice);
    const report = {
      ...reportOn(timeline, plan.cut.frame),
      seconds,
      takes: view.takes,
      warnings,
      menu_steps,
      import_steps,
    };
    const args = { takes, scenes, only_takes, codec, folder, editor_folder, wait };
    return await runExport(
      context,
      { kind: "package", path: view.folder, report, args, edition, timeline, view },
      async (options) => {
        await writePackage(media, prepared, options);
        const at = new Date().toISOString();
        const kept = media.portable(view.folder);
        if (!scenes && !only_takes) {
          project.record((tx) => tx.put("last_export", { id: "package", folder: kept, ...edition, at }));
        }
      },
    );
  },
});

function packageView(prepared: PreparedPackage, warnings: Notice[], budget: number): PackageView {
  const { plan, name, parent, editorFolder, toMake } = prepared;
  const relink = plan.isPickUp ? relinkSteps(editorFolder) : undefined;
  const inside = (file: string): string => join(parent, name, file);
  const { xmeml, otio, fcpxml, edl, srt } = timelineFileNames(name);
  const view = {
    folder: join(parent, name),
    timeline_name: name,
    timelines: { xmeml: inside(xmeml), otio: inside(otio), fcpxml: inside(fcpxml), edl: inside(edl) },
    subtitles: inside(srt),
    shot_list: inside(SHOT_LIST),
    manifest: inside(MANIFEST),
    seconds: toSeconds(timelineFrames(plan.cut)),
    ...plan.cut.frame,
    takes: plan.takes.length,
    transcoded: toMake.length,
    reused: plan.files.length - toMake.length,
    warnings,
    menu_steps: relink?.menu ?? menuSteps(plan, name, editorFolder),
    import_steps: relink?.scripted ?? importSteps(plan, name, editorFolder),
  };
  const gaps = page(plan.gaps, (gap) => gap, { budget: budget - JSON.stringify(view).length }).items;
  return { ...view, gaps, more_gaps: plan.gaps.length - gaps.length || undefined };
}
