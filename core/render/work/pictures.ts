import { heldImage } from "../../film/references/held_image.ts";
import { setTitle, tileById } from "../../film/references/sets.ts";
import { currentVersion } from "../../film/references/versions.ts";
import type { Film } from "../../model/film.ts";
import type { JobId } from "../../model/ids.ts";
import type { ImageInput, ImageWork, KeyframeWork, ReferenceVersionWork } from "../../model/job.ts";
import { keepImage } from "../images/rendered_image.ts";
import { RenderError } from "../renderer.ts";
import { unreadable } from "./damaged.ts";
import { shotGone, shotSetting } from "./shot_work.ts";
import type { HostedWork, WorkKind } from "./work_kind.ts";
import { holdNotices, workNotices } from "./work_notices.ts";

const hosted: HostedWork<ImageWork> = {
  media: "image",
  recipe: ({ order }) => `${order.model} ${order.mode}`,
  size: ({ order }) => order.width * order.height,
  venue: ({ order }) => order,
  hold(film, { work }) {
    const behind = awaitedJobs(work).map((id) => film.jobs.get(id))
      .find((other) => other?.state === "queued" || other?.state === "running");
    return behind && { reason: holdNotices.awaiting_picture(behind), behind };
  },
  needs: (_project, { order }) => ({ kind: "image", model: order.model, mode: order.mode }),
  request: ({ film, media }, { order }, slate) =>
    Promise.try(() => {
      const { mode, model, prompt, seed, width, height } = order;
      const references = order.references.map((input) => media.path(inputFile(film, input)));
      return { kind: "image" as const, slate, mode, model, prompt, seed, width, height, references };
    }),
  keep: (project, job, delivery) =>
    keepImage(project, job, delivery.path, delivery.host).catch((error) => unreadable(delivery, error)),
};

export const referenceVersionWork: WorkKind<ReferenceVersionWork> = {
  label(film, work) {
    const placed = tileById(film, work.tile);
    return placed ? `${setTitle(film, placed.set)} · ${placed.tile.name}` : "A removed Tile";
  },
  subject: (work) => work.tile,
  gone: (film, work) => tileById(film, work.tile) ? undefined : "tile",
  setting(film, { work, result }) {
    const placed = tileById(film, work.tile);
    return { reference_set: placed?.set.id, picture: result ?? (placed && currentVersion(film, placed.tile)?.id) };
  },
  retryable: true,
  hosted,
};

export const keyframeWork: WorkKind<KeyframeWork> = {
  label: (film, work) => `${film.shots.get(work.shot)?.label ?? work.shot} ${work.anchor} Keyframe`,
  subject: (work) => work.shot,
  gone: shotGone,
  setting: (film, { work, result }) => ({ ...shotSetting(film, work.shot), picture: film.keyframes.get(result)?.id }),
  retryable: true,
  hosted,
};

/** The Jobs whose pictures it is made from. */
export function awaitedJobs({ order }: ImageWork): JobId[] {
  return order.references.flatMap((input) => "job" in input ? [input.job] : []);
}

function inputFile(film: Film, input: ImageInput): string {
  if ("file" in input) return input.file;
  const made = heldImage(film, film.jobs.get(input.job)?.result ?? "")?.file;
  if (made) return made;
  throw new RenderError("missing_input", workNotices.source_picture_not_made(input.job));
}
