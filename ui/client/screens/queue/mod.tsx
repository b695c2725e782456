import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLatest } from "../../studio/use_latest.ts";
import { useQuery } from "../../studio/use_query.ts";
import { FailedJobs, Hosts, RecentJobs } from "./side_lists.tsx";
import { QueueHead, RunningJobs } from "./queue_head.tsx";
import { WaitingJobs } from "./waiting_jobs.tsx";

/** Waiting Jobs are read three stretches at a time: the one in view, and one on either side. */
const STRETCH = 50;

export default function Queue(): VNode | null {
  const [stretch, setStretch] = useState(0);
  const [search, setSearch] = useState("");
  const from = Math.max(0, stretch - 1) * STRETCH;
  const { data } = useQuery("get_queue_board", { from, count: 3 * STRETCH, search }, { also: ["queue", "app"] });
  const board = useLatest(data);
  if (!board) return null;
  return (
    <div class="queue">
      <div class="queue-centre">
        <QueueHead board={board} />
        <RunningJobs jobs={board.running} />
        <WaitingJobs
          board={board}
          search={search}
          onSearch={setSearch}
          onFirstRow={(index) => setStretch(Math.floor(index / STRETCH))}
        />
      </div>
      <aside class="pane scroll queue-side" aria-label="Hosts and ended Jobs">
        <Hosts board={board} />
        <FailedJobs board={board} />
        <RecentJobs board={board} />
      </aside>
    </div>
  );
}
