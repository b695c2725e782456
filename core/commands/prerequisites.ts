import type { Film } from "../model/film.ts";

// Why a command has nothing to work on yet, for its `unavailable`.

export function needsScript(film: Film): string | undefined {
  return film.scenes.size === 0 ? "There is no script yet. Call import_script." : undefined;
}

export function needsSetups(film: Film): string | undefined {
  return film.setups.size === 0 ? "There are no Setups yet. Call plan_coverage or add_setup." : undefined;
}

export function needsShots(film: Film): string | undefined {
  return film.shots.size === 0 ? "There are no Shots yet. Call plan_coverage." : undefined;
}

export function needsOwners({ characters, locations, props }: Film): string | undefined {
  if (characters.size + locations.size + props.size > 0) return undefined;
  return "There are no Entities yet. Call import_script or create_entity.";
}

export function needsVersions(film: Film): string | undefined {
  return film.versions.size > 0 ? undefined : "No Tile has a version yet. Call generate_tile or import_tile_image.";
}

export function needsLocks(film: Film): string | undefined {
  return film.locks.size > 0 ? undefined : "Nothing is locked yet. Call lock_reference_set.";
}

export function needsTakes(film: Film): string | undefined {
  return film.takes.size === 0 ? "There are no Takes yet. Queue some with queue_take." : undefined;
}
