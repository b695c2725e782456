import { basename, dirname, join } from "node:path";
import { soundBytes } from "../../media/audio/track_file.ts";
import { assembleMovie, type Movie } from "../../media/edit/assemble_movie.ts";
import { clipBytes } from "../../media/edit/transcode.ts";
import { fileStem } from "../../media/file_stem.ts";
import { heardClips, takesOn } from "../film/cut/mod.ts";
import { type Film, settingsOf } from "../model/film.ts";
import type { MediaStore } from "../store/media_store.ts";
import { appearWhole, requireRoom, requireWritable } from "./destination.ts";
import { newExportName } from "./file_names.ts";
import { type MovieLook, movieSegments } from "./movie_segments.ts";
import { blameTake, requirePlayable } from "./playable.ts";
import { type ExportOptions, soundPiece } from "./sources.ts";

export interface AnimaticRequest extends MovieLook, Pick<Movie, "isDelivery" | "loudness"> {
  readonly folder: string;
}

/** How much larger a delivery is than a movie of the same frame that is only for checking. */
const DELIVERY_BYTES = 3;

/** A movie that has passed every check. It holds all it needs of the film, which may be edited while it is made. */
export interface PreparedAnimatic extends AnimaticRequest {
  readonly path: string;
}

export async function prepareAnimatic(
  film: Film,
  store: MediaStore,
  request: AnimaticRequest,
): Promise<PreparedAnimatic> {
  const { timeline, frame, folder, isDelivery } = request;
  requirePlayable(film, store, timeline);
  const stem = `${fileStem(settingsOf(film).title) || "Film"}_${isDelivery ? "delivery" : "animatic"}`;
  const bytes = clipBytes({ codec: "source", quality: "draft", frame, frames: timeline.frames, timecode: 0 }) *
    (isDelivery ? DELIVERY_BYTES : 1);
  await requireWritable(folder);
  await requireRoom(folder, bytes, "movie");
  const decoded = takesOn(timeline).reduce((sum, { rendition }) => sum + soundBytes(rendition.frames), 0);
  // The reels, the Takes' sound and its mix, and then the movie if it goes to the same disk.
  await requireRoom(store.folder, 2 * bytes + decoded, "movie");
  return { ...request, path: join(folder, `${newExportName(folder, stem, ".mp4")}.mp4`) };
}

export function renderAnimatic(
  store: MediaStore,
  prepared: PreparedAnimatic,
  { signal, onProgress }: ExportOptions = {},
): Promise<void> {
  const { timeline, frame, path, isDelivery, loudness } = prepared;
  const sound = heardClips(timeline).map((clip) => soundPiece(store, clip));
  const onFrames = (frames: number): void => onProgress?.(frames, timeline.frames);
  return store.withScratchFolder(async (work) => {
    onFrames(0);
    const movie = { frame, sound, isDelivery, loudness, segments: await movieSegments(store, prepared, work, signal) };
    await appearWhole(
      dirname(path),
      basename(path),
      (partial) => assembleMovie(movie, work, partial, { signal, onFrames }),
    );
  }).catch((error) => Promise.reject(blameTake(error, store, takesOn(timeline))));
}
