import { CircleCheck } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { CallSheet } from "../../../../core/commands/call_sheet/get_status.ts";
import type { NextStep } from "../../../../core/commands/call_sheet/next_step.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { Button } from "../../parts/button.tsx";
import { CopyButton } from "../../parts/copy_button.tsx";
import { FixButton } from "../../parts/notices.tsx";
import { VideoModelChoice } from "../../parts/video_model_choice.tsx";
import { call, type CommandName, type Progress } from "../../studio/api.ts";
import { ExportStanding } from "../cut/export_standing.tsx";
import { PickUpButton } from "../cut/pick_up.tsx";
import { startPackage } from "../cut/use_exports.ts";
import { type Spending, SpendingDialog } from "./spending_dialog.tsx";
import { buttonFor } from "./step_buttons.ts";

/** @param isUnplanned The film has no Shots, so its video model can still be chosen for them to fit. */
export function NextSteps({ sheet, isUnplanned }: { sheet: Shown<CallSheet>; isUnplanned: boolean }): VNode {
  const { next, blocked = [], optional = [], hosts, stages, last_package, local_models } = sheet;
  const isPackaged = stages?.some(({ stage, state }) => stage === "package" && state === "done");
  // It is held here because the call sheet moves on while the filmmaker decides.
  const [spending, setSpending] = useState<Spending>();
  const rows = (steps: readonly Shown<NextStep>[], look?: "primary"): VNode[] =>
    steps.map((step, index) => (
      <StepRow
        key={`${step.why.code} ${index}`}
        step={step}
        look={index === 0 ? look : undefined}
        onSpend={setSpending}
      >
        {isUnplanned && step.tool === "plan_coverage" && <VideoModelChoice />}
        {step.tool === "export_edit_package" && <PickUpButton />}
      </StepRow>
    ));
  return (
    <section class="next-steps scroll" aria-label="Call sheet">
      <div class="pane-head">
        <h2 class="caption grow">Next</h2>
        <ExportStanding />
      </div>
      <ul>
        {rows(next, "primary")}
        {next.length === 0 && isPackaged && last_package && <PackageReady folder={last_package} />}
        {hosts.length === 0 && (
          <li class="warn marked">
            <p>No host is set up, so nothing can be rendered yet.</p>
            <a class="button" href="/settings/hosts">Add a host, or rehearse</a>
          </li>
        )}
      </ul>
      {blocked.length > 0 && <h2 class="caption">Needs your decision</h2>}
      <ul class="warn marked">{rows(blocked)}</ul>
      {(optional.length > 0 || local_models) && <h2 class="caption">When you have time</h2>}
      <ul>
        {rows(optional)}
        {local_models && (
          <li>
            <p class="dim">{local_models.text}</p>
            <FixButton notice={local_models} />
          </li>
        )}
      </ul>
      {spending && <SpendingDialog {...spending} onClose={() => setSpending(undefined)} />}
    </section>
  );
}

interface StepRowProps {
  step: Shown<NextStep>;
  look?: "primary";
  onSpend: (spending: Spending) => void;
  /** What to settle before its button is pressed. */
  children?: ComponentChildren;
}

function StepRow({ step, look, onSpend, children }: StepRowProps): VNode {
  const { label: button, spendsOn } = buttonFor(step) ?? {};
  const [progress, setProgress] = useState<Progress>();
  async function run(): Promise<void> {
    if (spendsOn) return onSpend({ order: step, title: button!, noun: spendsOn });
    if (step.tool === "export_edit_package") return await startPackage(step.arguments);
    await call(step.tool as CommandName, step.arguments as never, { onProgress: setProgress })
      .finally(() => setProgress(undefined));
  }
  return (
    <li>
      <p>{step.why.text}</p>
      {children}
      {progress && <progress class="meter" aria-label={button} value={progress.done} max={progress.total} />}
      {(button || step.why.remedy) && (
        <div class="row wrap">
          {button && <Button look={look} onClick={run}>{button}{spendsOn && "…"}</Button>}
          <FixButton notice={step.why} />
        </div>
      )}
    </li>
  );
}

function PackageReady({ folder }: { folder: string }): VNode {
  return (
    <li>
      <p class="row package-ready">
        <CircleCheck />
        The Edit package is up to date.
      </p>
      <div class="row">
        <span class="grow dim mono package-folder">{folder}</span>
        <CopyButton look="quiet" text={folder} title="Copy the folder's path" />
      </div>
    </li>
  );
}
