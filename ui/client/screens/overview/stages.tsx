import { Check } from "lucide-preact";
import type { VNode } from "preact";
import type { Stage, StageName } from "../../../../core/commands/call_sheet/stages.ts";
import { counted } from "../../parts/wording.ts";

const STAGES: Readonly<Record<StageName, { title: string; href: string; counts?: string }>> = {
  script: { title: "Script", href: "/script" },
  coverage: { title: "Coverage", href: "/script", counts: "Scenes" },
  references: { title: "References", href: "/references", counts: "locked" },
  takes: { title: "Takes", href: "/queue", counts: "Shots" },
  review: { title: "Review", href: "/dailies", counts: "chosen" },
  package: { title: "Package", href: "/cut" },
};

/** The stages of the call sheet, side by side. */
export function Stages({ stages }: { stages: readonly Stage[] }): VNode {
  return (
    <ol class="stages" aria-label="Stages">
      {stages.map((stage) => (
        <li key={stage.stage} data-state={stage.state}>
          <a href={STAGES[stage.stage].href} title={`${stage.done} of ${stage.total} ${stage.unit}`}>
            <span class="stage-meter">
              <span style={{ width: `${100 * stage.done / Math.max(1, stage.total)}%` }} />
            </span>
            <b class="row">
              {STAGES[stage.stage].title}
              {stage.state === "done" && <Check role="img" aria-label="done" />}
            </b>
            <span class="dim clip">{standing(stage)}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

function standing({ stage, state, done, total, detail, blocked_by }: Stage): string {
  if (detail?.lost) return `${counted(detail.lost, "video")} missing`;
  if (blocked_by) return `After ${STAGES[blocked_by].title}`;
  if (stage === "script") return state === "done" ? counted(detail!.scenes, "Scene") : "None yet";
  if (stage === "package") return state === "done" ? "Up to date" : "To export";
  if (stage === "takes" && detail?.stale) return `${detail.stale.toLocaleString("en")} stale`;
  return `${done.toLocaleString("en")}/${total.toLocaleString("en")} ${STAGES[stage].counts}`;
}
