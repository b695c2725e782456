import { z } from "zod";
import { GO_TO_MODELS } from "../../../media/local/model_notices.ts";
import { defineNotices, type Notice } from "../../../notices/notice.ts";
import { counted } from "../../film/wording.ts";
import type { Aspect } from "../../model/finding.ts";
import type { Budget, NightShift } from "../../model/night_shift.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { canExamine } from "../../render/checks/run_checks.ts";
import type { Context } from "../command.ts";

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

const notices = defineNotices({
  budget_without_retakes: () => ({
    agent: "max_renders and max_hours are the budget of until_good. Give that too; 1 orders no retakes.",
    window: "A budget is for an order that retakes its Shots.",
  }),
  count_with_retakes: () => ({
    agent: "until_good renders one Take of a Shot at a time, so leave out count.",
    window: "An order that retakes its Shots makes one Take of each at a time.",
  }),
  shot_twice_with_retakes: () => ({
    agent: "until_good renders one Take of a Shot at a time, so give takes, with one of each Shot.",
    window: "An order that retakes its Shots makes one Take of each at a time.",
  }),
  night_unchecked: (aspects: readonly Aspect[]) => {
    const said = `The local models are not installed, so faults in ${aspects.join(" and ")} will cause no retakes.`;
    return {
      agent: `${said} The filmmaker can install them in Settings, or with "second-unit models install".`,
      window: said,
      remedy: GO_TO_MODELS,
    };
  },
  budget_too_small: ({ shots, renders }: { shots: number; renders: number }) => {
    const said = `A budget of ${counted(renders, "render")} cannot give ${shots} Shots a first Take.`;
    return {
      agent: `${said} Raise max_renders, or name fewer Shots.`,
      window: `${said} Raise it, or choose fewer Shots.`,
    };
  },
});

/** The shift that these arguments ask for, if any. */
export function nightOrder(args: Partial<NightOrder> & { count?: number }): NightOrder | undefined {
  const { until_good, max_renders, max_hours, count = 1 } = args;
  if (until_good === undefined) {
    if ((max_renders ?? max_hours) === undefined) return undefined;
    throw new StudioError("invalid_input", notices.budget_without_retakes());
  }
  if (count > 1) throw new StudioError("invalid_input", notices.count_with_retakes());
  return { until_good, max_renders, max_hours };
}

/** Said before the night, since the morning is too late. Stand-ins are not checked by the models in any case. */
export function blindSpots({ studio }: Context): Notice[] {
  const blind = (["speech", "faces"] as const).filter((aspect) => !canExamine(studio.app.models, aspect));
  return studio.hasRealHost && blind.length > 0 ? [notices.night_unchecked(blind)] : [];
}

/** `ordered` has a Shot for each first Take. */
export function requireRoom({ max_renders: renders = Infinity }: Budget, ordered: readonly Shot[]): void {
  const shots = ordered.length;
  if (new Set(ordered).size < shots) throw new StudioError("invalid_input", notices.shot_twice_with_retakes());
  if (shots > renders) throw new StudioError("refused", notices.budget_too_small({ shots, renders }));
}
