import { join } from "node:path";
import { assembleMovie, type Excerpt, type Segment } from "../../media/edit/assemble_movie.ts";
import { onAllCores } from "../../media/edit/on_all_cores.ts";
import { clipBytes } from "../../media/edit/transcode.ts";
import type { Size } from "../../media/image/mod.ts";
import { type Subtitle, withoutOverlaps } from "../../media/timeline/srt.ts";
import { gapOf, type Sequence, type Stretch, type TakeExcerpt } from "../film/cut/mod.ts";
import { type Film, settingsOf } from "../model/film.ts";
import { appearWhole, requireRoom, requireWritable } from "./export/destination.ts";
import { fileStem, newExportName } from "./export/file_names.ts";
import { drawGap, type ExportOptions, footageOf, requirePlayable, trackPieces } from "./export/sources.ts";

export interface AnimaticRequest {
  readonly sequence: Sequence;
  readonly frame: Size;
  readonly folder: string;
  readonly slates: boolean;
  readonly subtitles: boolean;
}

/** Writes the Animatic as one new MP4 in the request's folder, and returns its path. */
export async function renderAnimatic(
  film: Film,
  projectFolder: string,
  request: AnimaticRequest,
  { signal, onProgress }: ExportOptions = {},
): Promise<string> {
  const { sequence, frame, folder } = request;
  requirePlayable(projectFolder, sequence);
  // All that comes from the film is read now, since it may be edited while the movie is made.
  const gaps = sequence.stretches.map((stretch) => stretch.picture ? undefined : gapOf(film, stretch));
  const stem = `${fileStem(settingsOf(film).title) || "Film"}_animatic`;
  const subtitles = request.subtitles ? withoutOverlaps(sequence.subtitles) : [];
  const excerpt = (of: TakeExcerpt): Excerpt => ({ footage: footageOf(projectFolder, of.rendition), in: of.in });

  const cache = join(projectFolder, "cache");
  const bytes = clipBytes({ codec: "source", quality: "draft", frame, frames: sequence.frames, timecode: 0 });
  await requireWritable(folder);
  await requireRoom(folder, bytes, "render fewer scenes");
  await requireRoom(cache, 2 * bytes, "render fewer scenes");
  await Deno.mkdir(cache, { recursive: true });
  const work = await Deno.makeTempDir({ dir: cache, prefix: "animatic-" });
  try {
    onProgress?.(0, sequence.frames);
    const segments = await onAllCores(sequence.stretches, async (stretch, _, index): Promise<Segment> => ({
      frames: stretch.frames,
      picture: stretch.picture
        ? excerpt(stretch.picture)
        : await drawGap(projectFolder, gaps[index]!, frame, join(work, `gap_${index}.png`)),
      sound: stretch.sound && !stretch.muted ? excerpt(stretch.sound) : undefined,
      captions: captionsOver(stretch, subtitles, request.slates),
    }), signal);
    const dialogue = sequence.scenes
      .flatMap(({ start, animatic }) => trackPieces(projectFolder, animatic.performance, start));
    const name = `${newExportName(folder, stem, ".mp4")}.mp4`;
    await appearWhole(folder, name, (path) =>
      assembleMovie({ frame, segments, dialogue }, work, path, {
        signal,
        onFrames: (frames) => onProgress?.(frames, sequence.frames),
      }));
    return join(folder, name);
  } finally {
    await Deno.remove(work, { recursive: true });
  }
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
