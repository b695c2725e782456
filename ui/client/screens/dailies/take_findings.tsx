import { Check, Dices, EyeOff, History, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShownNotice } from "../../../../notices/notice.ts";
import type { DailiesTake } from "./views.ts";
import { addressOfPlace } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { call } from "../../studio/api.ts";
import { RerollDialog } from "./reroll_dialog.tsx";

/** What the studio knows to be wrong with a Take, each with its remedy. */
export function TakeFindings({ take, scene }: { take: DailiesTake; scene?: string }): VNode {
  const [isRerolling, setRerolling] = useState(false);
  const { id, rendition, stale, checks, job } = take;
  const isPlayable = take.proxy !== undefined;
  const missing = take.renditions.filter((each) => each.missing);
  const isChecked = isPlayable && !rendition?.post_error;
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
          messages={stale.map(({ message }) => message)}
        >
          <Button icon={Check} onClick={() => call("mark_takes", { takes: [id], accept_stale: true })}>Accept</Button>
          <Button icon={Dices} onClick={() => setRerolling(true)}>Re-roll…</Button>
        </Finding>
      )}
      {checks.length > 0 && (
        <Finding
          tone="bad"
          icon={TriangleAlert}
          title="Failed checks"
          messages={checks.map(({ message }) => message.text)}
        />
      )}
      {isPlayable && !job && (take.failure ?? rendition?.post_error) && (
        <Finding
          tone="bad"
          icon={TriangleAlert}
          title={take.failure ? "Its last render failed" : "Its checks did not finish"}
          messages={[take.failure ?? rendition!.post_error!]}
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
      {isChecked && checks.length === 0 && (
        <p class="row all-clear" title="Not black, frozen, silent or clipped, and of the right length and size">
          <Check /> All checks passed
        </p>
      )}
      {isRerolling && <RerollDialog take={take} scene={scene} onClose={() => setRerolling(false)} />}
    </section>
  );
}

interface FindingProps {
  tone: "warn" | "bad" | "info";
  icon: LucideIcon;
  title: string;
  messages: readonly (ShownNotice | string)[];
  children?: ComponentChildren;
}

function Finding({ tone, icon: Icon, title, messages, children }: FindingProps): VNode {
  return (
    <div class={`finding ${tone}`}>
      <h2 class="row caption">
        <Icon /> {title}
      </h2>
      <ul>{messages.map((message, index) => <li key={index}>{linked(message)}</li>)}</ul>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

/** A notice that concerns something on another screen leads there. */
function linked(message: ShownNotice | string): ComponentChildren {
  if (typeof message === "string") return message;
  const { text, remedy } = message;
  return remedy && "place" in remedy ? <a href={addressOfPlace(remedy.place)} title={remedy.label}>{text}</a> : text;
}
