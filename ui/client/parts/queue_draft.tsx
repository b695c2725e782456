import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask, call } from "../studio/api.ts";
import { useQuery } from "../studio/use_query.ts";
import { Button, type ButtonProps } from "./button.tsx";
import { Toggle } from "./choice.tsx";
import { useUnsavedEdits } from "./live_field.tsx";
import { OrderDialog } from "./order_dialog.tsx";

/** A button that queues one draft of a Shot. If something stands in the way, it opens a dialog with the ways past. */
export function QueueDraft({ shot, ...button }: Omit<ButtonProps, "onClick"> & { shot: string }): VNode {
  const [isBlocked, setBlocked] = useState(false);
  const unsaved = useUnsavedEdits();
  async function queue(): Promise<void> {
    const { refused } = await ask("queue_take", { shots: [shot], dry_run: true });
    if (refused.length + unsaved.length > 0) setBlocked(true);
    else await call("queue_take", { shots: [shot] });
  }
  return (
    <>
      <Button {...button} onClick={queue} />
      {isBlocked && <BlockedDraft shot={shot} onClose={() => setBlocked(false)} />}
    </>
  );
}

function BlockedDraft({ shot, onClose }: { shot: string; onClose: () => void }): VNode {
  const [fromText, setFromText] = useState(false);
  const order = { shots: [shot], allow_unlocked: fromText || undefined };
  const dryRun = useQuery("queue_take", { ...order, dry_run: true });
  return (
    <OrderDialog
      title="Queue a draft"
      noun="draft"
      dryRun={dryRun}
      run={() => call("queue_take", order)}
      onClose={onClose}
    >
      <FromText refused={dryRun.data?.refused} on={fromText} onChange={setFromText} />
    </OrderDialog>
  );
}

interface FromTextProps {
  refused?: readonly { reasons: readonly { code: string }[] }[];
  on: boolean;
  onChange: (on: boolean) => void;
}

/** The way on without a lock, offered only to an order that needs it. */
export function FromText({ refused = [], on, onChange }: FromTextProps): VNode | null {
  const needsLocks = refused.some(({ reasons }) => reasons.some(({ code }) => code === "character_unlocked"));
  return needsLocks || on ? <Toggle label="Render unlocked Characters from text" on={on} onChange={onChange} /> : null;
}
