import { FolderOpen, Play } from "lucide-preact";
import type { VNode } from "preact";
import type { ReportView } from "../../../../core/commands/cut/past_exports.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { CopyButton } from "../../parts/copy_button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { shareOfStage } from "../../parts/job_progress.ts";
import { Notices } from "../../parts/notices.tsx";
import { counted, duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { type ExportRow, KIND_NAMES } from "./use_exports.ts";

const GAP_REASONS = { no_shot: "no Shot covers it", no_take: "no Take", not_in_take: "Lines newer than its Take" };

/** An export under way, then what it made. */
export function ExportOutcome({ row, onClose }: { row: ExportRow; onClose: () => void }): VNode {
  const report = useQuery("get_export_report", { name: row.name }, { tables: [] }).data?.report;
  const name = KIND_NAMES[row.kind];
  switch (row.state) {
    case "running":
      return (
        <Dialog title={`Making the ${name}`} onClose={onClose}>
          <progress class="export-progress" aria-label="Export" value={shareOfStage(row.progress)} />
          <div class="row">
            <span class="dim grow">You can close this and carry on working.</span>
            <Button look="danger" onClick={() => call("control_queue", { action: "cancel", job_ids: [row.job_id!] })}>
              Cancel export
            </Button>
          </div>
          <Notices warnings={report?.warnings} onFixed={onClose} />
        </Dialog>
      );
    case "failed":
    case "cancelled":
      return (
        <Dialog title={`The ${name} was not made`} onClose={onClose}>
          <div role="alert">
            {row.failure ? <Notices refusals={[row.failure]} onFixed={onClose} /> : "The export was cancelled."}
          </div>
        </Dialog>
      );
    case "gone":
      return (
        <Dialog title={`The ${name} has been moved or deleted`} onClose={onClose}>
          <Path path={row.path} />
        </Dialog>
      );
    case "ready":
      return (
        <Dialog key="ready" title={`The ${name} is ready`} onClose={onClose}>
          <Path path={row.path} />
          <div class="row">
            <p class="dim grow">
              {report &&
                `${duration(report.seconds)} at ${report.width} × ${report.height}, with ${
                  counted(report.takes, "Take")
                }.`}
            </p>
            <OpenExport row={row} />
          </div>
          {report && <Report report={report} onLeave={onClose} />}
        </Dialog>
      );
  }
}

export function OpenExport({ row: { name, kind } }: { row: ExportRow }): VNode {
  return (
    <Button
      icon={kind === "movie" ? Play : FolderOpen}
      title="On the machine where Second Unit runs"
      onClick={() => call("open_export", { name })}
    >
      Open
    </Button>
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

function Report({ report, onLeave }: { report: Shown<ReportView>; onLeave: () => void }): VNode {
  const { gaps, gap_count, warnings, menu_steps, import_steps } = report;
  return (
    <div class="stack export-notes">
      <Notices warnings={warnings} onFixed={onLeave} />
      {gaps.length > 0 && (
        <section>
          <h3 class="caption">{counted(gap_count, "gap")}, held by stand-ins</h3>
          <ul class="export-gaps scroll">
            {gaps.map(({ timecode, scene, shot, reason, seconds, line_ids: [line] }) => (
              <li key={timecode}>
                <a class="row" href={`${addressOf.cut(scene)}?line=${line}`} onClick={onLeave}>
                  <span class="mono dim">{timecode}</span>
                  <b>{shot ?? `Scene ${scene}`}</b>
                  <span class="grow">{GAP_REASONS[reason]}</span>
                  <span class="dim">{duration(seconds)}</span>
                </a>
              </li>
            ))}
            {gap_count > gaps.length && <li class="dim">And {gap_count - gaps.length} more.</li>}
          </ul>
        </section>
      )}
      {menu_steps.length > 0 && (
        <>
          <section>
            <h3 class="caption">In DaVinci Resolve</h3>
            <ol class="export-steps">{menu_steps.map((step) => <li key={step}>{step}</li>)}</ol>
          </section>
          <details>
            <summary class="dim">The same steps as scripting calls</summary>
            <ol class="export-steps">{import_steps.map((step) => <li key={step}>{step}</li>)}</ol>
          </details>
        </>
      )}
    </div>
  );
}
