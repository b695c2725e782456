import { ListOrdered, ListVideo, WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { counted, duration } from "../../parts/wording.ts";
import { useQuery } from "../../studio/use_query.ts";
import { AddShotDialog } from "./add_shot_dialog.tsx";
import { LinePanel } from "./line_panel.tsx";
import { LinedPage } from "./lined_page.tsx";
import { LiningKey } from "./lining.tsx";
import { PerformancePane } from "./performance_pane.tsx";
import { PlanDialog } from "./plan_dialog.tsx";
import { ScenePanel } from "./scene_panel.tsx";
import { oneLine, selectedLines, type Selection } from "./selection.ts";
import { ShotListDialog } from "./shot_list_dialog.tsx";
import { useListener } from "./use_listener.ts";

/** One Scene: its lined page, its Performance below, and beside them whatever is selected. */
export function SceneDesk({ scene, openAt }: { scene: LinedScene; openAt?: string }): VNode {
  const [selection, select] = useState<Selection | undefined>(openAt ? oneLine(openAt) : undefined);
  const [dialog, setDialog] = useState<"shot" | "plan" | "list">();
  const performance = useQuery("get_performance", { scene: scene.id }, { tables: ["performances", "lines"] }).data;
  const listener = useListener(scene.id, performance);
  const selected = selectedLines(scene.lines, selection);
  useEffect(() => void (openAt && select(oneLine(openAt))), [openAt]);
  const addShot = (): void => setDialog("shot");
  const close = (): void => setDialog(undefined);

  return (
    <>
      <section class="script-desk" aria-label={`Scene ${scene.number}`}>
        <div class="pane-head">
          <h1>Scene {scene.number}</h1>
          <span class="dim clip">{duration(scene.seconds)}</span>
          {scene.omitted && <span class="badge">Omitted</span>}
          {!scene.omitted && scene.uncovered.length > 0 && (
            <span class="badge warn">{counted(scene.uncovered.length, "Line")} uncovered</span>
          )}
          <span class="grow" />
          {scene.setups.length > 0 && (
            <Button
              look="quiet"
              icon={ListOrdered}
              title="Shot list"
              onClick={() => setDialog("list")}
            >
              <span class="when-wide">Shot list</span>
            </Button>
          )}
          <a class="button quiet" href={addressOf.coverage(scene.number)}>
            <ListVideo />Shots
          </a>
          <Button
            icon={WandSparkles}
            look={scene.setups.length === 0 ? "primary" : undefined}
            disabled={scene.omitted}
            onClick={() => setDialog("plan")}
          >
            Plan coverage
          </Button>
        </div>
        <LinedPage scene={scene} selection={selection} onSelect={select} onAddShot={addShot} />
        <LiningKey />
        {performance && (
          <PerformancePane
            scene={scene}
            performance={performance}
            listener={listener}
            selected={selected}
            onSelect={(id) => select(oneLine(id))}
          />
        )}
      </section>
      <aside class="pane inspector" aria-label={selected.length > 0 ? "Selection" : "Scene details"}>
        {selected.length === 0 ? <ScenePanel scene={scene} /> : (
          <LinePanel
            scene={scene}
            lines={selected}
            words={selection?.words}
            performance={performance}
            listener={listener}
            onWordsUsed={() => select((now) => now && { ...now, words: undefined })}
            onAddShot={addShot}
            onClose={() => select(undefined)}
          />
        )}
      </aside>
      {dialog === "shot" && selected.length > 0 && (
        <AddShotDialog
          scene={scene}
          lines={selected}
          onAdded={() => select(undefined)}
          onClose={close}
        />
      )}
      {dialog === "list" && <ShotListDialog scene={scene.number} onClose={close} />}
      {dialog === "plan" && <PlanDialog scene={scene.number} onClose={close} />}
    </>
  );
}
