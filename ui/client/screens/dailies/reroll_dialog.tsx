import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DailiesTake } from "../../../../core/commands/window/dailies_shot.ts";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { reasonsOf } from "./take_orders.ts";

/** Shows what a re-roll would cost, or why it cannot be made, before any GPU time is spent. */
export function RerollDialog({ take, onClose }: { take: DailiesTake; onClose: () => void }): VNode {
  const [seed, setSeed] = useState<"new" | "same">("new");
  const [inputs, setInputs] = useState<"current" | "original">("current");
  const [profile, setProfile] = useState("");
  const [allowUnlocked, setAllowUnlocked] = useState(false);
  const order = {
    takes: [take.id],
    seed,
    inputs,
    profile: (inputs === "current" && profile) || undefined,
    allow_unlocked: allowUnlocked || undefined,
  };
  const { data: project } = useQuery("get_project", {}, { tables: ["profiles"] });
  const { data: plan, error } = useQuery("reroll_takes", { ...order, dry_run: true });
  const reasons = error ? [error.message] : plan ? reasonsOf(plan) : [];
  const needsLocks = plan?.refused.some((each) => each.reasons.some(({ code }) => code.includes("unlocked")));
  const otherProfiles = project?.profiles.filter((name) => name !== take.profile) ?? [];
  return (
    <Dialog
      title={`Re-roll ${take.label}`}
      onClose={onClose}
      confirm={{ label: "Queue the new Take", disabled: reasons.length > 0, run: () => call("reroll_takes", order) }}
    >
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
          { value: "original", label: "This Take's original inputs" },
        ]}
      />
      {inputs === "current" && otherProfiles.length > 0 && (
        <Choice
          label="Generation profile"
          value={profile}
          onChange={setProfile}
          options={[{ value: "", label: `${take.profile} (as before)` }, ...otherProfiles]}
        />
      )}
      {(needsLocks || allowUnlocked) && (
        <Toggle label="Render unlocked Characters from text" on={allowUnlocked} onChange={setAllowUnlocked} />
      )}
      {reasons.length > 0
        ? (
          <p class="refusal" role="alert">
            <span>{reasons.join("\n")}</span>
          </p>
        )
        : <p class="dim">{take.label} is kept. {plan?.waiting ?? plan?.estimate}</p>}
    </Dialog>
  );
}
