import { AudioLines, Dices, History } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { LiveOrderDialog } from "../../parts/live_order_dialog.tsx";
import { Picture } from "../../parts/picture.tsx";
import { counted } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import type { PageSet } from "./page_types.ts";

const TAKES_SHOWN = 12;

export function LockSnapshots({ set }: { set: PageSet }): VNode | null {
  if (set.snapshots.length === 0) return null;
  const active = set.active_snapshot ?? 0;
  return (
    <section class="snapshots">
      <h2 class="caption">Locks</h2>
      <ul aria-label="Locks">
        {set.snapshots.toReversed().map(({ id, number, tiles, created_at }) => (
          <li key={id} aria-current={number === active}>
            {Object.entries(tiles).map(([name, version]) => (
              <span key={name} class="snapshot-tile" title={name}>
                {set.kind === "voice" ? <AudioLines /> : <Picture id={version} alt={name} side={160} />}
              </span>
            ))}
            <div>
              <p>
                <strong>Lock {number}</strong>{" "}
                <span class="dim">
                  {new Date(created_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
                </span>
              </p>
              {number === active ? <span class="badge good">In production</span> : (
                <Button
                  icon={History}
                  onClick={() => call("roll_back_reference_set", { owner: set.id, snapshot: number })}
                >
                  {number < active ? "Roll back" : "Return"} to Lock {number}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The Takes made under another lock of this set. Re-rolling spends GPU time, so its plan is shown first. */
export function StaleTakes({ set }: { set: PageSet }): VNode | null {
  const reference_set = set.id;
  const tables = ["reference_sets", "takes", "take_marks", "shots", "scenes"] as const;
  const { data } = useQuery("list_stale_from_set", { reference_set }, { tables });
  const [isRerolling, setRerolling] = useState(false);
  if (!data?.count) return null;

  return (
    <section class="stale-takes" aria-label="Stale Takes">
      <span class="badge warn">{counted(data.count, "stale Take")}</span>
      <div class="chips grow">
        {data.takes.slice(0, TAKES_SHOWN).map((take) => (
          <a key={take} class="chip" href={addressOf.take(take)}>{take}</a>
        ))}
        {data.count > TAKES_SHOWN && <span class="dim">and {data.count - TAKES_SHOWN} more</span>}
      </div>
      <Button icon={Dices} onClick={() => setRerolling(true)}>Re-roll…</Button>
      {isRerolling && (
        <LiveOrderDialog
          title="Re-roll the stale Takes"
          noun="Take"
          command="reroll_takes"
          order={{ reference_set }}
          onClose={() => setRerolling(false)}
        >
          <p class="dim">
            Each gets a new Take made with Lock{" "}
            {set.active_snapshot}. The old Takes are kept, and NG ones are passed over.
          </p>
        </LiveOrderDialog>
      )}
    </section>
  );
}
