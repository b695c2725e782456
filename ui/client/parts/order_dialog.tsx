import type { ComponentChildren, VNode } from "preact";
import type { GeneratedTiles } from "../../../core/commands/references/generate_tile.ts";
import type { QueuedView, RefusedShot, RefusedTake } from "../../../core/commands/rendering/queued_view.ts";
import type { Query } from "../studio/use_query.ts";
import { useWindow, type WindowState } from "../studio/window_state.ts";
import { addressOf } from "./addresses.ts";
import { Dialog } from "./dialog.tsx";
import { plainWords } from "./plain_words.ts";
import { counted, duration } from "./wording.ts";

/** What a command that queues Takes or pictures answers when it is tried dry. */
export interface DryRun extends Partial<Omit<QueuedView<RefusedShot | RefusedTake>, "job_ids">> {
  tiles?: GeneratedTiles["tiles"];
  queued: number;
  warnings?: readonly (string | { message: string })[];
}

export interface OrderDialogProps {
  title: string;
  /** What each Job makes. */
  noun: string;
  dryRun: Query<DryRun>;
  run: () => unknown;
  onClose: () => void;
  /** The order's own choices. */
  children?: ComponentChildren;
}

const MAX_NAMED = 16;
const MAX_EXPLAINED = 4;

/** An order for GPU work, which says how much it would queue, and what it would refuse, before it is given. */
export function OrderDialog({ title, noun, dryRun: { data, error }, run, onClose, children }: OrderDialogProps): VNode {
  const label = data?.queued ? `Queue ${counted(data.queued, noun)}` : "Queue";
  const cautions = (data?.warnings ?? []).map((each) => typeof each === "string" ? each : each.message);
  return (
    <Dialog title={title} onClose={onClose} confirm={{ label, disabled: !data?.queued, run }}>
      {children}
      <div class="stack order-outlook" role="status">
        {error && <p class="order-caution">{plainWords(error.message)}</p>}
        {data?.queued === 0 && <p class="dim">There is nothing to queue.</p>}
        {data && data.queued > 0 && <Cost plan={data} noun={noun} />}
        {cautions.slice(0, MAX_EXPLAINED).map((text) => <p key={text} class="order-caution">{plainWords(text)}</p>)}
        {data && <LeftOut plan={data} onLeave={onClose} />}
      </div>
    </Dialog>
  );
}

function Cost({ plan, noun }: { plan: DryRun; noun: string }): VNode {
  const state = useWindow();
  const { rehearsal, hosts } = state;
  const { queued, estimated_seconds } = plan;
  const names = plan.takes ?? [...new Set(plan.tiles?.map(({ name }) => name))];
  return (
    <>
      <dl class="order-figures">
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
        {rehearsal ? "This is a rehearsal, so these are stand-ins." : "This spends GPU time."} {outlook(plan, state)}
      </p>
    </>
  );
}

function outlook({ waiting, estimated_seconds }: DryRun, { hosts, queue }: WindowState): string {
  if (hosts.length === 0) return "They will wait until you add a host.";
  if (queue?.paused) return "The queue is paused, so they will wait.";
  if (waiting) return plainWords(waiting);
  return estimated_seconds === undefined ? "Estimates begin once a host has been timed on such work." : "";
}

function LeftOut({ plan, onLeave }: { plan: DryRun; onLeave: () => void }): VNode | null {
  const { refused = [], refused_count = refused.length } = plan;
  if (refused_count === 0) return null;
  return (
    <section class="order-caution">
      <h3 class="caption">{refused_count} left out</h3>
      {refused.slice(0, MAX_EXPLAINED).map((each) => {
        const [label, address] = "shot" in each ? [each.shot, addressOf.shot] : [each.take, addressOf.take];
        return (
          <p key={label}>
            <a href={address(label)} onClick={onLeave}>{label}</a>{" "}
            {each.reasons.map(({ message }) => plainWords(message)).join(" ").replace(`Shot ${label} `, "")}
          </p>
        );
      })}
    </section>
  );
}
