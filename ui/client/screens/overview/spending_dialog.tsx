import type { VNode } from "preact";
import { OrderDialog } from "../../parts/order_dialog.tsx";
import { RetakeChoice, type Retakes } from "../../parts/retake_choice.tsx";
import { type Spending, spendingOf } from "./spending.ts";

export interface SpendingDialogProps {
  spending: Spending;
  /** With nothing, it is closed. */
  onChange: (spending?: Spending) => void;
}

/** Confirms GPU work. An order for Takes can be made a night's work here. */
export function SpendingDialog({ spending: { order, ...dialog }, onChange }: SpendingDialogProps): VNode {
  const close = (): void => onChange();
  async function choose({ until_good, max_hours }: Retakes): Promise<void> {
    const changed = { ...order, arguments: { ...order.arguments, until_good, max_hours } };
    onChange(await spendingOf(changed, dialog.title, dialog.noun));
  }
  return (
    <OrderDialog {...dialog} onClose={close} onMended={close}>
      {order.tool === "queue_take" && <RetakeChoice value={order.arguments} onChange={choose} />}
    </OrderDialog>
  );
}
