import { ArrowUpToLine, Hand, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { SearchField } from "../../parts/search_field.tsx";
import { counted } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { CancelButton, control } from "./job_parts.tsx";

export function WholeQueueBar({ search, onSearch }: { search: string; onSearch: (search: string) => void }): VNode {
  const controlAll = (action: "hold" | "release" | "cancel"): Promise<unknown> =>
    call("control_queue", { action, all: true });
  return (
    <>
      <SearchField label="Find a Job" placeholder="Find, such as 12A" value={search} onSearch={onSearch} />
      {/* Beside a filtered list, "all" would seem to mean the rows in it. */}
      {!search && (
        <div class="whole-queue">
          <Button look="quiet" icon={Hand} onClick={() => controlAll("hold")}>Hold all</Button>
          <Button
            look="quiet"
            icon={Play}
            title="Also those held for being stale"
            onClick={() => controlAll("release")}
          >
            Release all
          </Button>
          <CancelButton
            what="every Job"
            consequence="Every waiting Job is cancelled, and the work done on those that are running is lost."
            run={() => controlAll("cancel")}
          >
            Cancel all
          </CancelButton>
        </div>
      )}
    </>
  );
}

export function SelectionBar(
  { job_ids, onMove, onClear }: { job_ids: string[]; onMove: (place: number) => void; onClear: () => void },
): VNode {
  const [place, setPlace] = useState("");
  function move(event: Event): void {
    event.preventDefault();
    onMove(Number(place));
  }
  return (
    <>
      <Button pressed title="Clear the selection" onClick={onClear}>{job_ids.length} selected</Button>
      <span class="grow" />
      <form class="row" onSubmit={move}>
        <input
          type="number"
          min={1}
          aria-label="Place to move to"
          placeholder="Place"
          value={place}
          onInput={(event) => setPlace(event.currentTarget.value)}
        />
        <Button submit disabled={!place}>Move</Button>
      </form>
      <Button look="quiet" icon={ArrowUpToLine} onClick={() => control("run_next", job_ids)}>Run next</Button>
      <Button look="quiet" icon={Hand} onClick={() => control("hold", job_ids)}>Hold</Button>
      <Button look="quiet" icon={Play} onClick={() => control("release", job_ids)}>Release</Button>
      <CancelButton
        what={counted(job_ids.length, "Job")}
        consequence="They leave the queue. A retry puts one back at the end."
        run={() => control("cancel", job_ids).then(onClear)}
      >
        Cancel
      </CancelButton>
    </>
  );
}
