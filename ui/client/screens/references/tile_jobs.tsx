import { RotateCw, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../parts/button.tsx";
import { shareOfStage } from "../../parts/job_progress.ts";
import { counted } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import type { PageTile } from "./page_types.ts";

/** The pictures on their way to a Tile, or why the last one failed. */
export function TileJobs({ tile: { jobs, failure, failed_job } }: { tile: PageTile }): VNode | null {
  if (jobs.length > 0) {
    const [{ state, waiting, progress }] = jobs;
    const job_ids = jobs.map(({ id }) => id);
    const coming = `${state === "running" ? "Making" : "Queued:"} ${counted(jobs.length, "picture")}`;
    return (
      <div class="tile-jobs">
        <a class="grow" href="/queue">{coming} {waiting && <span class="dim">{waiting.text}</span>}</a>
        <Button
          look="quiet"
          icon={X}
          title="Cancel"
          onClick={() => call("control_queue", { action: "cancel", job_ids })}
        />
        <progress class="meter" aria-label={coming} value={shareOfStage(progress)} />
      </div>
    );
  }
  if (!failed_job) return null;
  const job_ids = [failed_job];
  return (
    <div class="tile-jobs">
      <span class="grow">
        <span class="badge bad">Failed</span> {failure?.text}
      </span>
      <Button look="quiet" icon={RotateCw} title="Retry" onClick={() => call("retry_takes", { job_ids })} />
      <Button
        look="quiet"
        icon={X}
        title="Dismiss"
        onClick={() => call("control_queue", { action: "dismiss", job_ids })}
      />
    </div>
  );
}
