import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import type { TakeKind } from "../../../../core/model/take.ts";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { OrderDialog } from "../../parts/order_dialog.tsx";
import { RetakeChoice, type Retakes } from "../../parts/retake_choice.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { KINDS } from "./queue_section.tsx";

/** Queues a Take of many Shots, after showing what that would cost. */
export function QueueSceneDialog({ scene, onClose }: { scene: LinedScene; onClose: () => void }): VNode {
  const [reach, setReach] = useState<"scene" | "film">("scene");
  const [kind, setKind] = useState<TakeKind>("draft");
  const [only_missing, setOnlyMissing] = useState(true);
  const [in_cut, setInCut] = useState(false);
  const [retakes, setRetakes] = useState<Retakes>({});
  const order = reach === "scene" ? { scenes: [scene.id], only_missing } : { only_missing: true };
  const wish = { ...order, kind, in_cut, ...retakes };
  const dryRun = useQuery("queue_take", { ...wish, dry_run: true }, { tables: ["shots", "takes"] });
  return (
    <OrderDialog
      title="Queue Takes"
      noun="Take"
      dryRun={dryRun}
      run={() => call("queue_take", wish)}
      onClose={onClose}
    >
      <div class="field-pair">
        <Choice
          label="Of"
          value={reach}
          options={[{ value: "scene", label: `Scene ${scene.number}` }, {
            value: "film",
            label: "All that the film lacks",
          }]}
          onChange={setReach}
        />
        <Choice label="Kind" value={kind} options={KINDS} onChange={setKind} />
      </div>
      {reach === "scene" && (
        <Toggle
          label={`Only Shots with no ${retakes.until_good ? "good " : ""}Take`}
          on={only_missing}
          onChange={setOnlyMissing}
        />
      )}
      <Toggle label="Only Shots that the Cut plays" on={in_cut} onChange={setInCut} />
      <RetakeChoice value={retakes} onChange={setRetakes} />
    </OrderDialog>
  );
}
