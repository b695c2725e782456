import { Ban, Circle, Columns2, Pin } from "lucide-preact";
import type { VNode } from "preact";
import type { DailiesTake, DailiesView } from "./views.ts";
import { Button } from "../../parts/button.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { Stage } from "../../player/stage.tsx";
import { Timecode, TransportButtons } from "../../player/transport.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { LinesPane } from "./lines_pane.tsx";
import { Notes } from "./notes.tsx";
import { ScrubBar } from "./scrub_bar.tsx";
import { Slate } from "./slate.tsx";
import { StageCover } from "./stage_cover.tsx";
import { TakeFindings } from "./take_findings.tsx";
import { TakeFacts } from "./take_facts.tsx";
import { TakeStrip } from "./take_strip.tsx";
import { lengthOf, type Screening as ScreeningState, useScreening } from "./use_screening.ts";
import type { Go, Visit } from "./use_visit.ts";

export function Screening({ view, visit, go }: { view: DailiesView; visit: Visit; go: Go }): VNode {
  const screening = useScreening(view, visit, go);
  const { player, take, other, upNext, goTo, cutTo } = screening;
  useKeys({
    ArrowUp: () => goTo(view.previous),
    ArrowDown: () => goTo(view.next),
    u: () => goTo(upNext && { ...upNext, rate: 1 }),
    ...Object.fromEntries(view.takes.slice(0, 9).map((each, index) => [index + 1, () => cutTo(each)])),
  });
  return (
    <div class={other ? "dailies comparing" : "dailies"}>
      <LinesPane screening={screening} />
      <section class="dailies-centre" aria-label="Player">
        <Slate screening={screening} />
        <Stage player={player}>
          <StageCover screening={screening} />
          {take?.proxy && other && (
            <div class="compare-labels">
              <span>
                <b>{take.label}</b> heard
              </span>
              <span>
                <b>{other.label}</b>
              </span>
            </div>
          )}
        </Stage>
        <ScrubBar key={take?.id} screening={screening} />
        <div class="transport">
          <Timecode player={player} end={take ? lengthOf(take) : 0} />
          <TransportButtons player={player} />
          <Verdict screening={screening} />
        </div>
        <TakeStrip screening={screening} />
      </section>
      <aside class="pane dailies-notes" aria-label="Notes and checks">
        {take && <TakeFindings key={`findings ${take.id}`} take={take} scene={view.scene?.number} />}
        {take && <Notes player={player} take={take} />}
        {take && <TakeFacts key={`facts ${take.id}`} take={take} scene={view.scene?.number} />}
      </aside>
    </div>
  );
}

function Verdict({ screening: { view, take, other, cutTo, compareWith } }: { screening: ScreeningState }): VNode {
  const action = useAction();
  const toggle = (mark: "circled" | "pinned" | "ng") => (): unknown =>
    take?.rendition && action.run(() => call("mark_takes", { takes: [take.id], [mark]: !take[mark] }));
  const rivals = view.takes.filter((each) => each !== take && each.proxy);
  const nextRival = (): DailiesTake | undefined =>
    other ? rivals[(rivals.indexOf(other) + 1) % rivals.length] : rivals.find(({ played }) => played) ?? rivals.at(-1);
  const compare = (): void => compareWith(other ? undefined : nextRival());
  useKeys({
    c: toggle("circled"),
    p: toggle("pinned"),
    x: toggle("ng"),
    b: compare,
    "Shift+b": () => compareWith(nextRival()),
    s: () => cutTo(other),
  });
  const marks = [
    { mark: "circled", name: "Circle", key: "C", icon: Circle, tone: "good" },
    { mark: "pinned", name: "Pin", key: "P", icon: Pin, tone: "info" },
    { mark: "ng", name: "NG", key: "X", icon: Ban, tone: "bad" },
  ] as const;
  return (
    <div class="verdict">
      {marks.map(({ mark, name, key, icon, tone }) => (
        <Button
          key={mark}
          class={tone}
          icon={icon}
          title={`${name} (${key})`}
          pressed={take?.[mark] ?? false}
          disabled={!take?.rendition}
          onClick={toggle(mark)}
        >
          <span class="verdict-name">{name}</span>
        </Button>
      ))}
      <Button
        icon={Columns2}
        title="Compare two Takes (B)"
        pressed={other !== undefined}
        disabled={!take?.proxy || rivals.length === 0}
        onClick={compare}
      />
      <Refusal action={action} floating />
    </div>
  );
}
