import { imageSize, sameShape } from "../../../media/image/mod.ts";
import { heldImage } from "../../film/references/held_image.ts";
import type { Film } from "../../model/film.ts";
import type { ImageOrder, ImageWork, Job } from "../../model/job.ts";
import type { Provenance } from "../../model/reference_version.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { Project } from "../../store/project.ts";
import { keepPicture } from "./image_files.ts";

/**
 * Keeps the picture that a host made for an image Job. The function it gives records the Reference version or Keyframe
 * and returns its id. That is done even if the Tile or Shot has gone meanwhile, so that an undo brings the picture back.
 */
export async function keepImage(
  project: Project,
  job: Job & { readonly work: ImageWork },
  downloadedPath: string,
  host: { rehearsal: boolean },
): Promise<(tx: Transaction) => string> {
  const { work } = job;
  const { order } = work;
  // A video model would stretch a Keyframe of another shape.
  const misshapen = work.kind === "keyframe" && !sameShape(await imageSize(downloadedPath), order);
  const folder = work.kind === "keyframe" ? "keyframes" : "references";
  const picture = await keepPicture(project, downloadedPath, folder, { shape: misshapen ? order : undefined });

  return (tx) => {
    const references = referenceIds(tx.film, order);
    const rehearsal = host.rehearsal || references.some((id) => heldImage(tx.film, id)?.rehearsal);
    const made = {
      provenance: provenanceOf(order, references),
      ...(rehearsal && { rehearsal }),
      created_at: new Date().toISOString(),
    };
    if (work.kind === "keyframe") {
      const { shot, anchor, lock_ids } = work;
      return tx.put("keyframes", { id: tx.newId("keyframe"), shot_id: shot, anchor, picture, lock_ids, ...made }).id;
    }
    const { width, height, ...file } = picture;
    const version = { id: tx.newId("version"), set_id: work.set, tile_id: work.tile, file, width, height, ...made };
    return tx.put("versions", { ...version, job_id: job.id }).id;
  };
}

function referenceIds(film: Film, order: ImageOrder): string[] {
  return order.references.map((input) =>
    "image" in input ? input.image : film.jobs.get(input.job)?.result ?? input.job
  );
}

function provenanceOf({ prompt, seed, model, instructed }: ImageOrder, references: string[]): Provenance {
  return instructed
    ? { kind: "edited", instruction: prompt, references, seed, model }
    : { kind: "generated", prompt, references, seed, model };
}
