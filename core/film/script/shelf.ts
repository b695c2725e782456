import type { Film } from "../../model/film.ts";
import type { MediaFile } from "../../model/media_file.ts";
import { filesIn } from "../storage/held_files.ts";

/**
 * What undo and later drafts have taken out of the film. Takes know their Scene, Lines and subjects by id, so when a
 * draft has the same words again those records come back, and no new ones are made in their place.
 */
export interface Shelf {
  readonly film: Film;
  /** The shelf does not keep a file from a Purge. */
  holds(file: MediaFile): boolean;
}

export function isWhole(shelf: Shelf, record: object): boolean {
  return filesIn(record).every(shelf.holds);
}
