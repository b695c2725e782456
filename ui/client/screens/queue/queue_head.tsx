import { Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../parts/button.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { activityOf, shareOfStage } from "../../parts/job_progress.ts";
import { counted, duration } from "../../parts/wording.ts";
import type { BoardJob, QueueBoard } from "./board.ts";
import { CancelButton, clockTime, control, jobKind, JobLink, JobPicture } from "./job_parts.tsx";

export function QueueHead({ board }: { board: QueueBoard }): VNode {
  const { paused, pause_reason, finals_held } = board;
  return (
    <>
      <header class="queue-head">
        <div class="grow">
          <h1>Render queue</h1>
          <p class="dim">{outlook(board)}</p>
        </div>
        <Toggle
          label="Hold finals"
          on={finals_held}
          onChange={(on) => control(on ? "hold_finals" : "release_finals")}
        />
        <Button
          icon={paused ? Play : Pause}
          look={paused ? "primary" : undefined}
          title={paused ? undefined : "What is rendering now will finish"}
          onClick={() => control(paused ? "resume" : "pause")}
        >
          {paused ? "Resume" : "Pause"}
        </Button>
      </header>
      {paused && <p class="queue-paused" role="status">{pause_reason?.text} Nothing new starts until you resume.</p>}
    </>
  );
}

function outlook({ counts: { running, queued }, estimated_seconds: seconds, paused }: QueueBoard): string {
  if (running + queued === 0) return "Idle";
  const size = counted(running + queued, "Job");
  if (!seconds) return size;
  const work = `${size} · about ${duration(seconds)} of rendering`;
  return paused ? work : `${work} · done around ${clockTime(new Date(Date.now() + seconds * 1000))}`;
}

export function RunningJobs({ jobs }: { jobs: readonly BoardJob[] }): VNode | null {
  if (jobs.length === 0) return null;
  return (
    <ul class="running-jobs" aria-label="Running">
      {jobs.map((job) => (
        <li key={job.id}>
          <JobPicture job={job} />
          <div class="grow">
            <div class="row">
              <JobLink job={job} />
              <span class="grow clip dim">
                {[jobKind(job), job.host && `on ${job.host}`].filter(Boolean).join(" ")}
              </span>
              {Boolean(job.ready_in_seconds) && <span>{duration(job.ready_in_seconds!)} left</span>}
            </div>
            <progress class="meter" aria-label={`Progress of ${job.label}`} value={shareDone(job)} />
            <p class="dim">{activity(job)}</p>
          </div>
          {!job.result && (
            <CancelButton
              what={job.label}
              consequence="The work done on it so far is lost."
              run={() => control("cancel", [job.id])}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** By the clock where there is an estimate, since steps start again from nothing at each stage of a render. */
function shareDone({ result, started_at, ready_in_seconds, progress }: BoardJob): number {
  if (result) return 1;
  if (!started_at || ready_in_seconds === undefined) return shareOfStage(progress);
  const spent = Math.max(1, (Date.now() - Date.parse(started_at)) / 1000);
  return spent / (spent + ready_in_seconds);
}

function activity({ waiting, result, progress }: BoardJob): string {
  if (waiting) return waiting.text;
  if (result) return "Rendered. Making its proxy and checking it";
  return activityOf(progress);
}
