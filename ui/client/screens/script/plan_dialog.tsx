import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CoverageStyle } from "../../../../core/film/planning/planner.ts";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { priceWords, THE_FLOOR } from "../../parts/price.ts";
import { SIZE_WORDS } from "../../parts/shot_sizes.ts";
import { counted, duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";

const STYLES = [
  { value: "lean", label: "Only the Shots that the Cut plays" },
  { value: "standard", label: "A master and singles, to choose from" },
  { value: "master", label: "A master only" },
] as const;

/** Plans coverage by rule, after showing what that would add. */
export function PlanDialog({ scene, onClose }: { scene: string; onClose: () => void }): VNode {
  const [style, setStyle] = useState<CoverageStyle>("lean");
  const [reach, setReach] = useState<"scene" | "film">("scene");
  const wish = { style, scenes: reach === "scene" ? [scene] : undefined };
  const { data: plan, error } = useQuery("plan_coverage", { ...wish, dry_run: true }, { tables: ["shots", "lines"] });
  const confirm = { label: "Add these Shots", disabled: !plan?.shots_added, run: () => call("plan_coverage", wish) };
  return (
    <Dialog title="Plan coverage" onClose={onClose} confirm={confirm}>
      <Choice
        label="Cover"
        value={reach}
        options={[{ value: "scene", label: `Scene ${scene}` }, { value: "film", label: "The whole film" }]}
        onChange={setReach}
      />
      <Choice label="With" value={style} options={STYLES} onChange={setStyle} />
      <p role="status">
        {error?.notice.text}
        {!plan && !error && "Planning…"}
        {plan?.shots_added === 0 && "That coverage is all there already."}
        {plan && plan.shots_added > 0 &&
          `${counted(plan.shots_added, "Shot")} and ${counted(plan.setups_added, "new Setup")}: ` +
            `${duration(plan.seconds)} to render for one Take of each.`}
      </p>
      {plan?.cost && (
        <p>
          That costs {priceWords(plan.cost)}.
          {plan.cost_in_cut && ` The Shots that the Cut plays cost ${priceWords(plan.cost_in_cut)}.`}
          <span class="dim">{` ${THE_FLOOR}`}</span>
        </p>
      )}
      {reach === "scene" && plan?.scenes[0] && (
        <ul class="setup-choices">
          {plan.scenes[0].setups.map(({ label, framing, size, on, location, shots }) => (
            <li key={label} class="row">
              <b class="mono">{label}</b>
              <span class="grow clip">
                {[size && SIZE_WORDS[size], on ?? framing, location].filter(Boolean).join(" · ")}
              </span>
              <span class="dim">{counted(shots, "Shot")}</span>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
