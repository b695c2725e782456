import { ChevronsUpDown } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CutSceneView, OutlineScene } from "../../../../core/commands/window/cut_scene.ts";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { counted, duration } from "../../parts/wording.ts";
import { type KeyGroups, KeyHelp } from "../../player/key_help.tsx";
import { SceneDialog } from "../../player/scene_dialog.tsx";
import { Stage } from "../../player/stage.tsx";
import { Timecode, TransportButtons } from "../../player/transport.tsx";
import { usePlayer } from "../../player/use_player.ts";
import { useQuery } from "../../studio/use_query.ts";
import { cutCues } from "./cut_cues.ts";
import { Exports } from "./exports.tsx";
import { FilmStrip } from "./film_strip.tsx";
import { Inspector } from "./inspector.tsx";
import { StandIn } from "./stand_in.tsx";
import { Timeline } from "./timeline.tsx";

const KEYS: KeyGroups = {
  Moving: [["↑ ↓", "Previous and next cut"], ["PgUp PgDn", "Previous and next Scene"]],
  Cutting: [["1–9", "Play this stretch on another Shot"], ["A", "A cutaway at this frame"]],
};

export function CuttingRoom({ scene, scenes }: { scene: CutSceneView; scenes: readonly OutlineScene[] }): VNode {
  const { route } = useLocation();
  const player = usePlayer();
  const [isChoosing, setChoosing] = useState(false);
  const place = Math.max(0, scenes.findIndex(({ number }) => number === scene.number));
  const next = scenes.slice(place + 1).find(({ seconds }) => seconds > 0);
  const { data: nextScene } = useQuery("get_cut_scene", next ? { scene: next.number } : null);

  const arrival = useRef<{ at: Frames; playing: boolean }>(undefined);
  function goTo(to: OutlineScene | undefined, at = 0, playing = player.rate.peek() > 0): void {
    if (!to) return;
    if (to.number === scene.number) return player.seek(at);
    arrival.current = { at, playing };
    route(addressOf.cut(to.number), true);
  }
  player.onEnd = () => goTo(next, 0, true);

  const loaded = useRef<string>(undefined);
  useLayoutEffect(() => {
    const standby = nextScene ? cutCues(nextScene.id, nextScene.playback).filter(({ start }) => start <= 0) : [];
    const programme = { cues: cutCues(scene.id, scene.playback), frames: scene.playback.frames, standby };
    if (loaded.current === scene.id) return player.load(programme);
    loaded.current = scene.id;
    player.load(programme, arrival.current?.at ?? 0);
    if (arrival.current?.playing) player.play();
    arrival.current = undefined;
  }, [scene, nextScene]);

  const cuts = scene.stretches.map(({ start }) => toFrames(start));
  useKeys({
    ArrowUp: () => player.seek(cuts.findLast((cut) => cut < player.frame.peek() - 12 * player.rate.peek()) ?? 0),
    ArrowDown: () => {
      const cut = cuts.find((cut) => cut > player.frame.peek());
      if (cut === undefined) goTo(next);
      else player.seek(cut);
    },
    PageUp: () => goTo(scenes[place - 1]),
    PageDown: () => goTo(scenes[place + 1]),
  });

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
          <Exports scene={scene.number} player={player} />
          <KeyHelp groups={KEYS} />
        </header>
        <Stage player={player}>
          <StandIn player={player} playback={scene.playback} next={nextScene?.playback} />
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
      <Inspector player={player} scene={scene} />
      <section class="cut-strips" aria-label="Timeline">
        <FilmStrip player={player} scenes={scenes} current={scene.number} goTo={goTo} />
        <Timeline player={player} scene={scene} />
      </section>
    </div>
  );
}
