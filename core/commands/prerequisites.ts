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
