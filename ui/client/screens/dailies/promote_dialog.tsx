import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/choice.tsx";
import { LiveOrderDialog } from "../../parts/live_order_dialog.tsx";
import type { Arguments } from "../../studio/api.ts";

const THIS_TAKE = "This Take";

export function PromoteDialog(
  { take, scene, onClose }: { take: string; scene?: string; onClose: () => void },
): VNode {
  const orders: Record<string, Arguments<"promote_takes">> = {
    [THIS_TAKE]: { takes: [take] },
    ...scene && {
      [`The circled Takes of Scene ${scene}`]: { scene, circled: true },
      [`The Takes that Scene ${scene} plays in the Cut`]: { scene, in_cut: true },
    },
    "Every circled Take of the film": { circled: true },
    "Every Take that the Cut plays": { in_cut: true },
  };
  const [which, setWhich] = useState(THIS_TAKE);
  const title = which === THIS_TAKE ? `Promote ${take}` : "Promote Takes";
  return (
    <LiveOrderDialog title={title} noun="final" command="promote_takes" order={orders[which]} onClose={onClose}>
      <p class="dim">A final is refined from its draft at full size, so the performance and the marks stay.</p>
      <Choice label="Which" value={which} onChange={setWhich} options={Object.keys(orders)} />
    </LiveOrderDialog>
  );
}
