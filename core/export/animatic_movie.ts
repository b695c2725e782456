import { basename, dirname, join } from "node:path";
import { assembleMovie, type Excerpt, type Segment } from "../../media/edit/assemble_movie.ts";
import { onAllCores } from "../../media/edit/on_all_cores.ts";
import { clipBytes } from "../../media/edit/transcode.ts";
import type { Size } from "../../media/image/mod.ts";
import { type Subtitle, withoutOverlaps } from "../../media/timeline/srt.ts";
import { fileStem } from "../../media/file_stem.ts";
import { type Gap, gapOf, type Sequence, type Stretch, type TakeExcerpt } from "../film/cut/mod.ts";
import { type Film, settingsOf } from "../model/film.ts";
import type { MediaStore } from "../store/media_store.ts";
import { appearWhole, requireRoom, requireWritable } from "./destination.ts";
import { newExportName } from "./file_names.ts";
import { blameTake, drawGap, type ExportOptions, footageOf, requirePlayable, trackPieces } from "./sources.ts";

export interface AnimaticRequest {
  readonly sequence: Sequence;
  readonly frame: Size;
  readonly folder: string;
  readonly slates: boolean;
  readonly subtitles: boolean;
}

/** A movie that has passed every check. It holds all it needs of the film, which may be edited while it is made. */
export interface PreparedAnimatic extends AnimaticRequest {
  readonly path: string;
  /** By stretch. */
  readonly gaps: readonly (Gap | undefined)[];
}

export async function prepareAnimatic(
  film: Film,
  store: MediaStore,
  request: AnimaticRequest,
): Promise<PreparedAnimatic> {
  const { sequence, frame, folder } = request;
  requirePlayable(store, sequence);
  const gaps = sequence.stretches.map((stretch) => stretch.picture ? undefined : gapOf(film, stretch));
  const stem = `${fileStem(settingsOf(film).title) || "Film"}_animatic`;
  const bytes = clipBytes({ codec: "source", quality: "draft", frame, frames: sequence.frames, timecode: 0 });
  await requireWritable(folder);
  await requireRoom(folder, bytes, "render fewer scenes");
  // The reels and the laid Performance, and then the movie if it goes to the same disk.
  await requireRoom(store.folder, 3 * bytes, "render fewer scenes");
  return { ...request, gaps, path: join(folder, `${newExportName(folder, stem, ".mp4")}.mp4`) };
}

export function renderAnimatic(
  store: MediaStore,
  { sequence, frame, path, gaps, ...shown }: PreparedAnimatic,
  { signal, onProgress }: ExportOptions = {},
): Promise<void> {
  const subtitles = shown.subtitles ? withoutOverlaps(sequence.subtitles) : [];
  const excerpt = (of: TakeExcerpt): Excerpt => ({ footage: footageOf(store, of.rendition), in: of.in });
  const dialogue = sequence.scenes.flatMap(({ start, animatic }) => trackPieces(store, animatic.performance, start));
  const onFrames = (frames: number): void => onProgress?.(frames, sequence.frames);

  return store.withScratch("", async (work) => {
    await Deno.mkdir(work);
    onFrames(0);
    const segments = await onAllCores(sequence.stretches, async (stretch, _, index): Promise<Segment> => ({
      frames: stretch.frames,
      picture: stretch.picture
        ? { ...excerpt(stretch.picture), held: stretch.held }
        : await drawGap(store, gaps[index]!, frame, join(work, `gap_${index}.png`)),
      sound: stretch.sound && !stretch.muted ? excerpt(stretch.sound) : undefined,
      captions: captionsOver(stretch, subtitles, shown.slates),
    }), signal);
    await appearWhole(
      dirname(path),
      basename(path),
      (partial) => assembleMovie({ frame, segments, dialogue }, work, partial, { signal, onFrames }),
    );
  }).catch((error) => Promise.reject(blameTake(error, store, sequence.takes)));
}

/** A gap has none: its card already gives its Shot and its words. */
function captionsOver(stretch: Stretch, subtitles: readonly Subtitle[], slates: boolean): Segment["captions"] {
  if (!stretch.picture) return [];
  const { take, rendition } = stretch.picture;
  const slate = `${take.label} · ${rendition.rehearsal ? "rehearsal" : rendition.kind}`;
  const spoken = subtitles.filter(({ start, end }) => end > stretch.start && start < stretch.start + stretch.frames)
    .map(({ start, end, text }) => ({ start: start - stretch.start, end: end - stretch.start, subtitle: text }));
  return slates ? [{ start: 0, end: stretch.frames, slate }, ...spoken] : spoken;
}
