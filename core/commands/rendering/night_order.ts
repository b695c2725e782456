import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import type { Budget, NightShift } from "../../model/night_shift.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { canExamine } from "../../render/checks/run_checks.ts";
import type { Context } from "../command.ts";
import { orderNotices } from "./order_notices.ts";

/** The arguments that make an order a Night shift. */
export const briefNightArguments = {
  until_good: z.int().min(1).max(10).optional(),
  max_renders: z.int().min(1).optional(),
  max_hours: z.number().positive().optional(),
};

/** The same, explained. The tool list has room for that once. */
export const nightArguments = {
  until_good: briefNightArguments.until_good.describe(
    "Retake until a Take passes its checks; the most Takes of a Shot",
  ),
  max_renders: briefNightArguments.max_renders.describe("Budget for until_good"),
  max_hours: briefNightArguments.max_hours.describe("The same, in GPU hours"),
};

type NightOrder = Budget & Pick<NightShift, "until_good">;

/** The shift that these arguments ask for, if any. */
export function nightOrder(args: Partial<NightOrder> & { count?: number }): NightOrder | undefined {
  const { until_good, max_renders, max_hours, count = 1 } = args;
  if (until_good === undefined) {
    if ((max_renders ?? max_hours) === undefined) return undefined;
    throw new StudioError("invalid_input", orderNotices.budget_without_retakes());
  }
  if (count > 1) throw new StudioError("invalid_input", orderNotices.count_with_retakes());
  return { until_good, max_renders, max_hours };
}

/** Said before the night, since the morning is too late. Stand-ins are not checked by the models in any case. */
export function blindSpots({ studio }: Context): Notice[] {
  const blind = (["speech", "faces"] as const).filter((aspect) => !canExamine(studio.app.models, aspect));
  return studio.hasRealHost && blind.length > 0 ? [orderNotices.night_unchecked(blind)] : [];
}

/** `ordered` has a Shot for each first Take. */
export function requireRoom({ max_renders: renders = Infinity }: Budget, ordered: readonly Shot[]): void {
  const shots = ordered.length;
  if (new Set(ordered).size < shots) throw new StudioError("invalid_input", orderNotices.shot_twice_with_retakes());
  if (shots > renders) throw new StudioError("refused", orderNotices.budget_too_small({ shots, renders }));
}
