import { CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CallSheet } from "../../../../core/commands/call_sheet/get_status.ts";
import type { NextStep } from "../../../../core/commands/call_sheet/next_step.ts";
import { Button } from "../../parts/button.tsx";
import { CopyButton } from "../../parts/copy_button.tsx";
import { OrderDialog } from "../../parts/order_dialog.tsx";
import { call, type CommandName, type Progress } from "../../studio/api.ts";
import { type Spending, spendingOf } from "./spending.ts";
import { offerFor } from "./step_wording.ts";

export function NextSteps({ sheet }: { sheet: Omit<CallSheet, "warnings"> }): VNode {
  const { next, blocked = [], optional = [], hosts, last_package } = sheet;
  // It is held here because the call sheet moves on while the filmmaker decides.
  const [spending, setSpending] = useState<Spending>();
  const rows = (steps: readonly NextStep[], look?: "primary"): VNode[] =>
    steps.map((step, index) => (
      <StepRow key={`${step.tool} ${index}`} step={step} look={index === 0 ? look : undefined} onSpend={setSpending} />
    ));
  return (
    <section class="next-steps scroll" aria-label="Call sheet">
      <h2 class="pane-head caption">Next</h2>
      <ul>
        {rows(next, "primary")}
        {next.length === 0 && last_package && <PackageReady folder={last_package} />}
        {hosts.length === 0 && (
          <li class="warn marked">
            <p>No host is set up, so nothing can be rendered yet.</p>
            <a class="button" href="/settings/hosts">Add a host, or rehearse</a>
          </li>
        )}
      </ul>
      {blocked.length > 0 && <h2 class="caption">Needs your decision</h2>}
      <ul class="warn marked">{rows(blocked)}</ul>
      {optional.length > 0 && <h2 class="caption">When you have time</h2>}
      <ul>{rows(optional)}</ul>
      {spending && <OrderDialog {...spending} onClose={() => setSpending(undefined)} />}
    </section>
  );
}

function StepRow(
  { step, look, onSpend }: { step: NextStep; look?: "primary"; onSpend: (spending: Spending) => void },
): VNode {
  const { text, button, spendsOn, link } = offerFor(step);
  const [progress, setProgress] = useState<Progress>();
  async function run(): Promise<void> {
    if (spendsOn) return onSpend(await spendingOf(step, button!, spendsOn));
    await call(step.tool as CommandName, step.arguments as never, { onProgress: setProgress })
      .finally(() => setProgress(undefined));
  }
  return (
    <li>
      <p>{text}</p>
      {progress && <progress class="meter" aria-label={button} value={progress.done} max={progress.total} />}
      {(button || link) && (
        <div class="row wrap">
          {button && <Button look={look} onClick={run}>{button}{spendsOn && "…"}</Button>}
          {link && <a class={button ? "button quiet" : "button"} href={link.href}>{link.label}</a>}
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
