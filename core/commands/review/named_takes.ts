import { findTake } from "../../film/find.ts";
import type { Film } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";

/** The Takes with these ids or labels, each once. */
export function findTakes(film: Film, typed: readonly string[]): Take[] {
  return [...new Set(typed.map((text) => findTake(film, text)))];
}

export function needsTakes(film: Film): string | undefined {
  return film.takes.size === 0 ? "There are no Takes yet. Queue some with queue_take." : undefined;
}
