import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask, call } from "../studio/api.ts";
import { Button, type ButtonProps } from "./button.tsx";
import { useUnsavedEdits } from "./live_field.tsx";
import { LiveOrderDialog } from "./live_order_dialog.tsx";

/** A button that queues one draft of a Shot. If something stands in the way, it opens a dialog with the ways past. */
export function QueueDraft({ shot, ...button }: Omit<ButtonProps, "onClick"> & { shot: string }): VNode {
  const [isBlocked, setBlocked] = useState(false);
  const unsaved = useUnsavedEdits();
  const order = { shots: [shot] };
  async function queue(): Promise<void> {
    const { refused } = await ask("queue_take", { ...order, dry_run: true });
    if (refused.length + unsaved.length > 0) setBlocked(true);
    else await call("queue_take", order);
  }
  return (
    <>
      <Button {...button} onClick={queue} />
      {isBlocked && (
        <LiveOrderDialog
          title="Queue a draft"
          noun="draft"
          command="queue_take"
          order={order}
          onClose={() => setBlocked(false)}
        />
      )}
    </>
  );
}
