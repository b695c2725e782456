import { findScene, findTakes } from "../../film/find.ts";
import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Ordering } from "../../render/orders/ordering.ts";
import type { Context } from "../command.ts";
import { orderNotices } from "./order_notices.ts";

export function orderingOf({ project, studio }: Context): Ordering {
  return { project, catalogue: studio.catalogue, realHost: studio.hasRealHost };
}

/** The Takes named; else those of the Scene, or of the film, that `wanted` picks out. */
export function chosenTakes(
  film: Film,
  { takes, scene }: { takes?: readonly string[]; scene?: string },
  wanted: (take: Take) => boolean,
): Take[] {
  if (takes && scene !== undefined) throw unclearOrder("Give takes or scene, not both.");
  if (takes) return findTakes(film, takes);
  return (scene === undefined ? film.takes.all() : film.takes.by("scene_id", findScene(film, scene).id)).filter(wanted);
}

/** Arguments that contradict each other or choose nothing. The window never sends such. */
export function unclearOrder(advice: string): StudioError {
  return new StudioError("invalid_input", orderNotices.unclear_order(advice));
}
