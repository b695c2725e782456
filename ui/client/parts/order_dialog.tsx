import type { ComponentChildren, VNode } from "preact";
import type { Price } from "../../../core/commands/price.ts";
import type { GeneratedTiles } from "../../../core/commands/references/generate_tile.ts";
import type { QueuedView, RefusedShot, RefusedTake } from "../../../core/commands/rendering/queued_view.ts";
import type { ShownNotice } from "../../../notices/notice.ts";
import type { Shown } from "../../../notices/worded.ts";
import type { Query } from "../studio/use_query.ts";
import { warningsIn } from "../studio/warnings.ts";
import { useWindow, type WindowState } from "../studio/window_state.ts";
import { Dialog } from "./dialog.tsx";
import { Notices } from "./notices.tsx";
import { priceWords, THE_FLOOR } from "./price.ts";
import { UnsavedCaution } from "./unsaved_caution.tsx";
import { counted, duration } from "./wording.ts";

/** What a command that queues Takes or pictures answers when it is tried dry. */
export interface DryRun extends Partial<Omit<Shown<QueuedView<RefusedShot | RefusedTake>>, "job_ids">> {
  tiles?: GeneratedTiles["tiles"];
  queued: number;
  cost?: Price;
  leaving_cut?: readonly string[];
}

export interface OrderDialogProps {
  title: string;
  /** What each Job makes. */
  noun: string;
  dryRun: Query<DryRun>;
  run: () => unknown;
  onClose: () => void;
  /** A fix has changed the film, which a dry run that is not read again needs to know. */
  onMended?: () => void;
  /** The order's own choices. */
  children?: ComponentChildren;
}

const MAX_NAMED = 16;
const MAX_EXPLAINED = 4;

/** An order for GPU work, which says how much it would queue, and what it would refuse, before it is given. */
export function OrderDialog(
  { title, noun, dryRun: { data, error }, run, onClose, onMended, children }: OrderDialogProps,
): VNode {
  const label = data?.queued ? `Queue ${counted(data.queued, noun)}` : "Queue";
  const onFixed = ({ remedy }: ShownNotice): void => remedy && "place" in remedy ? onClose() : onMended?.();
  return (
    <Dialog title={title} onClose={onClose} confirm={{ label, disabled: !data?.queued, run }}>
      {children}
      <div class="stack order-outlook" role="status">
        {error && <Notices refusals={[error.notice]} onFixed={onFixed} />}
        {data?.queued === 0 && <p class="dim">{data.note?.text ?? "There is nothing to queue."}</p>}
        {data && data.queued > 0 && <Cost plan={data} noun={noun} />}
        <UnsavedCaution />
        {data && <Notices warnings={warningsIn(data)} onFixed={onFixed} />}
        {data && <LeftOut plan={data} onFixed={onFixed} />}
      </div>
    </Dialog>
  );
}

function Cost({ plan, noun }: { plan: DryRun; noun: string }): VNode {
  const state = useWindow();
  const { rehearsal, hosts } = state;
  const { queued, estimated_seconds, cost, leaving_cut } = plan;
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
      {cost && <p class="dim">That costs {priceWords({ ratio: cost.ratio })}. {THE_FLOOR}</p>}
      {leaving_cut && <p>Once rendered, the Cut plays a new Take in place of {some(leaving_cut)}.</p>}
    </>
  );
}

function outlook({ waiting, estimated_seconds }: DryRun, { hosts, queue }: WindowState): string {
  if (hosts.length === 0) return "They will wait until you add a host.";
  if (queue?.paused) return "The queue is paused, so they will wait.";
  if (waiting) return "They cannot start yet, and the Queue says why.";
  return estimated_seconds === undefined ? "Estimates begin once a host has been timed on such work." : "";
}

function LeftOut({ plan, onFixed }: { plan: DryRun; onFixed: (notice: ShownNotice) => void }): VNode | null {
  const { refused = [], refused_count = refused.length } = plan;
  if (refused_count === 0) return null;
  // One unlocked Character refuses every Shot that they are in, and has one fix.
  const reasons = refused.flatMap((each) => each.reasons.map(({ message }) => ({ name: nameOf(each), message })));
  const alike = [...Map.groupBy(reasons, ({ message }) => message.text).values()];
  const refusals = alike.slice(0, MAX_EXPLAINED).map((same) => {
    const [{ message }] = same;
    const names = same.flatMap(({ name }) => name && !message.text.includes(name) ? [name] : []);
    return names.length > 0 ? { ...message, text: `${some(names)}: ${message.text}` } : message;
  });
  return (
    <section class="stack">
      <h3 class="caption">{refused_count} left out</h3>
      <Notices refusals={refusals} onFixed={onFixed} />
      {alike.length > MAX_EXPLAINED && <p class="dim">And {counted(alike.length - MAX_EXPLAINED, "more reason")}.</p>}
    </section>
  );
}

/** A picture is known only by its Job's id, which means nothing to a filmmaker. */
function nameOf(refused: Shown<RefusedShot | RefusedTake>): string | undefined {
  if ("shot" in refused) return refused.shot;
  return refused.take.startsWith("job_") ? undefined : refused.take;
}

function some(names: readonly string[]): string {
  return names.slice(0, MAX_EXPLAINED).join(", ") + (names.length > MAX_EXPLAINED ? " and others" : "");
}
