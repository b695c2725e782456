import type { nightNews } from "../../../../core/commands/call_sheet/night_steps.ts";
import type { queueNews } from "../../../../core/commands/call_sheet/queue_step_notices.ts";
import type { advice, steps } from "../../../../core/commands/call_sheet/step_notices.ts";

import type { checkNotices } from "../../../../core/film/checks/check_notices.ts";

type StepCode = keyof (typeof steps & typeof advice & typeof queueNews & typeof nightNews & typeof checkNotices);

/** The button that sends a step's call. */
export interface StepButton {
  label: string;
  /** The call uses a GPU to make these, so it is tried dry and confirmed first. */
  spendsOn?: string;
}

/** By the code of the step's reason. A step that has none is a matter of looking, or is done where its link leads. */
export const STEP_BUTTONS: Readonly<Record<string, StepButton | undefined>> = {
  uncovered_scenes: { label: "Plan the coverage" },
  empty_sets: { label: "Generate the pictures", spendsOn: "picture" },
  unlocked_sets: { label: "Lock the references" },
  redraw_keyframe: { label: "Make the Keyframe again", spendsOn: "picture" },
  missing_takes: { label: "Render the Takes", spendsOn: "draft Take" },
  night_unreached: { label: "Render them", spendsOn: "draft Take" },
  stale_takes: { label: "Re-roll stale Takes", spendsOn: "new Take" },
  lost_takes: { label: "Render them again", spendsOn: "render" },
  lost_for_good: { label: "Mark them NG" },
  approved_drafts: { label: "Promote to finals", spendsOn: "final" },
  takes_unchecked: { label: "Check them" },
  ready_to_export: { label: "Export for Resolve" },
  jobs_failed: { label: "Try them again", spendsOn: "Job" },
  jobs_failed_again: { label: "Try them again", spendsOn: "Job" },
  jobs_paused: { label: "Resume the queue" },
  jobs_for_other_venue: { label: "Cancel those Jobs" },
  jobs_unwanted: { label: "Cancel those Jobs" },
  jobs_gone_stale: { label: "Re-roll them", spendsOn: "new Take" },
} satisfies { [Code in StepCode]?: StepButton };
