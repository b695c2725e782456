import { basename } from "node:path";
import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { findShot } from "../../film/find.ts";
import { shotTiming } from "../../film/performance/mod.ts";
import { marksFromSpeech } from "../../film/performance/spoken_marks.ts";
import { shotProfiles } from "../../film/profiles/project_profile.ts";
import { admitTake, fitLines, guideShot, importWarnings, videosBesideGuide } from "../../film/takes/imported_take.ts";
import { checkPlan, settledBy } from "../../render/checks/check_plan.ts";
import type { JobId } from "../../model/ids.ts";
import { importedInputs, keepOutsideClip, mayBeSilent } from "../../render/imported_clip.ts";
import { freezeShot } from "../../render/inputs/freeze.ts";
import { keepInputs } from "../../render/inputs/kept_inputs.ts";
import { addJob } from "../../render/queue/add_job.ts";
import { checksOf } from "../../render/work/checks.ts";
import { idArgument, pathArgument, requestKeyArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { needsShots } from "../prerequisites.ts";
import { takeInDetail, type TakeView } from "./take_view.ts";

export interface ImportedTakeView extends TakeView {
  /** The Job that runs `checks_pending`. */
  job?: JobId;
  warnings?: Notice[];
}

export const importTake = defineCommand({
  name: "import_take",
  title: "Import a Take",
  description: "Makes a video file of up to 5 minutes (stock, a phone's clip, a render) a finished Take of a Shot.",
  input: z.strictObject({
    shot: idArgument,
    path: pathArgument,
    guide: z.boolean().optional().describe("A playblast: it fills the Shot's video slot and is not played"),
    request_key: requestKeyArgument,
  }),
  hints: { ...ADDS, openWorldHint: true },
  paths: { path: "read" },
  unavailable: needsShots,
  async run({ path, guide, ...args }, context) {
    const { film, project: { media }, studio: { catalogue, app: { models } }, signal } = context;
    const asked = findShot(film, args.shot);
    const profile = shotProfiles(film, catalogue)(asked);
    const model = catalogue.videoModel(profile);
    if (guide) videosBesideGuide(film, asked, model);
    const shotFrames = shotTiming(film, asked).frames;
    const { video, speech, warnings } = await keepOutsideClip(media, path, {
      shotFrames,
      mute: mayBeSilent(film, asked, guide),
      signal,
      onProgress: context.progress,
    });

    const current = findShot(film, args.shot);
    const { frozen, fingerprints } = freezeShot(film, current, { profile, catalogue, realHost: false });
    const estimated = fitLines(film, current, video.frames);
    const kept = importedInputs(frozen, video, estimated);
    const [inputs] = (await keepInputs(media, new Set([kept]), signal)).values();

    return context.edit((tx): ImportedTakeView => {
      const shot = findShot(tx.film, args.shot);
      const line_marks = marksFromSpeech(tx.film, estimated, speech, video.frames);
      const frames = Math.max(estimated.frames, ...line_marks.map(({ end }) => end));
      const imported = { name: basename(path), ...guide && { guide } };
      const take = admitTake(tx, shot, { frames, line_marks, inputs, fingerprints, imported }, video);
      const examined = { ...video.examined, ...settledBy(checkPlan(tx.film, take, video, kept)) };
      const rendition = tx.patch("renditions", tx.film.renditions.by("take_id", take.id)[0].id, { examined });
      const [job] = checksOf(tx.film, models, rendition, { isNew: true }).map((work) => addJob(tx, work));
      tx.label(`Import ${take.label}${guide ? ` to guide Shot ${shot.label}` : ""}`);
      const said = [
        ...warnings,
        ...guide ? guideShot(tx, shot, take, video.frames, model) : importWarnings(tx.film, take, video),
      ];
      return {
        ...takeInDetail(context, take),
        job: job?.id,
        warnings: said.length > 0 ? said : undefined,
      };
    });
  },
});
