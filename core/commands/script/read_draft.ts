import { basename } from "node:path";
import { z } from "zod";
import { giveWay } from "../../../media/steps.ts";
import { readScreenplay, type ScreenplayFormat } from "../../../media/screenplay/read_screenplay.ts";
import { TEXT_ENCODINGS, type TextEncoding } from "../../../media/screenplay/text_encodings.ts";
import type { Notice } from "../../../notices/notice.ts";
import { draftOf } from "../../film/script/draft.ts";
import { type Imported, type ImportSources, MAX_TITLE } from "../../film/script/import_screenplay.ts";
import { importWarnings } from "../../film/script/import_warnings.ts";
import { emptyFilm, type Film } from "../../model/film.ts";
import { idArgument, listOf, nameArgument } from "../arguments.ts";
import type { Context } from "../command.ts";

export const renamedSpeakersArgument = listOf(z.strictObject({ from: idArgument, to: nameArgument }), 1000).optional()
  .describe("Characters that this draft only calls by a new cue");

export const encodingArgument = z.enum(Object.keys(TEXT_ENCODINGS) as TextEncoding[]).optional()
  .describe("For text that is refused as not UTF-8");

/** Of those about the file itself. */
export const MOST_WARNINGS = 6;

export interface ReadDraft extends ImportSources {
  readonly format: ScreenplayFormat;
}

export interface DraftView {
  format: ScreenplayFormat;
  title?: string;
  scenes: number;
  speeches: number;
  lines: number;
  characters: number;
  locations: number;
  warnings: Notice[];
}

/** The slow part of an import, which comes before its transaction. */
export async function readDraft(context: Context, path: string, encoding?: TextEncoding): Promise<ReadDraft> {
  const { signal, project } = context;
  const screenplay = await readScreenplay(path, { encoding, signal });
  await giveWay(signal);
  const draft = draftOf(project.film, screenplay);
  await giveWay(signal);
  // Only Takes make the shelf worth reading.
  const film = project.film.takes.size > 0 ? project.history.shelved() : emptyFilm();
  return {
    screenplay,
    format: screenplay.format,
    draft,
    shelf: { film, holds: (file) => project.media.holds(file) },
    folderName: basename(project.folder),
  };
}

export function draftView(film: Film, { format, screenplay, draft }: ReadDraft, imported: Imported): DraftView {
  const scenes = imported.changes.map(({ now }) => now).filter((scene) => !scene.dropped);
  return {
    format,
    title: screenplay.title?.slice(0, MAX_TITLE),
    scenes: draft.length,
    speeches: screenplay.speeches,
    lines: scenes.reduce((sum, scene) => sum + scene.line_ids.length, 0),
    characters: film.characters.size,
    locations: film.locations.size,
    warnings: [...screenplay.warnings.slice(0, MOST_WARNINGS), ...importWarnings(film, imported)],
  };
}
