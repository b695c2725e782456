import type { VNode } from "preact";
import type { JobView } from "../../../../core/commands/rendering/job_view.ts";

export function jobState({ state, held, kind }: JobView): string {
  if (kind === "post_steps") return "Making its proxy";
  if (held) return "Held";
  return state === "queued" ? "Queued" : "Rendering";
}

export function JobProgress({ job }: { job: JobView }): VNode {
  const { step = 0, steps = 1 } = job.progress ?? {};
  return <progress class="meter" aria-label={jobState(job)} value={step} max={steps} />;
}
