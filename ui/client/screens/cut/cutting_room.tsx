import { ChevronsUpDown } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OutlineScene } from "../../../../core/commands/cut/cut_scene.ts";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { counted, duration } from "../../parts/wording.ts";
import { type KeyGroups, KeyHelp } from "../../player/key_help.tsx";
import { SceneDialog } from "../../player/scene_dialog.tsx";
import { Stage } from "../../player/stage.tsx";
import { Timecode, TransportButtons } from "../../player/transport.tsx";
import { Exports } from "./exports.tsx";
import { FilmStrip } from "./film_strip.tsx";
import { Inspector } from "./inspector.tsx";
import { OverPicture } from "./over_picture.tsx";
import { StandIn } from "./stand_in.tsx";
import { Timeline } from "./timeline.tsx";
import { type CutScene, useCutPlayer } from "./use_cut_player.ts";
import { useLayerDialogs } from "./use_layer_dialogs.tsx";

const KEYS: KeyGroups = {
  Moving: [["↑ ↓", "Previous and next cut"], ["PgUp PgDn", "Previous and next Scene"]],
  Cutting: [
    ["1–9", "Play this stretch on another Shot"],
    ["A", "A cutaway at this frame"],
    ["T", "A title at this Line"],
    ["[ ]", "Start this stretch a frame earlier or later in its Take"],
    ["{ }", "End it a frame earlier or later"],
  ],
};

export function CuttingRoom({ scene, scenes }: { scene: CutScene; scenes: readonly OutlineScene[] }): VNode {
  const { player, coming, goTo } = useCutPlayer(scene, scenes);
  const { openLayer, dialog } = useLayerDialogs(scene);
  const [isChoosing, setChoosing] = useState(false);
  const place = Math.max(0, scenes.findIndex(({ number }) => number === scene.number));
  const lengthOf = (some: readonly OutlineScene[]): Frames =>
    some.reduce((sum, each) => sum + toFrames(each.seconds), 0);
  const gaps = scene.stretches.filter(({ gap }) => gap).length;
  return (
    <div class="cut">
      <section class="cut-viewer" aria-label="Player">
        <header class="row">
          <h1>{scene.number}</h1>
          <span class="clip">{scene.heading}</span>
          <span class="dim">{duration(scene.seconds)}</span>
          {gaps > 0 && <span class="badge warn">{counted(gaps, "gap")}</span>}
          <span class="grow" />
          <Exports scene={scene.number} />
          <KeyHelp groups={KEYS} />
        </header>
        <Stage player={player}>
          <StandIn player={player} playback={scene.playback} next={coming?.playback} />
          <OverPicture player={player} playback={scene.playback} />
        </Stage>
        <div class="transport">
          <Timecode player={player} from={lengthOf(scenes.slice(0, place))} end={lengthOf(scenes)} />
          <TransportButtons player={player} />
          <Button look="quiet" icon={ChevronsUpDown} title="Go to a Scene" onClick={() => setChoosing(true)}>
            {counted(scenes.length, "Scene")}
          </Button>
        </div>
        {isChoosing && (
          <SceneDialog
            scenes={scenes}
            current={scene.number}
            hrefOf={({ number }) => addressOf.cut(number)}
            onClose={() => setChoosing(false)}
          />
        )}
      </section>
      <Inspector player={player} scene={scene} openLayer={openLayer} />
      <section class="cut-strips" aria-label="Timeline">
        <FilmStrip player={player} scenes={scenes} current={scene.number} goTo={goTo} />
        <Timeline player={player} scene={scene} openLayer={openLayer} />
      </section>
      {dialog}
    </div>
  );
}
