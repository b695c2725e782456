import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PurgeKind } from "../../../../core/model/purge.ts";
import { readableSize } from "../../../../media/readable_size.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { counted } from "../../parts/wording.ts";
import { type Arguments, call, type Result } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { useAction } from "../../studio/use_action.ts";
import { prefetch } from "../../studio/use_query.ts";
import { Group } from "./group.tsx";
import { PurgeList, ROWS_SHOWN } from "./purge_list.tsx";

const KINDS: Readonly<Record<PurgeKind, string>> = {
  ng_takes: "Takes marked NG",
  unplayed_takes: "Every Take but the one its Shot plays, watched or not",
  hidden_takes: "Takes of deleted Shots",
  rehearsal_takes: "Takes made in rehearsal",
  old_versions: "Earlier versions of references",
  old_keyframes: "Keyframes no longer used",
  unused_files: "Files that nothing uses",
};

interface Planned {
  choice: Arguments<"plan_purge">;
  plan: Result<"plan_purge">;
}

export function Purge(
  { purgeable, shortfall, onDone }: Pick<Result<"get_storage">, "purgeable" | "shortfall"> & { onDone: () => void },
): VNode {
  const [kinds, setKinds] = useState<PurgeKind[]>([]);
  const slates = useDraft("slates to purge", "");
  const [planned, setPlanned] = useState<Planned>();
  const action = useAction();
  const items = slates.value.split(/[\s,]+/).filter(Boolean);

  async function plan(): Promise<void> {
    const choice = { kinds, items: items.length > 0 ? items : undefined };
    setPlanned({ choice, plan: await prefetch("plan_purge", choice) });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!action.busy) action.run(plan);
  }

  async function purge({ choice, plan }: Planned): Promise<void> {
    await call("purge", { ...choice, plan: plan.plan });
    setKinds([]);
    slates.discard();
    onDone();
  }

  return (
    <Group title="Purge" about="Circled and pinned Takes, locks, and all that went into them always stay.">
      <div class="listing">
        {purgeable.map(({ kind, count, bytes }) => (
          <label key={kind} class={count === 0 ? "dim" : undefined}>
            <input
              type="checkbox"
              checked={kinds.includes(kind)}
              onChange={() => setKinds(kinds.includes(kind) ? kinds.filter((each) => each !== kind) : [...kinds, kind])}
            />
            <span class="grow">{KINDS[kind]}</span>
            <span class="dim">
              {kind === "unused_files" && shortfall
                ? "not known"
                : count === 0
                ? "none"
                : `${count.toLocaleString("en")} · ${readableSize(bytes)}`}
            </span>
          </label>
        ))}
      </div>
      <form class="row" onSubmit={submit}>
        <input
          class="grow"
          aria-label="Takes to purge, by slate"
          placeholder="Or name Takes: 12A-3, 14B-1"
          value={slates.value}
          onInput={(event) => slates.set(event.currentTarget.value)}
        />
        <Button submit disabled={kinds.length + items.length === 0}>Plan the Purge…</Button>
      </form>
      <Refusal action={action} />
      {planned && <PurgePlan plan={planned.plan} run={() => purge(planned)} onClose={() => setPlanned(undefined)} />}
    </Group>
  );
}

function PurgePlan({ plan, run, onClose }: { plan: Planned["plan"]; run: () => unknown; onClose: () => void }): VNode {
  const { count, bytes, items, played_count, kept, kept_count } = plan;
  const confirm = { label: `Purge ${counted(count, "item")}`, danger: true, disabled: count === 0, run };
  return (
    <Dialog title="Purge" onClose={onClose} confirm={confirm}>
      <p>
        {count === 0
          ? "Nothing would move."
          : `This moves ${readableSize(bytes)} to _Removed, from where it can be restored.`}
      </p>
      {played_count > 0 && (
        <p class="row warn">
          <span class="dot" />
          The Cut plays {played_count} of these, and would lose {played_count === 1 ? "it" : "them"}.
        </p>
      )}
      {count > 0 && (
        <PurgeList label="To be moved" items={items} keyOf={({ id }) => id}>
          {({ title, bytes, played }) => (
            <span class="row">
              <span class="grow clip">{title}</span>
              {played && <span class="badge warn">In the Cut</span>}
              <span class="dim">{readableSize(bytes)}</span>
            </span>
          )}
        </PurgeList>
      )}
      {kept_count > 0 && (
        <details open={kept_count <= ROWS_SHOWN}>
          <summary>{counted(kept_count, "item")} will stay</summary>
          <ul>
            {kept.map(({ id, title, reason }) => (
              <li key={id}>
                {title} <span class="dim">{reason.text}</span>
              </li>
            ))}
            {kept_count > kept.length && <li class="dim">and {kept_count - kept.length} more</li>}
          </ul>
        </details>
      )}
    </Dialog>
  );
}
