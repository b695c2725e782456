import { Clapperboard, Link2, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import type { LinedScene, LinedSetup, LinedShot } from "../../../../core/commands/script/lined_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { cameraWords } from "../../parts/camera_choices.tsx";
import { Choice } from "../../parts/choice.tsx";
import { Picture } from "../../parts/picture.tsx";
import { standingOf } from "../../parts/shot_state.ts";
import { useKeys } from "../../parts/use_keys.ts";
import { WindowedList } from "../../parts/windowed_list.tsx";
import { duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { QueueSceneDialog } from "./queue_scene_dialog.tsx";

/** A Scene's Setups, each followed by its Shots. `current` is the id of the one shown. */
export function CoverageList({ scene, current }: { scene: LinedScene; current?: string }): VNode {
  const { route } = useLocation();
  const scenes = useQuery("list_script_scenes", {}, { tables: ["scenes"] }).data?.scenes ?? [scene];
  const [isQueueing, setQueueing] = useState(false);
  const shots = scene.setups.flatMap((setup) => setup.shots);

  function step(by: number): void {
    const next = shots[shots.findIndex(({ id }) => id === current) + by];
    const nextScene = scenes[scenes.findIndex(({ number }) => number === scene.number) + by];
    if (next) route(addressOf.shot(next.label));
    else if (nextScene) route(addressOf.coverage(nextScene.number));
  }
  useKeys({ "[": () => step(-1), "]": () => step(1) });

  async function addSetup(): Promise<void> {
    route(addressOf.setup((await call("add_setup", { scene: scene.id })).label));
  }

  return (
    <nav class="pane coverage-list" aria-label="Coverage">
      <div class="pane-head">
        <Choice
          label="Scene"
          hideLabel
          value={scene.number}
          options={scenes.map(({ number, heading }) => ({ value: number, label: `${number} · ${heading}` }))}
          onChange={(number) => route(addressOf.coverage(number))}
        />
      </div>
      <WindowedList
        key={scene.id}
        label="Setups and Shots"
        items={scene.setups.flatMap((setup) => [setup, ...setup.shots])}
        rowHeight={46}
        keyOf={({ id }) => id}
        reveal={current}
      >
        {(row) =>
          "shots" in row
            ? <SetupRow setup={row} home={scene.location} isCurrent={row.id === current} />
            : <ShotRow shot={row} isCurrent={row.id === current} />}
      </WindowedList>
      <footer class="row">
        <Button look="quiet" icon={Plus} onClick={addSetup}>Setup</Button>
        <a class="button quiet" href={addressOf.script(scene.number)} title="Drag over Lines in the script">
          <Plus />Shot
        </a>
        <span class="grow" />
        <Button
          look="quiet"
          icon={Clapperboard}
          title="Queue the Scene or the film"
          disabled={shots.length === 0}
          onClick={() => setQueueing(true)}
        />
      </footer>
      {isQueueing && <QueueSceneDialog scene={scene} onClose={() => setQueueing(false)} />}
    </nav>
  );
}

function SetupRow({ setup, home, isCurrent }: { setup: LinedSetup; home?: string; isCurrent: boolean }): VNode {
  return (
    <a class="list-row setup-row" href={addressOf.setup(setup.label)} aria-current={isCurrent}>
      <span class="row">
        <b class="mono">{setup.label}</b>
        <span class="clip">{setup.subjects.join(", ")}</span>
      </span>
      <span class="clip dim">{cameraWords(setup, home) || "No framing yet"}</span>
    </a>
  );
}

function ShotRow({ shot, isCurrent }: { shot: LinedShot; isCurrent: boolean }): VNode {
  const { label, tone } = standingOf(shot);
  return (
    <a class="list-row shot-row" href={addressOf.shot(shot.label)} aria-current={isCurrent}>
      <span class="coverage-poster">{shot.poster && <Picture id={shot.poster} alt="" side={160} />}</span>
      <span class="grow mono">{shot.label}</span>
      {shot.continues && <Link2 role="img" aria-label={`Continues ${shot.continues}`} />}
      <span class="dim">{duration(shot.seconds)}</span>
      <span class={`dot ${tone}`} role="img" aria-label={label} title={label} />
    </a>
  );
}
