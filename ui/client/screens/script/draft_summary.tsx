import type { VNode } from "preact";
import type { DraftPreview } from "../../../../core/commands/script/preview_script.ts";
import type { Renaming } from "../../../../core/film/script/import_notices.ts";
import { counted } from "../../parts/wording.ts";

export interface DraftSummaryProps {
  revision: NonNullable<DraftPreview["revision"]>;
  renamings: readonly Renaming[];
}

/** Longer lists are folded, so that the diff stays within reach. */
const MOST_UNFOLDED = 24;

/** Who comes and goes in a draft, and the work that would go with it. */
export function DraftSummary({ revision: { speakers, losses }, renamings }: DraftSummaryProps): VNode | null {
  const some = (count: number, noun: string): string[] => count > 0 ? [counted(count, noun)] : [];
  const rows = Object.entries({
    "Will be renamed": renamings.map(({ from, to }) => `${from} to ${to}`),
    "New speakers": speakers.added,
    "Will have no Lines": speakers.silenced,
    "Shots that will change": losses.shots.changed,
    "Shots that will be omitted": losses.shots.omitted,
    "Shots that will be deleted": losses.shots.removed,
    "Takes that will be stale": losses.takes.stale,
    "Takes that will leave the Cut": losses.takes.omitted,
    "Takes that will be hidden": losses.takes.hidden,
    "The Cut will lose": [...some(losses.cutaways, "cutaway"), ...some(losses.choices, "chosen Shot")],
    "Performances will lose": some(losses.marks, "Line mark"),
  }).filter(([, items]) => items.length > 0);
  if (rows.length === 0) return null;
  return (
    <dl class="draft-touched">
      {rows.map(([title, items]) => (
        <div key={title}>
          <dt class="dim">{title}</dt>
          <dd>
            {items.length <= MOST_UNFOLDED ? items.join(", ") : (
              <details>
                <summary>{items.length} in all</summary>
                {items.join(", ")}
              </details>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
