import type { VNode } from "preact";
import type { NextStep } from "../../../../core/commands/call_sheet/next_step.ts";
import type { GeneratedTiles } from "../../../../core/commands/references/generate_tile.ts";
import type { QueuedView, RefusedShot, RefusedTake } from "../../../../core/commands/rendering/queued_view.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { plainWords } from "../../parts/plain_words.ts";
import { counted, duration } from "../../parts/wording.ts";
import { call, type CommandName } from "../../studio/api.ts";
import { useWindow } from "../../studio/window_state.ts";

type DryRun = Partial<QueuedView<RefusedShot | RefusedTake> & Pick<GeneratedTiles, "tiles">> & {
  warnings?: (string | { message: string })[];
} & { queued: number };

/** GPU work that has been tried dry, and awaits a yes. */
export interface Spending {
  title: string;
  noun: string;
  plan: DryRun;
  send(): Promise<unknown>;
}

const MAX_NAMED = 16;
const MAX_REFUSALS = 4;

export async function spendingOf({ tool, arguments: args }: NextStep, title: string, noun: string): Promise<Spending> {
  const send = (more: object): Promise<unknown> => call(tool as CommandName, { ...args, ...more } as never);
  // With a key, confirming again after a lost reply cannot queue the work twice.
  const request_key = crypto.randomUUID();
  const plan = await send({ dry_run: true }) as DryRun;
  async function sendAsAgreed(): Promise<unknown> {
    const { queued } = await send({ dry_run: true }) as DryRun;
    if (queued <= plan.queued) return await send({ dry_run: false, request_key });
    throw new Error(`The film has changed, and this is now ${counted(queued, noun)}. Nothing was queued.`);
  }
  return { title, noun, plan, send: sendAsAgreed };
}

export function SpendDialog({ spending, onClose }: { spending: Spending; onClose: () => void }): VNode {
  const { title, noun, plan, send } = spending;
  const { rehearsal, hosts, queue } = useWindow();
  const { queued, estimated_seconds, refused = [], refused_count = refused.length } = plan;
  const names = plan.takes ?? [...new Set(plan.tiles?.map(({ name }) => name))];
  const cautions = (plan.warnings ?? []).slice(0, MAX_REFUSALS).map((each) =>
    typeof each === "string" ? each : each.message
  );
  const confirm = { label: `Queue ${counted(queued, noun)}`, run: send, disabled: queued === 0 };
  return (
    <Dialog title={title} onClose={onClose} confirm={confirm}>
      <dl class="spend-figures">
        <div>
          <dt class="caption">To make</dt>
          <dd>{counted(queued, noun)}</dd>
        </div>
        <div>
          <dt class="caption">Ready in</dt>
          <dd>{estimated_seconds === undefined ? "No estimate" : `About ${duration(estimated_seconds)}`}</dd>
        </div>
        <div>
          <dt class="caption">On</dt>
          <dd>{rehearsal ? "No GPU" : counted(hosts.length, "host")}</dd>
        </div>
      </dl>
      <p class="row wrap dim">
        {names.slice(0, MAX_NAMED).map((name, index) => <span key={index} class="badge">{name}</span>)}
        {names.length > MAX_NAMED && "and more"}
      </p>
      <p>
        {rehearsal ? "This is a rehearsal, so these are stand-ins." : "This spends GPU time."}
        {plan.takes && estimated_seconds === undefined && " Estimates begin once a host has been timed on such work."}
        {queue?.paused && " The queue is paused, so they will wait."}
        {hosts.length === 0 && " They will wait until you add a host."}
      </p>
      {cautions.map((text) => <p key={text} class="spend-refused">{plainWords(text)}</p>)}
      {refused_count > 0 && (
        <section class="spend-refused">
          <h3 class="caption">{refused_count} left out</h3>
          {refused.slice(0, MAX_REFUSALS).map((each) => {
            const label = "shot" in each ? each.shot : each.take;
            return (
              <p key={label}>
                <a href={`/${"shot" in each ? "shots" : "dailies"}/${encodeURIComponent(label)}`}>{label}</a>{" "}
                {plainWords(each.reasons[0].message)}
              </p>
            );
          })}
        </section>
      )}
    </Dialog>
  );
}
