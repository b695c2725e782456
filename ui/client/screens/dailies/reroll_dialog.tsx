import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DailiesTake } from "./views.ts";
import { Choice } from "../../parts/choice.tsx";
import { OrderDialog } from "../../parts/order_dialog.tsx";
import { FromText } from "../../parts/queue_draft.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";

export function RerollDialog(
  { take, scene, onClose }: { take: DailiesTake; scene?: string; onClose: () => void },
): VNode {
  const [which, setWhich] = useState<"take" | "scene">("take");
  const [seed, setSeed] = useState<"new" | "same">("new");
  const [inputs, setInputs] = useState<"current" | "original">("current");
  const [profile, setProfile] = useState("");
  const [allowUnlocked, setAllowUnlocked] = useState(false);
  const order = {
    ...which === "take" ? { takes: [take.id] } : { scene },
    seed,
    inputs,
    profile: (inputs === "current" && profile) || undefined,
    allow_unlocked: allowUnlocked || undefined,
  };
  const { data: project } = useQuery("get_project", {}, { tables: ["profiles"] });
  const dryRun = useQuery("reroll_takes", { ...order, dry_run: true });
  const otherProfiles = project?.profiles.filter((name) => name !== take.profile) ?? [];
  return (
    <OrderDialog
      title={which === "take" ? `Re-roll ${take.label}` : `Re-roll Scene ${scene}`}
      noun="new Take"
      dryRun={dryRun}
      run={() => call("reroll_takes", order)}
      onClose={onClose}
    >
      {scene && (
        <Choice
          label="Which"
          value={which}
          onChange={setWhich}
          options={[{ value: "take", label: "This Take" }, {
            value: "scene",
            label: `Every stale Take of Scene ${scene}`,
          }]}
        />
      )}
      <Choice
        label="Seed"
        value={seed}
        onChange={setSeed}
        options={[{ value: "new", label: "New: another performance" }, { value: "same", label: "The same as before" }]}
      />
      <Choice
        label="Made from"
        value={inputs}
        onChange={setInputs}
        options={[
          { value: "current", label: "The Shot as it is today" },
          { value: "original", label: "Its original inputs" },
        ]}
      />
      {inputs === "current" && otherProfiles.length > 0 && (
        <Choice
          label="Generation profile"
          value={profile}
          onChange={setProfile}
          options={[{ value: "", label: "The same as before" }, ...otherProfiles]}
        />
      )}
      <FromText refused={dryRun.data?.refused} on={allowUnlocked} onChange={setAllowUnlocked} />
    </OrderDialog>
  );
}
