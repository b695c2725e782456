import type { Film } from "../../model/film.ts";
import type { LocationFolderId } from "../../model/ids.ts";
import type { Location, LocationFolder } from "../../model/location.ts";

/** What lies directly in a folder: its folders, then its Locations. */
export function folderContents(film: Film, id: string): (LocationFolder | Location)[] {
  return [...film.location_folders.by("folder_id", id), ...film.locations.by("folder_id", id)];
}

/** Whether a folder is another, or lies inside it at any depth. */
export function isWithin(film: Film, folderId: LocationFolderId | undefined, outerId: string): boolean {
  for (let id = folderId; id; id = film.location_folders.require(id).folder_id) if (id === outerId) return true;
  return false;
}
