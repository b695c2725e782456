import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { isStale, staleReasons, takesStaleFrom } from "../../film/takes/stale.ts";
import { isInPlay } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import { startShift } from "../../render/night/shifts.ts";
import { refused as refusedOrder, type TakePlan } from "../../render/orders/new_take.ts";
import { orderWarnings } from "../../render/orders/order_notices.ts";
import { prepareTakes } from "../../render/orders/place_takes.ts";
import { effectOnCut, futileReroll, planReroll } from "../../render/orders/reroll.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument } from "../arguments.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { fitting } from "../paging.ts";
import { needsTakes } from "../prerequisites.ts";
import { findOwnedSets } from "../references/find_set.ts";
import { requireOneOf } from "../require_one_of.ts";
import { chosenTakes, orderingOf } from "./chosen_takes.ts";
import { blindSpots, briefNightArguments, nightOrder, requireRoom } from "./night_order.ts";
import { orderNotices } from "./order_notices.ts";
import { allRefused, type QueuedView, queuedView, type RefusedTake, refusedTake } from "./queued_view.ts";
import { sharedWarnings } from "./shared_warnings.ts";

export interface RerollView extends QueuedView<RefusedTake> {
  /** What each new Take replaces, and why. A dry run draws no new seeds. */
  plan: { take: string; new_take: string; seed?: number; stale?: Notice[] }[];
  /** The Takes that the Cut plays until the new ones are rendered. */
  leaving_cut?: string[];
  warnings?: Notice[];
}

const input = z.strictObject({
  takes: idsArgument.optional(),
  scene: idArgument.optional(),
  reference_set: idArgument.optional().describe("Or its owner"),
  seed: z.enum(["new", "same"]).optional(),
  inputs: z.enum(["current", "original"]).optional(),
  profile: idArgument.optional(),
  allow_unlocked: z.boolean().optional(),
  ...briefNightArguments,
  dry_run: dryRunArgument,
  request_key: requestKeyArgument,
});
type Args = z.output<typeof input>;

export const rerollTakes = defineCommand({
  name: "reroll_takes",
  title: "Re-roll Takes",
  description: "Queue a new Take for each of takes, or for every stale Take of a scene or reference_set (not NG, not " +
    "yet re-rolled). Default: new seed, current inputs. A stale Take's waiting Job is cancelled.",
  input,
  hints: { ...CHANGES, openWorldHint: true },
  unavailable: needsTakes,
  async run(args, context): Promise<RerollView> {
    const { film, signal, budget } = context;
    const ordering = orderingOf(context);
    const { realHost } = ordering;
    const { dry_run: dryRun } = args;
    if (args.inputs === "original" && args.profile !== undefined) {
      throw new StudioError("invalid_input", orderNotices.original_with_profile());
    }
    const night = nightOrder(args);
    const orders = takesToReroll(film, args, realHost).map((take) => {
      const futile = args.takes ? undefined : futileReroll(film, take);
      const wishes = {
        seed: args.seed,
        inputs: args.inputs,
        profile: args.profile,
        allowUnlocked: args.allow_unlocked,
      };
      return { take, ...futile ? refusedOrder(futile) : planReroll(ordering, take, wishes) };
    });
    const plans = orders.flatMap(({ plans }) => plans);
    const refused = orders.flatMap(({ take, refusals }) =>
      refusals.length > 0 ? [refusedTake(take.label, refusals)] : []
    );
    if (plans.length === 0 && refused.length > 0 && !dryRun) throw allRefused("re-rolled", refused);
    if (night) requireRoom(night, plans.map(({ frozen }) => frozen.shot));

    const warned = orders.flatMap(({ plans, warnings }) =>
      plans.map(({ frozen }) => ({ shot: frozen.shot.label, warnings }))
    );
    const isStillDue = ({ rerollOf }: TakePlan): boolean =>
      args.takes !== undefined || isInPlay(film, film.takes.require(rerollOf!));
    const place = await prepareTakes(ordering, plans, { signal, dryRun, isStillDue });
    return context.record((tx) => {
      const made = place(tx);
      if (night && made.length > 0) startShift(tx, made.map(({ take }) => take), night);
      const plan = made.map(({ take }) => {
        const old = film.takes.require(take.reroll_of!);
        const stale = staleReasons(film, old, { realHost }).map((reason) => reason.message);
        const seed = dryRun && args.seed !== "same" ? undefined : take.seed;
        return { take: old.label, new_take: take.label, seed, ...(stale.length > 0 && { stale }) };
      });
      const { displaced, warnings: ofCut } = effectOnCut(film, made.map(({ take }) => take));
      const ofNight = night && made.length > 0 ? blindSpots(context) : [];
      const warnings = [...ofCut, ...ofNight, ...sharedWarnings(warned).map((each) => orderWarnings.of_shots(each))];
      const view = {
        ...queuedView(context, made.map(({ job }) => film.jobs.require(job.id)), refused, { dryRun }),
        ...(displaced.length > 0 && { leaving_cut: fitting(displaced.map(({ label }) => label), budget * 0.03) }),
        ...(warnings.length > 0 && { warnings: fitting(warnings, budget * 0.08) }),
        ...(orders.length === 0 && { note: orderNotices.none_stale() }),
      };
      return { ...view, plan: fitting(plan, budget - JSON.stringify(view).length - 500) };
    });
  },
});

function takesToReroll(film: Film, args: Args, realHost: boolean): Take[] {
  requireOneOf({ takes: args.takes, scene: args.scene, reference_set: args.reference_set });
  const isDue = (take: Take): boolean => isInPlay(film, take);
  if (args.reference_set === undefined) {
    return chosenTakes(film, args, (take) => isDue(take) && isStale(film, take, { realHost }));
  }
  const sets = findOwnedSets(film, { owner: args.reference_set });
  return takesStaleFrom(film, sets.map((set) => set.id)).filter(isDue);
}
