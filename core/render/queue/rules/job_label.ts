import { setTitle, tileById } from "../../../film/references/sets.ts";
import type { Film } from "../../../model/film.ts";
import type { Job } from "../../../model/job.ts";

/** What a Job is making, for people: "12A-3", "Ada · face". */
export function jobLabel(film: Film, { work }: Job): string {
  switch (work.kind) {
    case "export":
      return work.label;
    case "keyframe":
      return `${film.shots.get(work.shot)?.label ?? work.shot} ${work.anchor} Keyframe`;
    case "reference_version": {
      const placed = tileById(film, work.tile);
      return placed ? `${setTitle(film, placed.set)} · ${placed.tile.name}` : "A removed Tile";
    }
    default:
      return film.takes.get(work.take)?.label ?? work.take;
  }
}
