import type { VNode } from "preact";
import type { PackageView } from "../../../../core/commands/cut/export_edit_package.ts";
import type { JobView } from "../../../../core/commands/rendering/job_view.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { CopyButton } from "../../parts/copy_button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { shareOfStage } from "../../parts/job_progress.ts";
import { plainWords } from "../../parts/plain_words.ts";
import { counted, duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import type { StartedExport } from "./export_dialog.tsx";

const GAP_REASONS = { no_shot: "no Shot covers it", no_take: "no Take", not_in_take: "Lines newer than its Take" };

/** An export under way, then what it made. */
export function ExportOutcome(
  { started: { job: id, made }, job, onClose }: { started: StartedExport; job?: JobView; onClose: () => void },
): VNode {
  const name = "folder" in made ? "Edit package" : "Animatic";
  if (job?.state === "finished") {
    return (
      <Dialog key="ready" title={`The ${name} is ready`} onClose={onClose}>
        <Path path={"folder" in made ? made.folder : made.path} />
        <p class="dim">
          {duration(made.seconds)} at {made.width} × {made.height}, with{" "}
          {"folder" in made ? counted(made.takes, "Take") : counted(made.gaps, "gap")}.
        </p>
        {"folder" in made && <PackageNotes made={made} onLeave={onClose} />}
      </Dialog>
    );
  }
  if (job?.state === "failed" || job?.state === "cancelled") {
    return (
      <Dialog title={`The ${name} was not made`} onClose={onClose}>
        <p role="alert">{plainWords(job.failure?.message ?? "The export was cancelled.")}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={`Making the ${name}`} onClose={onClose}>
      <progress class="export-progress" aria-label="Export" value={shareOfStage(job?.progress)} />
      <div class="row">
        <span class="dim grow">You can close this and carry on working.</span>
        <Button look="danger" onClick={() => call("control_queue", { action: "cancel", job_ids: [id] })}>
          Cancel export
        </Button>
      </div>
    </Dialog>
  );
}

function Path({ path }: { path: string }): VNode {
  return (
    <div class="row export-path">
      <code class="mono grow">{path}</code>
      <CopyButton look="quiet" title="Copy the path" text={path} />
    </div>
  );
}

function PackageNotes({ made, onLeave }: { made: PackageView; onLeave: () => void }): VNode {
  const { gaps, more_gaps = 0, warnings } = made;
  return (
    <div class="stack export-notes">
      {warnings.map((warning) => <p key={warning} class="export-warning">{plainWords(warning)}</p>)}
      {gaps.length > 0 && (
        <section>
          <h3 class="caption">{counted(gaps.length + more_gaps, "gap")}, held by stand-ins</h3>
          <ul class="export-gaps scroll">
            {gaps.map(({ timecode, scene, shot, reason, seconds }) => (
              <li key={timecode}>
                <a class="row" href={addressOf.cut(scene)} onClick={onLeave}>
                  <span class="mono dim">{timecode}</span>
                  <b>{shot ?? `Scene ${scene}`}</b>
                  <span class="grow">{GAP_REASONS[reason]}</span>
                  <span class="dim">{duration(seconds)}</span>
                </a>
              </li>
            ))}
            {more_gaps > 0 && <li class="dim">The manifest lists {more_gaps} more.</li>}
          </ul>
        </section>
      )}
      <section>
        <h3 class="caption">In DaVinci Resolve</h3>
        <ol class="export-steps">{made.menu_steps.map((step) => <li key={step}>{step}</li>)}</ol>
      </section>
      <details>
        <summary class="dim">The same steps for Resolve's scripting console</summary>
        <ol class="export-steps">{made.import_steps.map((step) => <li key={step}>{step}</li>)}</ol>
      </details>
    </div>
  );
}
