import { Ban, Circle, Pin } from "lucide-preact";
import type { VNode } from "preact";
import type { TakeFlags } from "../../../core/commands/review/take_view.ts";

/** A Take's marks, as they lie on its poster. */
export function TakeMarks({ take }: { take: TakeFlags }): VNode {
  return (
    <span class="take-marks">
      {take.circled && (
        <span class="good" role="img" aria-label="circled" title="Circled">
          <Circle />
        </span>
      )}
      {take.pinned && (
        <span class="info" role="img" aria-label="pinned" title="Pinned">
          <Pin />
        </span>
      )}
      {take.ng && (
        <span class="bad" role="img" aria-label="NG" title="NG">
          <Ban />
        </span>
      )}
    </span>
  );
}
