import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DailiesTake } from "./views.ts";
import { Choice } from "../../parts/choice.tsx";
import { LiveOrderDialog } from "../../parts/live_order_dialog.tsx";
import { useQuery } from "../../studio/use_query.ts";

export function RerollDialog(
  { take, scene, onClose }: { take: DailiesTake; scene?: string; onClose: () => void },
): VNode {
  const [which, setWhich] = useState<"take" | "scene">("take");
  const [seed, setSeed] = useState<"new" | "same">("new");
  const [inputs, setInputs] = useState<"current" | "original">("current");
  const [profile, setProfile] = useState("");
  const order = {
    ...which === "take" ? { takes: [take.id] } : { scene },
    seed,
    inputs,
    profile: (inputs === "current" && profile) || undefined,
  };
  const { data: project } = useQuery("get_project", {}, { tables: ["profiles"] });
  const otherProfiles = project?.profiles.filter((name) => name !== take.profile) ?? [];
  const title = which === "take" ? `Re-roll ${take.label}` : `Re-roll Scene ${scene}`;
  return (
    <LiveOrderDialog title={title} noun="new Take" command="reroll_takes" order={order} onClose={onClose}>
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
    </LiveOrderDialog>
  );
}
