import type { Notice } from "../../../notices/notice.ts";
import { lastNight, unreachedShots } from "../../render/night/night.ts";
import type { Context } from "../command.ts";
import { nightNeeds, tallyOf } from "../rendering/get_night_report.ts";
import { reportNotices } from "../rendering/report_notices.ts";
import { MAX_IN_BULK, type NextStep, step } from "./next_step.ts";
import { queueNews } from "./queue_step_notices.ts";

export interface NightSteps {
  /** The morning report in brief, while the night goes on, is recent or has left something to decide. */
  readonly summary?: Notice;
  readonly blocked: NextStep[];
}

const NEWS_FOR = 24 * 3_600_000;

export function nightSteps(context: Context): NightSteps {
  const night = lastNight(context.film);
  if (!night) return { blocked: [] };
  const tally = tallyOf(context, night, nightNeeds(context, night));
  const unreached = unreachedShots(context.film);
  const others = tally.needing_person - unreached.length;
  const isNews = night.shifts.some(({ ended_at }) => !ended_at || Date.now() - Date.parse(ended_at) < NEWS_FOR);
  const order = { shots: unreached.slice(0, MAX_IN_BULK).map(({ label }) => label), only_missing: true };
  return {
    summary: isNews || tally.needing_person > 0 ? reportNotices.night_summary({ ...tally, notRun: [] }) : undefined,
    blocked: [
      ...others > 0 ? [step("get_night_report", {}, queueNews.night_needs(others))] : [],
      ...unreached.length > 0 ? [step("queue_take", order, queueNews.night_unreached(unreached.length))] : [],
    ],
  };
}
