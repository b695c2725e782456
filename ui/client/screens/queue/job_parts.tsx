import { Clapperboard, Image, PackageOpen, Speech, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Picture } from "../../parts/picture.tsx";
import { type Arguments, call } from "../../studio/api.ts";
import type { BoardJob } from "./board.ts";

type QueueAction = Arguments<"control_queue">["action"];

export function control(action: QueueAction, job_ids?: string[]): Promise<unknown> {
  return call("control_queue", { action, job_ids });
}

export function jobKind({ kind, rendition, retake }: BoardJob): string {
  switch (kind) {
    case "take":
      return `${rendition === "final" ? "Final" : "Draft"}${retake ? " retake" : ""}`;
    case "promotion":
      return "Promotion";
    case "reference_version":
      return "Reference";
    case "keyframe":
      return "Keyframe";
    case "post_steps":
      return "Proxy and checks";
    case "checks":
      return "Checks";
    case "table_read":
      return "Table read";
    case "export":
      return "Export";
  }
}

function jobUrl({ take_label, shot_label, reference_set, kind }: BoardJob): string | undefined {
  if (take_label) return addressOf.take(take_label);
  if (shot_label) return addressOf.shot(shot_label);
  if (reference_set) return `/references/${reference_set}`;
  if (kind === "table_read") return "/script";
  return kind === "export" ? "/cut" : undefined;
}

/** A Job's label, as a link to what it makes. */
export function JobLink({ job }: { job: BoardJob }): VNode {
  return <a class="job-label clip" href={jobUrl(job)} title={job.label} draggable={false}>{job.label}</a>;
}

export function JobPicture({ job }: { job: BoardJob }): VNode {
  const Icon = job.kind === "table_read"
    ? Speech
    : job.kind === "export"
    ? PackageOpen
    : job.take
    ? Clapperboard
    : Image;
  return (
    <a class="job-picture" href={jobUrl(job)} tabIndex={-1} aria-hidden="true">
      {job.picture ? <Picture id={job.picture} alt="" side={160} /> : <Icon />}
    </a>
  );
}

export interface CancelButtonProps {
  /** What is cancelled: "12A-3", "every Job". */
  what: string;
  consequence: string;
  run: () => unknown;
  children?: ComponentChildren;
}

/** Undo does not reach the queue, so a cancel that loses work asks first. */
export function CancelButton({ what, consequence, run, children }: CancelButtonProps): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" icon={X} title={`Cancel ${what}`} onClick={() => setAsking(true)}>{children}</Button>
      {asking && (
        <Dialog
          title={`Stop ${what}?`}
          onClose={() => setAsking(false)}
          confirm={{ label: "Stop", run, danger: true }}
        >
          <p>{consequence}</p>
        </Dialog>
      )}
    </>
  );
}

/** The time of day, with the weekday when it is not today. */
export function clockTime(moment: Date): string {
  const weekday = moment.toDateString() === new Date().toDateString() ? undefined : "short";
  return moment.toLocaleString([], { weekday, hour: "numeric", minute: "2-digit" });
}
