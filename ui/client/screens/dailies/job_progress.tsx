import type { VNode } from "preact";
import type { JobView } from "../../../../core/commands/rendering/job_view.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { shareOfStage } from "../../parts/job_progress.ts";

export function jobState({ state, held, kind }: Shown<JobView>): string {
  if (kind === "post_steps") return "Making its proxy";
  if (held) return "Held";
  return state === "queued" ? "Queued" : "Rendering";
}

export function JobProgress({ job }: { job: Shown<JobView> }): VNode {
  return <progress class="meter" aria-label={jobState(job)} value={shareOfStage(job.progress)} />;
}
