import { Check, Dices, EyeOff, History, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShownNotice } from "../../../../notices/notice.ts";
import type { DailiesTake } from "./views.ts";
import { addressOfPlace } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import type { Player } from "../../player/player.ts";
import { call } from "../../studio/api.ts";
import { Finding } from "./finding.tsx";
import { RerollDialog } from "./reroll_dialog.tsx";
import { TakeChecks } from "./take_checks.tsx";

/** What the studio knows to be wrong with a Take, each with its remedy. */
export function TakeFindings({ take, player, scene }: { take: DailiesTake; player: Player; scene?: string }): VNode {
  const [isRerolling, setRerolling] = useState(false);
  const { id, rendition, stale, job } = take;
  const isPlayable = take.proxy !== undefined;
  const missing = take.renditions.filter((each) => each.missing);
  return (
    <section class="findings scroll" aria-label="Checks">
      {take.hidden && (
        <Finding
          tone="info"
          icon={EyeOff}
          title="Hidden"
          messages={[take.shot_label ? "Its import was undone." : "Its Shot has been deleted."]}
        >
          <Button onClick={() => call("update_take", { take: id, restore: true })}>
            {take.shot_label ? "Restore it" : "Restore its Shot"}
          </Button>
        </Finding>
      )}
      {stale.length > 0 && (
        <Finding
          tone="warn"
          icon={History}
          title="Stale"
          messages={stale.map(({ message }) => linked(message))}
        >
          <Button icon={Check} onClick={() => call("mark_takes", { takes: [id], accept_stale: true })}>Accept</Button>
          <Button icon={Dices} onClick={() => setRerolling(true)}>Re-roll…</Button>
        </Finding>
      )}
      {isPlayable && !job && (take.failure ?? rendition?.post_error) && (
        <Finding
          tone="bad"
          icon={TriangleAlert}
          title={take.failure ? "Its last render failed" : "Its checks did not finish"}
          messages={[linked(take.failure ?? rendition!.post_error!)]}
        >
          <Button onClick={() => call("retry_takes", { takes: [id] })}>Retry</Button>
        </Finding>
      )}
      {isPlayable && !job && missing.length > 0 && (
        <Finding
          tone="bad"
          icon={TriangleAlert}
          title="Missing"
          messages={missing.map(({ kind }) =>
            `${take.imported ? "Its master" : `The master of its ${kind}`} is no longer in the Project.`
          )}
        >
          <Button onClick={() => call("retry_takes", { takes: [id], rebuild: true })}>Rebuild</Button>
        </Finding>
      )}
      {isPlayable && <TakeChecks take={take} player={player} />}
      {isRerolling && <RerollDialog take={take} scene={scene} onClose={() => setRerolling(false)} />}
    </section>
  );
}

/** A notice that concerns something on another screen leads there. */
function linked({ text, remedy }: ShownNotice): VNode | string {
  return remedy && "place" in remedy ? <a href={addressOfPlace(remedy.place)} title={remedy.label}>{text}</a> : text;
}
