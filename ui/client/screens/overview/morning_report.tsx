import { Moon, Sunrise } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NeedView, NightReport, RetakenShot } from "../../../../core/commands/rendering/get_night_report.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { addressOf, addressOfPlace } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { FixButton } from "../../parts/notices.tsx";
import { hoursWords } from "../../parts/retake_choice.tsx";
import { counted } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { type Spending, SpendingDialog } from "./spending_dialog.tsx";

const SHOTS_NAMED = 6;

/** The next calls that use a GPU, which are tried dry and confirmed first. */
const ORDERS: Readonly<Record<string, { label: string; noun: string } | undefined>> = {
  queue_take: { label: "Render", noun: "Take" },
  reroll_takes: { label: "Re-roll", noun: "new Take" },
  retry_takes: { label: "Try again", noun: "render" },
  generate_keyframe: { label: "Make a Keyframe", noun: "picture" },
};

export function MorningReport(): VNode | null {
  const report = useQuery("get_night_report", {}, { patient: true }).data?.report;
  // It is held here because the report moves on while the filmmaker decides.
  const [spending, setSpending] = useState<Spending>();
  if (!report) return null;
  const { state, needs_person, retaken, doubtful } = report;
  return (
    <section class="morning-report scroll" aria-label="Morning report">
      <header class="row">
        {state === "ended" ? <Sunrise /> : <Moon />}
        <h2 class="caption grow">{state === "ended" ? "Morning report" : "The night so far"}</h2>
        {report.retaking && (
          <Button
            look="quiet"
            title="First Takes still render"
            onClick={() => call("control_queue", { action: "stop_retakes" })}
          >
            Stop retaking
          </Button>
        )}
      </header>
      <p>
        {report.summary.text} <span class="dim">{budget(report)}</span>
      </p>
      {needs_person.length > 0 && (
        <ul class="night-needs warn" aria-label="Shots that need a decision">
          {needs_person.map((need) => <Need key={need.shots[0]} need={need} onSpend={setSpending} />)}
        </ul>
      )}
      {doubtful.length > 0 && (
        <p class="row wrap">
          <span class="dim">Passed with a doubt:</span>
          {doubtful.map((take) => <TakeLink key={take} take={take} />)}
          <a href={addressOfPlace({ screen: "dailies", only: "doubtful" })}>Play the doubtful Takes</a>
        </p>
      )}
      {retaken.length > 0 && (
        <details>
          <summary>Why {counted(retaken.length, "Shot")} {retaken.length === 1 ? "was" : "were"} shot again</summary>
          <ul>{retaken.map((shot) => <Retaken key={shot.shot} shot={shot} />)}</ul>
        </details>
      )}
      {report.shortened && <p class="dim">There is more than fits here. It appears as these are settled.</p>}
      {spending && <SpendingDialog {...spending} onClose={() => setSpending(undefined)} />}
    </section>
  );
}

function budget({ max_renders, max_hours }: Shown<NightReport>): string {
  const limits = [max_renders && counted(max_renders, "render"), max_hours && hoursWords(max_hours)].filter(Boolean);
  return limits.length > 0 ? `The budget is ${limits.join(" or ")}.` : "";
}

function Need({ need, onSpend }: { need: Shown<NeedView>; onSpend: (spending: Spending) => void }): VNode {
  const { shots, shot_count = shots.length, why, next } = need;
  const order = next && ORDERS[next.tool];
  const isSameOrder = order && why.remedy && "call" in why.remedy;
  return (
    <li>
      <p class="grow">
        {shots.slice(0, SHOTS_NAMED).map((shot) => <a key={shot} href={addressOf.shot(shot)}>{shot}</a>)}
        {shot_count > SHOTS_NAMED && <b>and {shot_count - SHOTS_NAMED} more.</b>}
        {why.text}
      </p>
      <div class="row">
        {order && (
          <Button onClick={() => onSpend({ order: next, title: order.label, noun: order.noun })}>{order.label}…</Button>
        )}
        {!isSameOrder && <FixButton notice={why} />}
      </div>
    </li>
  );
}

function Retaken({ shot: { shot, failed, good } }: { shot: Shown<RetakenShot> }): VNode {
  return (
    <li>
      <b>{shot}</b>
      <span>
        {failed.map(({ take, check }) => (
          <span key={take}>
            <TakeLink take={take} /> {check?.message.text ?? "It was marked NG."}
            {" "}
          </span>
        ))}
        {good && (
          <span>
            <TakeLink take={good} /> is good.
          </span>
        )}
      </span>
    </li>
  );
}

function TakeLink({ take }: { take: string }): VNode {
  return <a class="badge" href={addressOf.take(take)}>{take}</a>;
}
