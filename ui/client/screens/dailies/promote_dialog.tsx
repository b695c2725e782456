import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/choice.tsx";
import { OrderDialog } from "../../parts/order_dialog.tsx";
import { type Arguments, call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";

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
  const dryRun = useQuery("promote_takes", { ...orders[which], dry_run: true }, {
    tables: ["take_marks", "renditions"],
  });
  const run = (): unknown => call("promote_takes", orders[which]);
  const title = which === THIS_TAKE ? `Promote ${take}` : "Promote Takes";
  return (
    <OrderDialog title={title} noun="final" dryRun={dryRun} run={run} onClose={onClose}>
      <p class="dim">A final is refined from its draft at full size, so the performance and the marks stay.</p>
      <Choice label="Which" value={which} onChange={setWhich} options={Object.keys(orders)} />
    </OrderDialog>
  );
}
