import type { ImageModel } from "../../film/profiles/model_catalogue.ts";
import { projectImageModel } from "../../film/profiles/project_profile.ts";
import { pictureNotices } from "../../film/references/picture_notices.ts";
import { fixSetting } from "../../film/references/places.ts";
import type { PlacedTile } from "../../film/references/sets.ts";
import type { JobId } from "../../model/ids.ts";
import type { ImageInput, ImageOrder, ImageWork } from "../../model/job.ts";
import type { AspectRatio } from "../../model/project_settings.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { addJob } from "../../render/queue/add_job.ts";
import { randomSeed } from "../../render/orders/new_take.ts";
import type { Context } from "../command.ts";
import { findImage, type FoundImage } from "./find_image.ts";

/** What to make, before it has a model, a size or a seed. */
export interface PictureWish {
  readonly prompt: string;
  readonly references: readonly ImageInput[];
  readonly aspectRatio: AspectRatio;
  readonly instructed?: true;
  /** One of the references was made in rehearsal. */
  readonly rehearsal?: boolean;
  readonly seed?: number;
  readonly count?: number;
}

export interface References {
  readonly images: readonly FoundImage[];
  readonly references: readonly ImageInput[];
  readonly rehearsal: boolean;
}

export function imageModelOf({ film, studio }: Context): ImageModel {
  return projectImageModel(film, studio.catalogue);
}

/** The images that a caller named, in order, as files that will still be there when the Job runs. */
export async function gatherReferences(
  context: Context,
  ids: readonly string[],
  { dry_run = false } = {},
): Promise<References> {
  const model = imageModelOf(context);
  if (ids.length > model.maxReferences) {
    const roomier = context.studio.catalogue.imageModels.find((other) => other.maxReferences >= ids.length);
    throw new StudioError("invalid_input", pictureNotices.too_many_references({ model, count: ids.length, roomier }));
  }
  const images = await Promise.all(ids.map((id) => findImage(context.project, id)));
  const standIn = images.find((image) => image.rehearsal);
  if (standIn && context.studio.hasRealHost) {
    throw new StudioError(
      "refused",
      pictureNotices.stand_in_as_reference({ id: standIn.id, number: images.indexOf(standIn) + 1 }),
    );
  }
  const references = await Promise.all(
    images.map((image) => dry_run ? { image: image.id, file: "" } : lastingInput(context, image)),
  );
  return { images, references, rehearsal: standIn !== undefined };
}

/** Queues `count` pictures with consecutive seeds, and gives their Job ids. */
export function queuePictures(
  tx: Transaction,
  context: Context,
  wish: PictureWish,
  work: (order: ImageOrder) => ImageWork,
): JobId[] {
  const { prompt, references, instructed, count = 1, seed = randomSeed() } = wish;
  const model = imageModelOf(context);
  const { width, height } = model.canvas(wish.aspectRatio);
  return Array.from({ length: count }, (_, index) =>
    addJob(
      tx,
      work({
        mode: references.length > 0 ? "edit" : "generate",
        model: model.name,
        prompt,
        ...(instructed && { instructed }),
        seed: seed <= Number.MAX_SAFE_INTEGER - index ? seed + index : index,
        width,
        height,
        references,
        ...(wish.rehearsal && { rehearsal_only: true }),
        ...(context.studio.hasRealHost && { real_only: true }),
      }),
    ).id);
}

export function queueVersions(
  tx: Transaction,
  context: Context,
  wish: PictureWish,
  { set, tile }: PlacedTile,
): JobId[] {
  fixSetting(tx, set);
  return queuePictures(
    tx,
    context,
    wish,
    (order) => ({ kind: "reference_version", set: set.id, tile: tile.id, order }),
  );
}

/** The id of an image, or of the Job that makes it. */
export function inputId(input: ImageInput): string {
  return "job" in input ? input.job : input.image;
}

/** An Atlas lives in the cache, which may be emptied before the Job runs, so it is copied among the media. */
async function lastingInput({ project }: Context, { id, file, path }: FoundImage): Promise<ImageInput> {
  return { image: id, file: file ?? (await project.media.keepCopy(path, "references/atlas.png")).path };
}
