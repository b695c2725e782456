import { ArrowUpToLine, Dices, GripVertical, Hand, Play, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../parts/button.tsx";
import { duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import type { BoardJob } from "./board.ts";
import { control, jobKind, JobLink } from "./job_parts.tsx";

export interface WaitingRowProps {
  job: BoardJob;
  ticked: boolean;
  /** With Shift, up to the row that was ticked last. */
  onTick: (isRange: boolean) => void;
  onNudge: (places: number) => void;
}

const NUDGES: Readonly<Record<string, number | undefined>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

export function WaitingRow({ job, ticked, onTick, onNudge }: WaitingRowProps): VNode {
  const { id, label, standing, ready_in_seconds } = job;
  const reason = job.waiting?.text;
  function onKeyDown(event: KeyboardEvent): void {
    const places = NUDGES[event.key];
    if (!places) return;
    event.preventDefault();
    onNudge(places);
  }
  return (
    <>
      <span
        class="grip"
        role="button"
        tabIndex={0}
        aria-label={`Move ${label}, now number ${job.position}`}
        title="Drag, or move with ↑ ↓, Home and End"
        onKeyDown={onKeyDown}
      >
        <GripVertical />
      </span>
      <input
        type="checkbox"
        aria-label={`Select ${label}`}
        checked={ticked}
        onClick={(event) => onTick(event.shiftKey)}
      />
      <span class="job-place dim">{job.position}</span>
      <span class="job-name">
        <JobLink job={job} />
        <span class="clip dim" title={job.heading}>{[jobKind(job), job.heading].filter(Boolean).join(" · ")}</span>
      </span>
      <span class="row" title={reason}>
        {standing === "held" && <span class="badge warn">Held</span>}
        {standing === "offline" && <span class="badge bad">No host</span>}
        <span class="job-reason dim">{reason}</span>
      </span>
      <span class="job-ready dim">{ready_in_seconds ? `in ${duration(ready_in_seconds)}` : ""}</span>
      <span class="job-buttons">
        {job.stale && (
          <Button
            look="quiet"
            icon={Dices}
            title={`Re-roll ${label} with today's inputs`}
            onClick={() => call("reroll_takes", { takes: [job.take!] })}
          />
        )}
        <Button
          look="quiet"
          icon={ArrowUpToLine}
          title={`Run ${label} next`}
          onClick={() => control("run_next", [id])}
        />
        <Button
          look="quiet"
          icon={job.releasable ? Play : Hand}
          title={`${job.releasable ? "Release" : "Hold"} ${label}`}
          onClick={() => control(job.releasable ? "release" : "hold", [id])}
        />
        <Button look="quiet" icon={X} title={`Cancel ${label}`} onClick={() => control("cancel", [id])} />
      </span>
    </>
  );
}
