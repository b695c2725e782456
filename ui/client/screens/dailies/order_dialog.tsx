import type { ComponentChildren, VNode } from "preact";
import type { QueuedView, RefusedTake } from "../../../../core/commands/rendering/queued_view.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { plainWords } from "../../parts/plain_words.ts";
import { counted } from "../../parts/wording.ts";
import type { Query } from "../../studio/use_query.ts";

interface OrderDialogProps {
  title: string;
  /** What each Job makes. */
  noun: string;
  dryRun: Query<QueuedView<RefusedTake>>;
  run: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

const MAX_REFUSALS_SHOWN = 5;

/** An order for GPU work, which says how much it would queue, and what it would refuse, before it is given. */
export function OrderDialog({ title, noun, dryRun: { data, error }, run, onClose, children }: OrderDialogProps): VNode {
  const refusals = error ? [plainWords(error.message)] : (data?.refused ?? [])
    .flatMap(({ take, reasons }) => reasons.map(({ message }) => `${take}: ${plainWords(message)}`));
  const unshown = refusals.length > MAX_REFUSALS_SHOWN ? ["There are more."] : [];
  const label = data?.queued ? `Queue ${counted(data.queued, noun)}` : "Queue";
  return (
    <Dialog title={title} onClose={onClose} confirm={{ label, disabled: !data?.queued, run }}>
      {children}
      {refusals.length > 0 && (
        <p class="refusal" role="alert">
          <span>{[...refusals.slice(0, MAX_REFUSALS_SHOWN), ...unshown].join("\n")}</span>
        </p>
      )}
      <p class="dim order-outlook">
        {data?.queued ? plainWords(data.waiting ?? data.estimate ?? "") : data && "There is nothing to queue."}
      </p>
    </Dialog>
  );
}
