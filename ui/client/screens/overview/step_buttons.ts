import type { NextStep } from "../../../../core/commands/call_sheet/next_step.ts";
import type { queueNews } from "../../../../core/commands/call_sheet/queue_step_notices.ts";
import type { advice, steps } from "../../../../core/commands/call_sheet/step_notices.ts";
import type { checkNotices } from "../../../../core/film/checks/check_notices.ts";
import type { Shown } from "../../../../notices/worded.ts";

type StepCode = keyof (typeof steps & typeof advice & typeof queueNews & typeof checkNotices);

/** The button that sends a step's call. */
export interface StepButton {
  label: string;
  /** The call uses a GPU to make these, so it is tried dry and confirmed first. */
  spendsOn?: string;
}

type Buttons = Readonly<Record<string, StepButton | undefined>>;

/** A step with no button is a matter of looking, or is done by its notice's own fix or where its link leads. */
export function buttonFor({ why: { code, remedy }, tool, needs }: Shown<NextStep>): StepButton | undefined {
  return BY_REASON[code] ?? (needs || (remedy && "call" in remedy) ? undefined : BY_COMMAND[tool]);
}

/** Whatever the reason for them, so that no step on the way to a package is left without a button. */
const BY_COMMAND: Buttons = {
  plan_coverage: { label: "Plan the coverage" },
  generate_tile: { label: "Generate the pictures", spendsOn: "picture" },
  lock_reference_set: { label: "Lock the references" },
  generate_keyframe: { label: "Generate the Keyframes", spendsOn: "Keyframe" },
  queue_take: { label: "Render the Takes", spendsOn: "draft Take" },
  reroll_takes: { label: "Re-roll", spendsOn: "new Take" },
  export_edit_package: { label: "Export for Resolve" },
};

const BY_REASON: Buttons = {
  long_shots: { label: "Split them" },
  script_descriptions: { label: "Use its words" },
  redraw_keyframe: { label: "Make the Keyframe again", spendsOn: "Keyframe" },
  redraw_keyframes: { label: "Make them again", spendsOn: "Keyframe" },
  night_unreached: { label: "Render them", spendsOn: "draft Take" },
  stale_takes: { label: "Re-roll stale Takes", spendsOn: "new Take" },
  lost_takes: { label: "Render them again", spendsOn: "render" },
  lost_for_good: { label: "Mark them NG" },
  approved_drafts: { label: "Promote to finals", spendsOn: "final" },
  takes_unchecked: { label: "Check them" },
  jobs_failed: { label: "Try them again", spendsOn: "Job" },
  jobs_failed_again: { label: "Try them again", spendsOn: "Job" },
  jobs_paused: { label: "Resume the queue" },
  jobs_for_other_venue: { label: "Cancel those Jobs" },
  jobs_unwanted: { label: "Cancel those Jobs" },
  jobs_gone_stale: { label: "Re-roll them", spendsOn: "new Take" },
} satisfies { [Code in StepCode]?: StepButton };
