import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Arguments, call } from "../studio/api.ts";
import { useLatest } from "../studio/use_latest.ts";
import { type Query, useQuery } from "../studio/use_query.ts";
import { Toggle } from "./choice.tsx";
import { type DryRun, OrderDialog, type OrderDialogProps } from "./order_dialog.tsx";

type Ordering = "queue_take" | "reroll_takes" | "promote_takes" | "retry_takes" | "generate_tile";

interface Props<Name extends Ordering> extends Omit<OrderDialogProps, "dryRun" | "run" | "onMended"> {
  command: Name;
  order: Arguments<Name> & object;
}

/** An order that is tried dry again whenever its choices or the film change, so that a fix made in it shows at once. */
export function LiveOrderDialog<Name extends Ordering>({ command, order, children, ...dialog }: Props<Name>): VNode {
  const [fromText, setFromText] = useState(false);
  const args = { ...order, allow_unlocked: fromText || undefined };
  const dryRun = useQuery(command, { ...args, dry_run: true }, { patient: true }) as Query<DryRun>;
  // What is refused without the toggle, so that the toggle stays in place while the order is tried again.
  const refusals = useLatest(fromText ? undefined : dryRun.data)?.refused?.flatMap(({ reasons }) => reasons) ?? [];
  return (
    <OrderDialog {...dialog} dryRun={dryRun} run={() => call(command, args)}>
      {children}
      {(command === "queue_take" || command === "reroll_takes") && (
        <FromText refusals={refusals} on={fromText} onChange={setFromText} />
      )}
    </OrderDialog>
  );
}

/** The way on without a lock, offered only to an order that needs it. */
export function FromText(
  { refusals, on, onChange }: { refusals: readonly { code: string }[]; on: boolean; onChange: (on: boolean) => void },
): VNode | null {
  const needsLocks = refusals.some(({ code }) => code === "character_unlocked");
  return needsLocks || on ? <Toggle label="Render unlocked Characters from text" on={on} onChange={onChange} /> : null;
}
