import { fileStem } from "../../../media/file_stem.ts";
import { FPS, toFrames } from "../../../media/frame_time.ts";
import { probe } from "../../../media/probe.ts";
import { coloursOf, conformClip, isCutShort, muxTrack } from "../../../media/video/mod.ts";
import type { VideoWork } from "../../model/job.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { Project } from "../../store/project.ts";
import { readFrozenInputs } from "../inputs/kept_inputs.ts";
import { writeSlice } from "../performance/slice.ts";
import { damaged, unreadable } from "./damaged.ts";
import type { Delivery, JobOf } from "./work_kind.ts";

/** Makes a host's clip a master. The function that it gives records the Rendition. */
export async function keepVideo(
  project: Project,
  { work }: JobOf<VideoWork>,
  delivery: Delivery,
): Promise<(tx: Transaction) => string> {
  const { path: download, host, signal } = delivery;
  const { video, audio } = await probe(download, { signal }).catch((error) => unreadable(delivery, error));
  if (!video?.frames || (!delivery.isExact && await isCutShort(download, { signal }))) throw damaged(delivery);

  const { media } = project;
  const frames = toFrames(video.frames / video.fps);
  // Only a user's own workflow saves anything else.
  const isMaster = Math.abs(video.fps - FPS) <= 0.01 && delivery.extension === ".mp4" &&
    video.width % 2 === 0 && video.height % 2 === 0;
  const picture = isMaster ? video : await conformClip(download, frames, { rough: host.rehearsal, signal });
  const take = project.film.takes.require(work.take);
  const name = `takes/${fileStem(take.label)}_${work.rendition}`;

  // The model's copy of a Performance has been through its codec, so the Take carries the recording itself.
  const { track } = readFrozenInputs(project, take);
  const master = !track ? await media.keep(download, `${name}.mp4`) : await media.withScratch(
    ".wav",
    (slice) =>
      media.withScratch(".mp4", async (muxed) => {
        await writeSlice(project.folder, track, slice, { signal });
        await muxTrack(download, slice, muxed, { signal });
        return await media.keep(muxed, `${name}.mp4`);
      }),
  );

  return (tx) => {
    // A rebuild takes the place of the Rendition whose file went missing.
    const replaced = tx.film.renditions.by("take_id", take.id).find(({ kind }) => kind === work.rendition);
    return tx.put("renditions", {
      id: replaced?.id ?? tx.newId("rendition"),
      take_id: take.id,
      kind: work.rendition,
      master,
      width: picture.width,
      height: picture.height,
      frames,
      colours: coloursOf(picture, "render"),
      host: host.name,
      rehearsal: host.rehearsal || undefined,
      soundless: (!audio && !track) || undefined,
      created_at: new Date().toISOString(),
    }).id;
  };
}
