import { z } from "zod";
import { prepareAnimatic, renderAnimatic } from "../../export/animatic_movie.ts";
import { EXPORTS_FOLDER } from "../../export/file_names.ts";
import { frameFor } from "../../export/frame.ts";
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
    ...exportArguments,
  }),
  hints: { ...ADDS, openWorldHint: true },
  paths: { folder: "write" },
  unavailable: needsScript,
  async run({ scenes, slates = false, subtitles = false, folder, wait }, context): Promise<AnimaticMovieView> {
    const { film, project: { media }, studio } = context;
    using _files = media.lendToExport();
    const edition = editionOf(context.project);
    const timeline = timelineOf(film, chosenScenes(film, scenes));
    const frame = frameFor(film, studio.catalogue, "draft", timeline);
    const request = { timeline, frame, slates, subtitles, folder: folder ?? media.path(EXPORTS_FOLDER) };
    const prepared = await prepareAnimatic(film, media, request);
    const { path } = prepared;
    const report = reportOn(timeline, frame);
    const view = { path, seconds: report.seconds, ...frame, gaps: report.gap_count };
    const args = { scenes, slates, subtitles, folder, wait };
    return await runExport(
      context,
      { kind: "movie", path, report, args, edition, timeline, view },
      (options) => renderAnimatic(media, prepared, options),
    );
  },
});
