import type { ReadyCall } from "../../../../notices/fix.ts";
import type { DryRun, OrderDialogProps } from "../../parts/order_dialog.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type CommandName } from "../../studio/api.ts";

/** GPU work that has been tried dry, and awaits a yes. */
export type Spending = Omit<OrderDialogProps, "onClose"> & { order: ReadyCall };

export async function spendingOf(order: ReadyCall, title: string, noun: string): Promise<Spending> {
  const { tool, arguments: args } = order;
  const send = (more: object): Promise<unknown> => call(tool as CommandName, { ...args, ...more } as never);
  // With a key, confirming again after a lost reply cannot queue the work twice.
  const request_key = crypto.randomUUID();
  const plan = await send({ dry_run: true }) as DryRun;
  async function sendAsAgreed(): Promise<unknown> {
    const { queued } = await send({ dry_run: true }) as DryRun;
    if (queued <= plan.queued) return await send({ dry_run: false, request_key });
    throw new Error(`The film has changed, and this is now ${counted(queued, noun)}. Nothing was queued.`);
  }
  return { order, title, noun, dryRun: { data: plan }, run: sendAsAgreed };
}
