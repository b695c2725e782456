import type { Film } from "../../model/film.ts";

export function needsOwners({ characters, locations, props }: Film): string | undefined {
  if (characters.size + locations.size + props.size > 0) return undefined;
  return "There are no Entities yet: call import_script or create_entity.";
}

export function needsVersions(film: Film): string | undefined {
  return film.versions.size > 0 ? undefined : "No Tile has a version yet: call generate_tile or import_tile_image.";
}

export function needsLocks(film: Film): string | undefined {
  return film.locks.size > 0 ? undefined : "Nothing is locked yet: call lock_reference_set.";
}
