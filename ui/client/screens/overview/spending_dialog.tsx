import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ReadyCall } from "../../../../notices/fix.ts";
import { type DryRun, OrderDialog } from "../../parts/order_dialog.tsx";
import { RetakeChoice, type Retakes } from "../../parts/retake_choice.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type CommandName } from "../../studio/api.ts";
import { type Query, useQuery } from "../../studio/use_query.ts";

/** GPU work that awaits a yes. */
export interface Spending {
  order: ReadyCall;
  title: string;
  /** What each Job makes. */
  noun: string;
}

const RETAKING = ["queue_take", "reroll_takes"];

/** Confirms GPU work. An order for Takes can be made a night's work here. */
export function SpendingDialog({ order, title, noun, onClose }: Spending & { onClose: () => void }): VNode {
  const tool = order.tool as CommandName;
  const [retakes, setRetakes] = useState<Retakes>(order.arguments);
  // With a key, confirming again after a lost reply cannot queue the work twice.
  const [request_key] = useState(() => crypto.randomUUID());
  const args = { ...order.arguments, until_good: retakes.until_good, max_hours: retakes.max_hours };
  // It is not read again as the film changes, so what is agreed to is what was read.
  const dryRun = useQuery(tool, { ...args, dry_run: true } as never, { tables: [] }) as Query<DryRun>;
  async function sendAsAgreed(): Promise<unknown> {
    const { queued } = await call(tool, { ...args, dry_run: true } as never) as DryRun;
    if (queued <= dryRun.data!.queued) return await call(tool, { ...args, dry_run: false, request_key } as never);
    throw new Error(`The film has changed, and this is now ${counted(queued, noun)}. Nothing was queued.`);
  }
  return (
    <OrderDialog title={title} noun={noun} dryRun={dryRun} run={sendAsAgreed} onClose={onClose} onMended={onClose}>
      {RETAKING.includes(tool) && <RetakeChoice value={retakes} onChange={setRetakes} />}
    </OrderDialog>
  );
}
