import type { Film } from "../../model/film.ts";
import type { ShotId } from "../../model/ids.ts";
import type { Panel } from "../../model/panel.ts";

/** A Shot's Panels, in the order of its Board. */
export function boardPanels(film: Film, shotId: ShotId): Panel[] {
  return film.panels.by("shot_id", shotId).sort((a, b) => a.position - b.position);
}
