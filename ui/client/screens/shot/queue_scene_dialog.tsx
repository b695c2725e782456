import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LinedScene } from "../../../../core/commands/window/script_scene.ts";
import type { TakeKind } from "../../../../core/model/take.ts";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { plainWords } from "../../parts/plain_words.ts";
import { counted } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { addressOf } from "./addresses.ts";
import { KINDS } from "./queue_section.tsx";

const MAX_REFUSED_NAMED = 30;

/** Queues a Take of many Shots, after showing what that would cost. */
export function QueueSceneDialog({ scene, onClose }: { scene: LinedScene; onClose: () => void }): VNode {
  const [reach, setReach] = useState<"scene" | "film">("scene");
  const [kind, setKind] = useState<TakeKind>("draft");
  const [only_missing, setOnlyMissing] = useState(true);
  const [in_cut, setInCut] = useState(false);
  const order = reach === "scene" ? { scenes: [scene.id], only_missing } : { only_missing: true };
  const wish = { ...order, kind, in_cut };
  const { data: plan, error } = useQuery("queue_take", { ...wish, dry_run: true }, { tables: ["shots", "takes"] });
  const refused = plan?.refused_count ?? plan?.refused.length ?? 0;
  const confirm = {
    label: plan?.queued ? `Queue ${counted(plan.queued, "Take")}` : "Queue",
    disabled: !plan?.queued,
    run: () => call("queue_take", wish),
  };
  return (
    <Dialog title="Queue Takes" onClose={onClose} confirm={confirm}>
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
      {reach === "scene" && <Toggle label="Only Shots with no Take" on={only_missing} onChange={setOnlyMissing} />}
      <Toggle label="Only Shots that the Cut plays" on={in_cut} onChange={setInCut} />
      <p role="status">
        {plainWords(
          error?.message ??
            (plan
              ? [plan.note, plan.estimate && `Render time: ${plan.estimate}`, plan.waiting].join(" ")
              : "Counting…"),
        )}
      </p>
      {refused > 0 && (
        <div class="chips">
          <span class="dim">{counted(refused, "Shot")} cannot be queued yet:</span>
          {plan!.refused.slice(0, MAX_REFUSED_NAMED).map(({ shot, reasons }) => (
            <a
              key={shot}
              class="chip mono"
              href={addressOf.shot(shot)}
              title={plainWords(reasons[0].message)}
              onClick={onClose}
            >
              {shot}
            </a>
          ))}
        </div>
      )}
    </Dialog>
  );
}
