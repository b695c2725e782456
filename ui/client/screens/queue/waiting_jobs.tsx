import { CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Empty } from "../../parts/empty.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { WindowedList } from "../../parts/windowed_list.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import type { BoardJob, QueueBoard } from "./board.ts";
import { SelectionBar, WholeQueueBar } from "./waiting_bars.tsx";
import { WaitingRow } from "./waiting_row.tsx";

export interface WaitingJobsProps {
  board: QueueBoard;
  search: string;
  onSearch: (search: string) => void;
  onFirstRow: (index: number) => void;
}

export function WaitingJobs({ board, search, onSearch, onFirstRow }: WaitingJobsProps): VNode {
  const { total, from, jobs } = board.waiting;
  const action = useAction();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [dragged, setDragged] = useState<BoardJob>();
  const [over, setOver] = useState<string>();
  const [moved, setMoved] = useState<{ job: BoardJob; position: number }>();
  const section = useRef<HTMLElement>(null);
  const lastMove = useRef<Promise<unknown>>(Promise.resolve());
  const places = useMemo(() => Array.from({ length: total }, (_, index) => index), [total]);
  const started = new Set<string>([...board.running, ...board.failed, ...board.recent].map(({ id }) => id));
  const selection = ticked.filter((id) => !started.has(id));
  if (selection.length < ticked.length) setTicked(selection);
  // Only the rows near the view are read, and a ticked one may have been scrolled far away.
  const lastPlaces = useRef(new Map<string, number>()).current;
  for (const { id, position } of jobs) lastPlaces.set(id, position!);
  const inQueueOrder = selection.toSorted((a, b) => lastPlaces.get(a)! - lastPlaces.get(b)!);

  // Moving a row takes the focus off it, so its grip is given the keys again when it arrives.
  useLayoutEffect(() => {
    const arrived = jobs.find(({ id }) => id === moved?.job.id);
    if (!arrived) return;
    section.current!.querySelector<HTMLElement>(`[data-job="${arrived.id}"] .grip`)?.focus();
    if (arrived.position === moved!.position) setMoved(undefined);
  }, [jobs]);

  /** One after the other, since keys can be pressed faster than the studio answers. */
  function move(job_ids: string[], position: number): void {
    lastMove.current = lastMove.current
      .then(() => action.run(() => call("control_queue", { action: "move", job_ids, position })));
  }

  function nudge(job: BoardJob, by: number): void {
    const now = moved?.job.id === job.id ? moved.position : job.position!;
    const position = Math.max(1, Math.min(board.counts.queued, now + by));
    if (position === now) return;
    setMoved({ job, position });
    move([job.id], position);
  }

  function tick(job: BoardJob, isRange: boolean): void {
    if (selection.includes(job.id)) return setTicked(selection.filter((id) => id !== job.id));
    const [last, here] = [jobs.findIndex(({ id }) => id === selection.at(-1)), jobs.indexOf(job)];
    const added = isRange && last >= 0 ? jobs.slice(Math.min(last, here), Math.max(last, here) + 1) : [job];
    setTicked([...new Set([...selection, ...added.map(({ id }) => id)])]);
  }

  /** Rows go below the target if the one in hand came from above it, and otherwise above it. */
  function drop(inHand: BoardJob, target: BoardJob): void {
    const job_ids = selection.includes(inHand.id) ? inQueueOrder : [inHand.id];
    if (job_ids.includes(target.id)) return;
    const leavingAbove = job_ids.filter((id) => lastPlaces.get(id)! < target.position!).length;
    move(job_ids, target.position! - leavingAbove + Number(inHand.position! < target.position!));
  }

  function endDrag(): void {
    setDragged(undefined);
    setOver(undefined);
  }

  function row(job: BoardJob): VNode {
    const isTarget = dragged && over === job.id && dragged.id !== job.id;
    return (
      <div
        class={`waiting-job ${isTarget ? dragged.position! > job.position! ? "drop-before" : "drop-after" : ""}`}
        data-job={job.id}
        draggable
        onDragStart={(event) => {
          event.dataTransfer?.setData("text/plain", job.label);
          setDragged(job);
        }}
        onDragOver={() => setOver(job.id)}
        onDragEnd={endDrag}
        onDrop={() => {
          if (dragged) drop(dragged, job);
          endDrag();
        }}
      >
        <WaitingRow
          job={job}
          ticked={selection.includes(job.id)}
          onTick={(isRange) => tick(job, isRange)}
          onNudge={(by) => nudge(job, by)}
        />
      </div>
    );
  }

  if (board.counts.queued === 0) {
    return (
      <Empty icon={CircleCheck} title="Nothing is waiting">
        <p>
          Queue Takes from <a href="/shots">Shots</a> and pictures from{" "}
          <a href="/references">References</a>, or ask your agent.
        </p>
      </Empty>
    );
  }
  return (
    <section
      ref={section}
      class="waiting-jobs"
      aria-label="Waiting Jobs"
      onFocusIn={(event) => (event.target as Element).matches(".grip") || setMoved(undefined)}
    >
      <div class="waiting-bar">
        <h2 class="caption">Waiting · {board.counts.queued.toLocaleString("en")}</h2>
        {selection.length > 0
          ? (
            <SelectionBar
              job_ids={inQueueOrder}
              onMove={(place) => move(inQueueOrder, place)}
              onClear={() => setTicked([])}
            />
          )
          : <WholeQueueBar search={search} onSearch={onSearch} />}
      </div>
      <Refusal action={action} />
      {total === 0 && <Empty title="No waiting Job has that label" />}
      <WindowedList
        key={search}
        label="Waiting"
        items={places}
        rowHeight={46}
        keyOf={(index) => jobs[index - from]?.id ?? String(index)}
        onFirstRow={onFirstRow}
      >
        {(index) => jobs[index - from] && row(jobs[index - from])}
      </WindowedList>
    </section>
  );
}
