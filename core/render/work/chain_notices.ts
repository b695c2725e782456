// Why a Take that continues another Shot is not being rendered.

import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Job } from "../../model/job.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";

const UNFIT = {
  ng: "is marked NG",
  failed: "has failed a check",
  purged: "has no video any more",
  rehearsal: "is a stand-in from rehearsal",
};

export const chainNotices = defineNotices({
  waits_to_continue: ({ from, job }: { from: Shot; job: Job }) => ({
    agent: `Waiting for ${job.id}, as it starts from the last frame of Shot ${from.label}.`,
    window: `Waiting for Shot ${from.label}, from whose last frame it starts.`,
  }),

  no_take_to_continue: ({ from }: { from: Shot }) => ({
    agent: `It starts from the last frame of Shot ${from.label}, which has no Take to play. Order one with queue_take.`,
    window: `It starts from the last frame of Shot ${from.label}, which has no Take to play.`,
    ...mendedBy(`Queue ${from.label}`, "queue_take", { shots: [from.label] }),
  }),

  base_unfit: ({ base, why }: { base: Take; why: keyof typeof UNFIT }) => ({
    agent: `It would start from ${base.label}, which ${
      UNFIT[why]
    }. Replace that with reroll_takes, or play another Take.`,
    window: `It would start from ${base.label}, which ${UNFIT[why]}. Re-roll that, or play another Take.`,
    fix: { tool: "reroll_takes", arguments: { takes: [base.label] } },
    remedy: { label: `Go to ${base.label}`, place: { screen: "dailies", take: base.label } },
  }),

  continued_shot_gone: () => ({
    agent: "The Shot that it continues has been deleted. Restore that, or use reroll_takes.",
    window: "The Shot that it continues has been deleted. Restore that, or re-roll this Take.",
  }),

  base_missing({ take, base }: { take: Take; base?: Take }) {
    const missing = `${take.label} starts from ${base?.label ?? "another Take"}, whose video is not in the Project.`;
    return {
      agent: `${missing} Rebuild that with retry_takes, or use reroll_takes with current inputs.`,
      window: `${missing} Rebuild that, or re-roll this Take.`,
    };
  },
});
