import { ArchiveRestore, Clapperboard, FileQuestion, Hourglass, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { JobView } from "../../../../core/commands/rendering/job_view.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { Button } from "../../parts/button.tsx";
import { DeleteTakeDialog } from "../../parts/delete_take_dialog.tsx";
import { Empty } from "../../parts/empty.tsx";
import { activityOf } from "../../parts/job_progress.ts";
import { QueueDraft } from "../../parts/queue_draft.tsx";
import { call } from "../../studio/api.ts";
import { useWindow } from "../../studio/window_state.ts";
import { JobProgress, jobState } from "./job_progress.tsx";
import { placeOf, type Screening } from "./use_screening.ts";

/** Where there is no picture: why not, and the way to get one. */
export function StageCover({ screening }: { screening: Screening }): VNode | null {
  const { player, take } = screening;
  const isBroken = player.broken.value;
  if (take?.proxy && !isBroken) return null;
  return (
    <div class="stage-cover" key={take?.id}>
      {take?.proxy
        ? (
          <Empty icon={TriangleAlert} title="This proxy will not play">
            <p>The connection may have dropped, or this browser may have no H.264.</p>
            <Button look="primary" onClick={() => player.reload()}>Load it again</Button>
          </Empty>
        )
        : <NoPicture screening={screening} />}
    </div>
  );
}

function NoPicture({ screening: { view, take, goTo } }: { screening: Screening }): VNode {
  const [isDeleting, setDeleting] = useState(false);
  if (!take) {
    return (
      <Empty icon={Clapperboard} title={`${view.shot?.label} has no Takes yet`}>
        <QueueDraft key={view.id} shot={view.id} look="primary">Queue a draft</QueueDraft>
        <p>Or drop a video here to import it.</p>
      </Empty>
    );
  }
  const retry = (rebuild?: true) => (): unknown => call("retry_takes", { takes: [take.id], rebuild });
  if (take.restorable) {
    return (
      <Empty icon={ArchiveRestore} title="This Take was purged">
        <p>Its video has not been deleted yet, so it can come back without a render.</p>
        <Button look="primary" onClick={() => call("restore_purged_takes", { takes: [take.id] })}>
          Restore its video
        </Button>
      </Empty>
    );
  }
  if (take.job) return <Waiting job={take.job} />;
  if (take.status === "failed" || take.status === "cancelled") {
    const deleteTake = async (): Promise<void> => {
      await call("delete_failed_takes", { takes: [take.id] });
      const left = view.takes.findLast((each) => each !== take);
      goTo(left ? placeOf(view, left) : { shot: view.id, shot_label: view.shot?.label });
    };
    return (
      <Empty icon={TriangleAlert} title={take.status === "failed" ? "This Take failed" : "This Take was cancelled"}>
        {take.failure && <p>{take.failure.text}</p>}
        <div class="row">
          <Button look="primary" onClick={retry()}>Retry</Button>
          <Button
            look="danger"
            onClick={() =>
              setDeleting(true)}
          >
            Delete Take
          </Button>
        </div>
        {isDeleting && (
          <DeleteTakeDialog
            label={take.label}
            run={deleteTake}
            onClose={() => setDeleting(false)}
          />
        )}
      </Empty>
    );
  }
  if (take.rendition && !take.rendition.missing) {
    return (
      <Empty icon={FileQuestion} title="This Take has no proxy">
        <p>{take.rendition.post_error?.text ?? "Its master is safe, and a new proxy takes no GPU time."}</p>
        <Button look="primary" onClick={retry()}>Retry the proxy</Button>
      </Empty>
    );
  }
  if (take.imported && !take.rendition) {
    return (
      <Empty icon={FileQuestion} title="Its video is no longer in the Project">
        <p>It was imported from {take.imported.name}. Drop that file here to import it again.</p>
      </Empty>
    );
  }
  return (
    <Empty icon={FileQuestion} title="Its video is no longer in the Project">
      <p>
        It can be{" "}
        {take.imported
          ? "made again from its original, with no GPU"
          : "rendered again from its seed and frozen inputs"}.
      </p>
      <Button look="primary" onClick={retry(true)}>Rebuild</Button>
    </Empty>
  );
}

function Waiting({ job }: { job: Shown<JobView> }): VNode {
  const { queue } = useWindow();
  const control = (action: "release" | "run_next" | "cancel") => (): unknown =>
    call("control_queue", { action, job_ids: [job.id] });
  return (
    <Empty icon={Hourglass} title={jobState(job)}>
      {job.state === "running" && <JobProgress job={job} />}
      <p>{job.waiting ? job.waiting.text : [activityOf(job.progress), job.host].filter(Boolean).join(" · ")}</p>
      <div class="row">
        {queue?.paused && <Button onClick={() => call("control_queue", { action: "resume" })}>Resume the queue</Button>}
        {job.held && <Button onClick={control("release")}>Release</Button>}
        {job.state === "queued" && !job.held && <Button onClick={control("run_next")}>Run next</Button>}
        {job.kind !== "post_steps" && <Button onClick={control("cancel")}>Cancel render</Button>}
      </div>
    </Empty>
  );
}
