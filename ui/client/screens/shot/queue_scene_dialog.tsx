import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import type { TakeKind } from "../../../../core/model/take.ts";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { LiveOrderDialog } from "../../parts/live_order_dialog.tsx";
import { RetakeChoice, type Retakes } from "../../parts/retake_choice.tsx";
import { KINDS } from "./queue_section.tsx";

/** Queues a Take of many Shots, after showing what that would cost. */
export function QueueSceneDialog({ scene, onClose }: { scene: LinedScene; onClose: () => void }): VNode {
  const [reach, setReach] = useState<"scene" | "film">("scene");
  const [kind, setKind] = useState<TakeKind>("draft");
  const [only_missing, setOnlyMissing] = useState(true);
  const [in_cut, setInCut] = useState(false);
  const [retakes, setRetakes] = useState<Retakes>({});
  const shots = reach === "scene" ? { scenes: [scene.id], only_missing } : { only_missing: true };
  const order = { ...shots, kind, in_cut, ...retakes };
  return (
    <LiveOrderDialog title="Queue Takes" noun="Take" command="queue_take" order={order} onClose={onClose}>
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
    </LiveOrderDialog>
  );
}
