import { isDeepStrictEqual } from "node:util";
import { fileStem } from "../../media/file_stem.ts";
import { MediaError } from "../../media/media_error.ts";
import { finishClip } from "../../media/video/mod.ts";
import { storeNotice } from "../../notices/stored_notice.ts";
import { examineCuts } from "../film/checks/cut_findings.ts";
import { marksFromSpeech } from "../film/performance/spoken_marks.ts";
import { MOVED_MARKS } from "../model/counter.ts";
import type { RenditionId } from "../model/ids.ts";
import type { Rendition } from "../model/rendition.ts";
import type { Project } from "../store/project.ts";
import { checkPlan, settledBy } from "./checks/check_plan.ts";
import { conformAgain, mayBeSilent } from "./imported_clip.ts";
import { readFrozenInputs } from "./inputs/kept_inputs.ts";
import { messageOf } from "./queue/faults.ts";

/**
 * Gives a Rendition its proxy, poster and checks, and moves its Take's Line marks to the speech found in it. A failure
 * is recorded on the Rendition and never fails the Take, so this throws only when aborted or when it cannot commit.
 */
export async function runPostSteps(
  project: Project,
  renditionId: RenditionId,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  try {
    await project.media.withScratch(
      ".mp4",
      (proxy) =>
        project.media.withScratch(
          ".jpg",
          (poster) => finish(project, project.film.renditions.require(renditionId), { proxy, poster }, signal),
        ),
    );
  } catch (error) {
    signal?.throwIfAborted();
    const post_notice = error instanceof MediaError ? storeNotice(error.notice) : undefined;
    project.record((tx) => {
      if (!tx.film.renditions.get(renditionId)) return;
      tx.patch("renditions", renditionId, { post_error: messageOf(error), post_notice });
    });
  }
}

async function finish(
  project: Project,
  rendition: Rendition,
  scratch: { proxy: string; poster: string },
  signal: AbortSignal | undefined,
): Promise<void> {
  const { film, media } = project;
  const take = film.takes.require(rendition.take_id);
  const inputs = readFrozenInputs(project, take);
  let { master } = rendition;
  if (rendition.original && !media.holds(master)) master = await conformAgain(media, rendition.original, signal);
  const { checks, cuts, speech, frames, colours } = await finishClip({
    ...scratch,
    master: media.path(master),
    shape: rendition,
    colours: rendition.colours,
    hasSound: !rendition.soundless,
    mute: take.imported ? mayBeSilent(film, film.shots.get(take.shot_id), take.imported.guide) : inputs.mute,
    // Interpolation loses a frame or two at the end.
    expected: inputs.profile.workflow?.reshapes
      ? { ...rendition, frames: rendition.frames >= take.frames - 2 ? rendition.frames : inputs.render_frames }
      : { ...inputs.canvases[rendition.kind], frames: inputs.render_frames },
    shotFrames: take.frames,
  }, { signal });

  const name = `${fileStem(take.label)}_${rendition.kind}`;
  const proxy = await media.keep(scratch.proxy, `proxies/${name}.mp4`);
  const poster = await media.keep(scratch.poster, `posters/${name}.jpg`);
  project.record((tx) => {
    if (!tx.film.renditions.get(rendition.id)) return;
    tx.patch("renditions", rendition.id, {
      master,
      proxy,
      poster,
      checks,
      examined: {
        ...settledBy(checkPlan(tx.film, take, rendition, inputs)),
        ...tx.film.renditions.require(rendition.id).examined,
        cuts: examineCuts(cuts),
      },
      colours,
      post_error: undefined,
      post_notice: undefined,
    });
    // The marks of a Performance and of words that were heard are exact already, and a promotion keeps its draft's.
    if (inputs.track || rendition.heard || (rendition.kind === "final" && take.kind === "draft")) return;
    const estimated = { ...take, line_marks: inputs.line_marks };
    const line_marks = marksFromSpeech(tx.film, estimated, speech, frames);
    if (isDeepStrictEqual(line_marks, take.line_marks)) return;
    tx.patch("takes", take.id, { line_marks });
    tx.count(MOVED_MARKS);
  });
}
