import { basename, dirname, join } from "node:path";
import { assembleMovie, type Segment } from "../../media/edit/assemble_movie.ts";
import { onAllCores } from "../../media/edit/on_all_cores.ts";
import { clipBytes, soundBytes } from "../../media/edit/transcode.ts";
import type { Size } from "../../media/image/mod.ts";
import { type Subtitle, withoutOverlaps } from "../../media/timeline/srt.ts";
import { fileStem } from "../../media/file_stem.ts";
import { endOf, pictureOf } from "../../media/timeline/track.ts";
import {
  gapBetween,
  heardClips,
  type PictureClip,
  type PlayedTake,
  subtitlesOf,
  takesOn,
  type Timeline,
} from "../film/cut/mod.ts";
import { type Film, settingsOf } from "../model/film.ts";
import type { MediaStore } from "../store/media_store.ts";
import { appearWhole, requireRoom, requireWritable } from "./destination.ts";
import { newExportName } from "./file_names.ts";
import { blameTake, drawGap, type ExportOptions, footageOf, requirePlayable, soundPiece } from "./sources.ts";

export interface AnimaticRequest {
  readonly timeline: Timeline;
  readonly frame: Size;
  readonly folder: string;
  readonly slates: boolean;
  readonly subtitles: boolean;
}

/** A movie that has passed every check. It holds all it needs of the film, which may be edited while it is made. */
export interface PreparedAnimatic extends AnimaticRequest {
  readonly path: string;
}

export async function prepareAnimatic(
  film: Film,
  store: MediaStore,
  request: AnimaticRequest,
): Promise<PreparedAnimatic> {
  const { timeline, frame, folder } = request;
  requirePlayable(film, store, timeline);
  const stem = `${fileStem(settingsOf(film).title) || "Film"}_animatic`;
  const bytes = clipBytes({ codec: "source", quality: "draft", frame, frames: timeline.frames, timecode: 0 });
  await requireWritable(folder);
  await requireRoom(folder, bytes, "movie");
  const decoded = takesOn(timeline).reduce((sum, { rendition }) => sum + soundBytes(rendition.frames), 0);
  // The reels, the Takes' sound and its mix, and then the movie if it goes to the same disk.
  await requireRoom(store.folder, 2 * bytes + decoded, "movie");
  return { ...request, path: join(folder, `${newExportName(folder, stem, ".mp4")}.mp4`) };
}

export function renderAnimatic(
  store: MediaStore,
  { timeline, frame, path, ...shown }: PreparedAnimatic,
  { signal, onProgress }: ExportOptions = {},
): Promise<void> {
  const subtitles = shown.subtitles ? withoutOverlaps(subtitlesOf(timeline)) : [];
  const sound = heardClips(timeline).map((clip) => soundPiece(store, clip));
  const onFrames = (frames: number): void => onProgress?.(frames, timeline.frames);

  async function segmentsOf(clip: PictureClip, stem: string): Promise<Segment[]> {
    const { source, frames } = clip;
    if (source.kind === "gap") {
      // A gap has no captions: its card already gives its Shot and its words.
      const stills = await drawGap(store, gapBetween(source, clip.in, frames), frames, frame, stem);
      return stills.map((picture) => ({ frames: picture.frames, picture }));
    }
    const footage = footageOf(store, source.rendition);
    const picture = source.kind === "hold" ? { footage, in: source.frame, held: true } : { footage, in: clip.in };
    return [{ frames, picture, captions: captionsOver(clip, subtitles, shown.slates ? source : undefined) }];
  }

  return store.withScratch("", async (work) => {
    await Deno.mkdir(work);
    onFrames(0);
    const drawn = (clip: PictureClip): Promise<Segment[]> => segmentsOf(clip, join(work, `gap_${clip.start}`));
    const segments = (await onAllCores(pictureOf(timeline), drawn, signal)).flat();
    await appearWhole(
      dirname(path),
      basename(path),
      (partial) => assembleMovie({ frame, segments, sound }, work, partial, { signal, onFrames }),
    );
  }).catch((error) => Promise.reject(blameTake(error, store, takesOn(timeline))));
}

function captionsOver(clip: PictureClip, subtitles: readonly Subtitle[], slated?: PlayedTake): Segment["captions"] {
  const spoken = subtitles.filter(({ start, end }) => end > clip.start && start < endOf(clip))
    .map(({ start, end, text }) => ({ start: start - clip.start, end: end - clip.start, subtitle: text }));
  if (!slated) return spoken;
  const slate = `${slated.take.label} · ${slated.rendition.rehearsal ? "rehearsal" : slated.rendition.kind}`;
  return [{ start: 0, end: clip.frames, slate }, ...spoken];
}
