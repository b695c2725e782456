import { type Film, TABLE_NAMES, type TableName } from "../../model/film.ts";
import type { MediaFile } from "../../model/media_file.ts";
import { memoized } from "../../model/memo.ts";

/** A file, and a record that holds it. The same bytes under one name may have several holders. */
export interface HeldFile {
  readonly file: MediaFile;
  readonly table: TableName;
  readonly id: string;
}

/** Every file in a record. Found by shape, so that a new field cannot be overlooked and its file purged. */
export function filesIn(value: unknown, found: MediaFile[] = []): MediaFile[] {
  if (typeof value !== "object" || value === null) return found;
  if ("sha256" in value && "path" in value) found.push(value as MediaFile);
  else for (const inner of Object.values(value)) filesIn(inner, found);
  return found;
}

export const heldFiles: (film: Film) => readonly HeldFile[] = memoized((film) =>
  TABLE_NAMES.flatMap((table) => heldInTable(film, table))
);

const heldInTable = memoized((film, table: TableName) =>
  film[table].all().flatMap((record) => filesIn(record).map((file): HeldFile => ({ file, table, id: record.id })))
);

/** The size of some files, counting each path once. */
export function totalBytes(files: readonly Pick<MediaFile, "path" | "bytes">[]): number {
  return new Map(files.map((file) => [file.path, file.bytes])).values().reduce((sum, bytes) => sum + bytes, 0);
}
