import type { ShotList } from "../coverage/shot_list.ts";
import { chooseCuts } from "./choose_cuts.ts";
import type { ClipPrices } from "./clip_prices.ts";
import { eyelinesOf } from "./eyelines.ts";
import { fitClips } from "./fit_clips.ts";
import { frameRuns, openingsOf } from "./frame_runs.ts";
import { stretches } from "./stretches.ts";
import type { Moment, Staging } from "./staging.ts";

/** Whether short runs will find others to share a clip with is only known afterwards, so each of these is tried. */
const HOPES = [0.9, 0.3];

/** Plans the Cut of the moments that are `open`, and just the Shots that it plays. */
export function leanCoverage(staging: Staging, isOpen: (moment: Moment) => boolean, prices: ClipPrices): ShotList {
  const open = stretches(staging.moments, isOpen);
  const openings = openingsOf(staging);
  const framing = {
    staging,
    eyelines: eyelinesOf(staging.moments),
    canContinue: prices.model.anchors.includes("start"),
  };
  const plans = HOPES.map((hope) => {
    const runs = open.flatMap((moments) => frameRuns(chooseCuts(moments, { prices, openings, hope }), framing));
    const { list, price } = fitClips(runs, staging.moments, prices);
    return { list, cost: runs.reduce((sum, { flaws }) => sum + flaws, price) };
  });
  return plans.reduce((best, plan) => plan.cost < best.cost ? plan : best).list;
}
