import { coverageCost, type CoverageCostOptions } from "../film/profiles/coverage_cost.ts";
import type { Shot } from "../model/shot.ts";
import { HOUR } from "../render/night/budget.ts";
import { computedLength } from "../render/queue/rules/estimates.ts";
import type { Context } from "./command.ts";

/** What some Takes will cost, said before it is spent. */
export interface Price {
  /** Times the floor: the cost of their Lines' running time in the model's cheapest clips, with every frame played. */
  ratio: number;
  /** On the hosts in use, working together. Absent until one of them has been timed. */
  hours?: number;
}

/** Of one Take of each of these Shots. Nothing, for Shots that take no time. */
export function priceOf(context: Context, shots: readonly Shot[], options?: CoverageCostOptions): Price | undefined {
  const { costs, floor } = coverageCost(context.film, context.studio.catalogue, shots, options);
  if (floor === 0) return undefined;
  const ratio = costs.reduce((sum, cost) => sum + cost, 0) / floor;
  const hours = hoursFor(context, costs);
  return { ratio: Number(ratio.toFixed(2)), ...(hours !== undefined && { hours: Number(hours.toPrecision(3)) }) };
}

/** A host that has not been timed is taken to be like the first that has. */
function hoursFor({ film, queue }: Context, costs: readonly number[]): number | undefined {
  if (film.timings.size === 0) return undefined;
  const { hosts } = queue.moment();
  const inUse = hosts.filter((host) => !host.rehearsal || hosts.every(({ rehearsal }) => rehearsal));
  const alike = [...Map.groupBy(costs, (cost) => cost)];
  const alone = inUse.map(({ name }) =>
    alike.reduce((sum, [cost, { length }]) => sum + length * (computedLength(film.timings, name, cost) ?? 0), 0)
  );
  const known = alone.find((milliseconds) => milliseconds > 0);
  if (known === undefined) return undefined;
  const speed = inUse.slice(0, costs.length).reduce(
    (sum, { jobsAtOnce }, at) => sum + jobsAtOnce / (alone[at] || known),
    0,
  );
  return 1 / speed / HOUR;
}
