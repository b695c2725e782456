import type { VNode } from "preact";
import { FileDrop } from "../../parts/file_drop.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { isFullScreen, Stage } from "../../player/stage.tsx";
import { TakeMarks } from "../../player/take_marks.tsx";
import { Timecode, TransportButtons } from "../../player/transport.tsx";
import { useAtPlayhead } from "../../player/use_player.ts";
import { useImporting } from "./import_clip.tsx";
import { LinesPane } from "./lines_pane.tsx";
import { NoteComposer } from "./note_composer.tsx";
import { Notes } from "./notes.tsx";
import { ScrubBar } from "./scrub_bar.tsx";
import { Slate } from "./slate.tsx";
import { StageCover } from "./stage_cover.tsx";
import { TakeFindings } from "./take_findings.tsx";
import { TakeFacts } from "./take_facts.tsx";
import { TakeStrip } from "./take_strip.tsx";
import { lengthOf, type Screening as ScreeningState, useScreening } from "./use_screening.ts";
import type { Go, Visit } from "./use_visit.ts";
import { Verdict } from "./verdict.tsx";
import type { DailiesTake, DailiesView } from "./views.ts";

export function Screening({ view, visit, go }: { view: DailiesView; visit: Visit; go: Go }): VNode {
  const screening = useScreening(view, visit, go);
  const { player, take, other, nextUnseen, nextDoubtful, goTo, cutTo } = screening;
  const importing = useImporting(screening);
  useKeys({
    ArrowUp: () => goTo(view.previous),
    ArrowDown: () => goTo(view.next),
    u: () => goTo(nextUnseen && { ...nextUnseen, rate: 1 }),
    d: () => goTo(nextDoubtful && { ...nextDoubtful, rate: 1 }),
    ...Object.fromEntries(view.takes.slice(0, 9).map((each, index) => [index + 1, () => cutTo(each)])),
  });
  return (
    <div class={other ? "dailies comparing" : "dailies"}>
      <LinesPane screening={screening} />
      <section class="dailies-centre" aria-label="Player">
        <Slate screening={screening} />
        <FileDrop class="stage-drop" onFile={(path) => importing.run(path)}>
          <Stage player={player}>
            <StageCover screening={screening} />
            {take?.proxy && other && <CompareLabels screening={screening} takes={[take, other]} />}
            {take && isFullScreen.value && (
              <div class="full-screen-tools">
                <b>{take.label}</b>
                <TakeMarks take={take} />
                <NoteComposer key={take.id} player={player} take={take} />
              </div>
            )}
          </Stage>
        </FileDrop>
        <ScrubBar key={take?.id} screening={screening} />
        <div class="transport">
          <Timecode player={player} end={screening.frames} />
          <TransportButtons player={player} />
          <Verdict screening={screening} />
        </div>
        <TakeStrip screening={screening} importing={importing} />
      </section>
      <aside class="pane dailies-notes" aria-label="Notes and checks">
        {take && <TakeFindings key={`findings ${take.id}`} take={take} player={player} scene={view.scene?.number} />}
        {take && <Notes player={player} take={take} />}
        {take && <TakeFacts key={`facts ${take.id}`} take={take} scene={view.scene?.number} />}
      </aside>
    </div>
  );
}

function CompareLabels({ screening: { player }, takes }: { screening: ScreeningState; takes: DailiesTake[] }): VNode {
  const ended = useAtPlayhead(player, (frame) => takes.findIndex((take) => frame >= lengthOf(take)));
  return (
    <div class="compare-labels">
      {takes.map(({ label }, side) => (
        <span key={side}>
          <b>{label}</b> {side === ended ? "has ended" : side === 0 && "heard"}
        </span>
      ))}
    </div>
  );
}
