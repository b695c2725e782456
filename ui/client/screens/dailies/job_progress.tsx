import type { VNode } from "preact";
import type { JobView } from "../../../../core/commands/rendering/job_view.ts";
import { shareOfStage } from "../../parts/job_progress.ts";

export function jobState({ state, held, kind }: JobView): string {
  if (kind === "post_steps") return "Making its proxy";
  if (held) return "Held";
  return state === "queued" ? "Queued" : "Rendering";
}

export function JobProgress({ job }: { job: JobView }): VNode {
  return <progress class="meter" aria-label={jobState(job)} value={shareOfStage(job.progress)} />;
}
