import { defineNotices } from "../../../notices/notice.ts";
import { counted } from "../../film/wording.ts";
import type { Aspect } from "../../model/finding.ts";
import { HOUR } from "../../render/night/budget.ts";
import { readableDuration } from "./queue_forecast.ts";

/** A night in figures. Each of its `shots` is in one of the four counts that follow. */
export interface Tally {
  shots: number;
  /** They have a Take that failed no check. */
  good: number;
  /** Someone has chosen, replaced or purged their Takes. */
  settled_by_hand: number;
  needing_person: number;
  under_way: number;
  /** Those that went wrong on a host count too. */
  renders: number;
  retakes: number;
  gpu_hours: number;
}

export const reportNotices = defineNotices({
  no_night: () => ({
    agent: "No Shots have been ordered with until_good. See queue_take.",
    window: "No Shots have been ordered to be shot until they are good.",
  }),
  night_summary: (night: Tally & { notRun: readonly Aspect[] }) => {
    const { shots, good, needing_person: needing, under_way, renders, retakes, gpu_hours, notRun } = night;
    const settled = night.settled_by_hand;
    const sentences = [
      `${good} of ${counted(shots, "Shot")} ${good === 1 ? "has" : "have"} a good Take, after ${
        counted(renders, "render")
      } ` +
      `(${counted(retakes, "retake")}) and ${readableDuration(gpu_hours * HOUR)} of rendering.`,
      settled > 0 && `${settled} ${settled === 1 ? "was" : "were"} settled by hand.`,
      under_way > 0 && `${under_way} ${under_way === 1 ? "is" : "are"} under way.`,
      needing > 0 && `${needing} ${needing === 1 ? "needs" : "need"} a decision.`,
      notRun.length > 0 && `Not checked: ${notRun.join(" and ")}.`,
    ];
    return { both: sentences.filter(Boolean).join(" ") };
  },
});
