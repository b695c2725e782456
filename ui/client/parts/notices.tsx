import { OctagonX, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import type { ShownNotice } from "../../../notices/notice.ts";
import { useAction } from "../studio/use_action.ts";
import { Refusal, Remedy } from "./refusal.tsx";

export interface NoticesProps {
  refusals?: readonly ShownNotice[];
  warnings?: readonly ShownNotice[];
  /** Follows the use of a notice's fix. */
  onFixed?: (notice: ShownNotice) => void;
}

/** What stands in the way and what may go wrong, each with its fix. */
export function Notices({ refusals = [], warnings = [], onFixed }: NoticesProps): VNode | null {
  if (refusals.length + warnings.length === 0) return null;
  return (
    <ul class="notices" aria-label="Refusals and warnings">
      {[...refusals, ...warnings].map((notice, index) => {
        const blocks = index < refusals.length;
        const Icon = blocks ? OctagonX : TriangleAlert;
        return (
          <li key={notice.text} class={blocks ? "row bad" : "row warn"}>
            <Icon role="img" aria-label={blocks ? "Refusal" : "Warning"} />
            <span class="grow">{notice.text}</span>
            <FixButton notice={notice} onUsed={() => onFixed?.(notice)} />
          </li>
        );
      })}
    </ul>
  );
}

/** A notice's fix on its own, for a place that shows the text in its own way. */
export function FixButton({ notice, onUsed }: { notice: ShownNotice; onUsed?: () => void }): VNode | null {
  const action = useAction();
  if (!notice.remedy) return null;
  return (
    <span class="button-place">
      <Remedy notice={notice} action={action} onUsed={onUsed} />
      <Refusal action={action} floating />
    </span>
  );
}
