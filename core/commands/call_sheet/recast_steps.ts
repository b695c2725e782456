import { isPictureBehindWords, redescribedSets } from "../../film/references/redescribed.ts";
import { tileNotices } from "../../film/references/tile_notices.ts";
import type { Film } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";
import { fixStep, MAX_NAMED, step, type Steps } from "./next_step.ts";
import { steps } from "./step_notices.ts";

/** For stale Takes of someone described anew. Whether that means a new face is the filmmaker's to say. */
export function recastSteps(film: Film, stale: readonly Take[]): Steps {
  const waiting = stale.map((take) => ({ take, sets: redescribedSets(film, take) }));
  const sets = [...new Set(waiting.flatMap((each) => each.sets))];
  const { drawn = [], undrawn = [] } = Object.groupBy(
    sets,
    (set) => isPictureBehindWords(film, set) ? "undrawn" : "drawn",
  );
  const owners = drawn.slice(0, MAX_NAMED).map(({ id }) => id);
  const next = drawn.length > 0
    ? [step("lock_reference_set", { owners }, steps.lock_recast({ film, sets: drawn }))]
    : [];
  const [set] = undrawn;
  if (!set) return { next, blocked: [] };

  const takes = waiting.filter((each) => each.sets.includes(set)).map(({ take }) => take);
  const keep = steps.keep_likeness({ film, set, count: takes.length, first: takes[0] });
  return {
    next,
    blocked: [
      ...fixStep(tileNotices.described_anew({ film, set })),
      step("reroll_takes", { takes: takes.slice(0, MAX_NAMED).map(({ label }) => label) }, keep),
    ],
  };
}
