import { Film, FolderOutput } from "lucide-preact";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { shareOfStage } from "../../parts/job_progress.ts";
import type { Player } from "../../player/player.ts";
import { onNews } from "../../studio/news.ts";
import { useQuery } from "../../studio/use_query.ts";
import { ExportDialog, type ExportKind, type StartedExport } from "./export_dialog.tsx";
import { ExportOutcome } from "./export_outcome.tsx";

/** An export is a Job, so it goes on while other screens are shown. This is how the Cut finds it again. */
const started = signal<StartedExport | undefined>(undefined);
onNews(({ type }) => type === "project" && (started.value = undefined));

export function Exports({ scene, player }: { scene: string; player: Player }): VNode {
  const [dialog, setDialog] = useState<ExportKind | "outcome">();
  const running = started.value;
  const { data } = useQuery("get_queue", running ? { job_ids: [running.job] } : null, {
    tables: ["jobs"],
    also: ["queue"],
  });
  const job = data?.jobs.at(0);
  const isOver = job !== undefined && job.state !== "running" && job.state !== "queued";

  function open(kind: ExportKind | "outcome"): void {
    player.pause();
    setDialog(kind);
  }
  function closeOutcome(): void {
    if (isOver) started.value = undefined;
    setDialog(undefined);
  }
  return (
    <>
      {running
        ? (
          <Button look="primary" icon={FolderOutput} onClick={() => open("outcome")}>
            {isOver ? `Export ${job.state}` : `Exporting ${Math.floor(100 * shareOfStage(job?.progress))}%`}
          </Button>
        )
        : (
          <>
            <Button icon={Film} onClick={() => open("animatic")}>Render Animatic…</Button>
            <Button look="primary" icon={FolderOutput} onClick={() => open("package")}>Export…</Button>
          </>
        )}
      {dialog === "outcome" && running && <ExportOutcome started={running} job={job} onClose={closeOutcome} />}
      {dialog && dialog !== "outcome" && (
        <ExportDialog
          kind={dialog}
          scene={scene}
          onStart={(begun) => {
            started.value = begun;
            setDialog("outcome");
          }}
          onClose={() => setDialog((shown) => shown === "outcome" ? shown : undefined)}
        />
      )}
    </>
  );
}
