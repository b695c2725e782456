import { z } from "zod";
import { LOUDNESS_STANDARDS } from "../../../media/edit/loudness.ts";
import type { Notice } from "../../../notices/notice.ts";
import { storeNotice } from "../../../notices/stored_notice.ts";
import { cutWarnings } from "../../export/cut_warnings.ts";
import { prepareAnimatic, renderAnimatic } from "../../export/animatic_movie.ts";
import { EXPORTS_FOLDER } from "../../export/file_names.ts";
import { deliveryFrame, frameFor } from "../../export/frame.ts";
import { editionOf } from "../../export/last_package.ts";
import { reportOn } from "../../export/report.ts";
import { timelineOf } from "../../film/cut/mod.ts";
import type { JobId } from "../../model/ids.ts";
import { idsArgument } from "../arguments.ts";
import { chosenScenes } from "../chosen_scenes.ts";
import { ADDS, defineCommand } from "../command.ts";
import { needsScript } from "../prerequisites.ts";
import { exportArguments, runExport } from "./run_export.ts";

export interface AnimaticMovieView {
  path: string;
  seconds: number;
  width: number;
  height: number;
  gaps: number;
  /** The integrated loudness that its sound is set to. */
  lufs?: number;
  /** For a delivery: what an audience should not see. */
  warnings?: Notice[];
  job_ids?: JobId[];
}

export const renderAnimaticCommand = defineCommand({
  name: "render_animatic",
  title: "Render the Animatic as a movie",
  description: "Write the Cut as one MP4 with sound, to watch. Uses no GPU. A gap shows a Keyframe, Panel or card.",
  input: z.strictObject({
    scenes: idsArgument.optional().describe("Default: the whole film"),
    slates: z.boolean().optional().describe("Burn in each Take's slate"),
    subtitles: z.boolean().optional().describe("Burn in the dialogue"),
    delivery: z.enum(["1080p", "4k"]).optional().describe("Make it for an audience"),
    loudness: z.enum(["web", "ebu_r128", "atsc_a85"]).optional().describe(
      "-14 (a delivery's default), -23 or -24 LUFS",
    ),
    ...exportArguments,
  }),
  hints: { ...ADDS, openWorldHint: true },
  paths: { folder: "write" },
  unavailable: needsScript,
  async run(given, context): Promise<AnimaticMovieView> {
    const { scenes, slates = false, subtitles = false, delivery, loudness = delivery && "web", folder, wait } = given;
    const { film, project: { media }, studio } = context;
    using _files = media.lendToExport();
    const edition = editionOf(context.project);
    const timeline = timelineOf(film, chosenScenes(film, scenes));
    const frame = delivery ? deliveryFrame(film, delivery) : frameFor(film, studio.catalogue, "draft", timeline);
    const warnings = delivery ? cutWarnings(film, timeline, studio.hasRealHost) : [];
    const request = { timeline, frame, slates, subtitles, loudness, isDelivery: delivery !== undefined };
    const prepared = await prepareAnimatic(film, media, { ...request, folder: folder ?? media.path(EXPORTS_FOLDER) });
    const { path } = prepared;
    const report = { ...reportOn(timeline, frame), warnings: warnings.map(storeNotice) };
    const view = {
      path,
      seconds: report.seconds,
      ...frame,
      gaps: report.gap_count,
      lufs: loudness && LOUDNESS_STANDARDS[loudness].lufs,
      ...warnings.length > 0 && { warnings },
    };
    const args = { scenes, slates, subtitles, delivery, loudness, folder, wait };
    return await runExport(
      context,
      { kind: "movie", path, report, args, edition, timeline, view },
      (options) => renderAnimatic(media, prepared, options),
    );
  },
});
