import { RotateCw, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FailureCause } from "../../../../core/model/job.ts";
import { Button } from "../../parts/button.tsx";
import { DeleteTakeDialog } from "../../parts/delete_take_dialog.tsx";
import { LiveOrderDialog } from "../../parts/live_order_dialog.tsx";
import { counted, duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import type { BoardJob, QueueBoard, QueueHost } from "./board.ts";
import { clockTime, control, jobKind, JobLink, JobPicture } from "./job_parts.tsx";

const CAUSES: Readonly<Record<FailureCause, string>> = {
  rejected: "Rejected",
  render_error: "Render error",
  out_of_memory: "Out of memory",
  interrupted: "Interrupted",
  lost: "Lost by its host",
  stalled: "Stalled",
  no_output: "No output",
  disk_full: "Disk full",
  missing_input: "Missing input",
  internal: "Studio fault",
};

export function Hosts({ board: { hosts, running, paused } }: { board: QueueBoard }): VNode {
  const hasSetAside = hosts.some(({ health, trouble }) => trouble && health === "online");
  return (
    <section aria-label="Hosts">
      <header>
        <h2 class="caption grow">Hosts</h2>
        {hasSetAside && !paused && <Button look="quiet" onClick={() => control("resume")}>Try again</Button>}
        <a class="button quiet" href="/settings/hosts">{hosts.length === 0 ? "Add a host" : "Set up"}</a>
      </header>
      {hosts.length === 0 && <p class="dim">Nothing renders until there is a ComfyUI host, or rehearsal is on.</p>}
      <ul>
        {hosts.map((host) => {
          const rendering = running.filter((job) => job.host === host.name).map(({ label }) => label).join(", ");
          const { tone, word } = hostState(host, rendering);
          return (
            <li key={host.name}>
              <div class="row">
                <span class={`dot ${tone}`} />
                <span class="grow clip" title={host.name}>{host.name}</span>
                <span class="clip dim">{word}</span>
              </div>
              {host.trouble && <p class="dim">{host.trouble.text}</p>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function hostState({ health, trouble }: QueueHost, rendering: string): { tone: string; word: string } {
  if (health === "offline") return { tone: "bad", word: "Offline" };
  if (trouble) return { tone: "warn", word: "Set aside" };
  if (health === "checking") return { tone: "", word: "Checking" };
  return { tone: "good", word: rendering ? `Rendering ${rendering}` : "Ready" };
}

export function FailedJobs({ board: { failed, counts, retryable_ids } }: { board: QueueBoard }): VNode | null {
  const [deleting, setDeleting] = useState<BoardJob>();
  if (failed.length === 0) return null;
  return (
    <section aria-label="Failed">
      <header>
        <h2 class="caption grow">Failed · {counts.failed}</h2>
        {retryable_ids.length > 1 && <Button look="quiet" onClick={() => retry(retryable_ids)}>Retry all</Button>}
        {counts.failed > 1 && (
          <Button
            look="quiet"
            onClick={() => call("control_queue", { action: "dismiss", all: true })}
          >
            Dismiss all
          </Button>
        )}
      </header>
      <ul>
        {failed.map((job) => (
          <li key={job.id} class="failed-job">
            <div class="row">
              <JobLink job={job} />
              <span class="grow clip dim">{job.failure?.host}</span>
              {job.failure && <span class="badge bad">{CAUSES[job.failure.cause]}</span>}
            </div>
            <p class="dim">{job.failure?.message.text}</p>
            <div class="row">
              {job.retryable && <Button icon={RotateCw} onClick={() => retry([job.id])}>Retry</Button>}
              <Button look="quiet" onClick={() => control("dismiss", [job.id])}>Dismiss</Button>
              <span class="grow" />
              {job.kind === "take" && !job.picture && (
                <Button
                  look="quiet"
                  icon={Trash2}
                  title={`Delete the Take ${job.label}`}
                  onClick={() => setDeleting(job)}
                />
              )}
            </div>
          </li>
        ))}
      </ul>
      {counts.failed > failed.length && <p class="dim">And {counted(counts.failed - failed.length, "older one")}.</p>}
      {deleting && (
        <DeleteTakeDialog
          label={deleting.label}
          run={() => call("delete_failed_takes", { takes: [deleting.take!] })}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </section>
  );
}

function retry(job_ids: string[]): Promise<unknown> {
  return call("retry_takes", { job_ids });
}

export function RecentJobs({ board: { recent: jobs, cancelled_ids } }: { board: QueueBoard }): VNode {
  const [requeuing, setRequeuing] = useState<string[]>();
  return (
    <section aria-label="Recently finished">
      <header>
        <h2 class="caption grow">Recently finished</h2>
        <a class="button quiet" href="/dailies">Watch Dailies</a>
      </header>
      {cancelled_ids.length > 1 && (
        <p class="requeue">
          <Button icon={RotateCw} onClick={() => setRequeuing(cancelled_ids)}>
            Queue the {cancelled_ids.length} cancelled Jobs again…
          </Button>
        </p>
      )}
      {requeuing && (
        <LiveOrderDialog
          title="Queue them again"
          noun="Job"
          command="retry_takes"
          order={{ job_ids: requeuing }}
          onClose={() => setRequeuing(undefined)}
        />
      )}
      {jobs.length === 0 && <p class="dim">Nothing has been rendered yet.</p>}
      <ul>
        {jobs.map((job) => (
          <li key={job.id} class="row">
            <JobPicture job={job} />
            <span class="grow job-name">
              <JobLink job={job} />
              <span class="clip dim" title={ending(job)}>{ending(job)}</span>
            </span>
            {(job.failed_checks || job.post_error) && <span class="badge warn">Look at it</span>}
            {job.retryable && (
              <Button
                look="quiet"
                icon={RotateCw}
                title={`Queue ${job.label} again`}
                onClick={() => retry([job.id])}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function ending(job: BoardJob): string {
  const what = job.state === "cancelled" ? "Cancelled" : jobKind(job);
  const took = job.render_seconds === undefined ? "" : ` in ${duration(job.render_seconds)}`;
  return job.ended_at ? `${what}${took} · ${clockTime(new Date(job.ended_at))}` : what;
}
