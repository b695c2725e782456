import { useLocation } from "preact-iso/router";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { CutSceneView, OutlineScene } from "../../../../core/commands/cut/cut_scene.ts";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { addressOf } from "../../parts/addresses.ts";
import { useKeys } from "../../parts/use_keys.ts";
import type { Player } from "../../player/player.ts";
import { usePlayer } from "../../player/use_player.ts";
import { useQuery } from "../../studio/use_query.ts";
import { cutCues, framesOf, placeAt } from "./cut_cues.ts";
import { useLeftAt } from "./left_at.ts";

export type CutScene = Shown<CutSceneView>;

export interface CutPlayer {
  player: Player;
  /** The Scene that plays next, once it has been read. */
  coming?: CutScene;
  goTo(scene: OutlineScene | undefined, at?: Frames): void;
}

/** While playing, the key for the previous cut passes over one that is this near, or it could never get past it. */
const JUST_PASSED: Frames = 12;

/** A player that holds one Scene at a time, and plays, shuttles and steps through the film as if it held them all. */
export function useCutPlayer(scene: CutScene, scenes: readonly OutlineScene[]): CutPlayer {
  const { route, query } = useLocation();
  const player = usePlayer();
  const leftAt = useLeftAt();
  const place = Math.max(0, scenes.findIndex(({ number }) => number === scene.number));
  const previous = scenes.slice(0, place).findLast(({ seconds }) => seconds > 0);
  const next = scenes.slice(place + 1).find(({ seconds }) => seconds > 0);
  const { data: behind } = useQuery("get_cut_scene", previous ? { scene: previous.number } : null);
  const { data: coming } = useQuery("get_cut_scene", next ? { scene: next.number } : null);

  const arrival = useRef<{ at: Frames; rate: number }>(undefined);
  function goTo(to: OutlineScene | undefined, at = 0, rate = Math.max(0, player.rate.peek())): void {
    if (!to) return;
    if (to.number === scene.number) return player.seek(at);
    arrival.current = { at, rate };
    route(addressOf.cut(to.number), true);
  }
  player.onEdge = (frame, rate) => {
    if (frame >= 0) goTo(next, frame - player.frames, rate);
    else if (previous) goTo(previous, toFrames(previous.seconds) + frame, rate);
  };

  // Done while rendering, so that nothing is ever drawn from one Scene at another's playhead.
  const loaded = useRef<CutScene>(undefined);
  useMemo(() => {
    const before = loaded.current;
    loaded.current = scene;
    const standby = coming
      ? cutCues(coming.id, coming.playback).filter(({ start, frames }) => start <= 0 && start + frames > 0)
      : [];
    const programme = { cues: cutCues(scene.id, scene.playback), frames: scene.playback.frames, standby };
    const frame = player.frame.peek();
    if (before?.id === scene.id) return player.load(programme, sameMoment(frame, before, scene));

    // A Scene that was left by a link is one that Back returns to.
    if (before && !arrival.current) leftAt.note(before.number, frame);
    player.load(programme, arrival.current?.at ?? leftAt.frameOf(scene.number));
    if (arrival.current?.rate) player.play(arrival.current.rate);
    arrival.current = undefined;
  }, [scene, coming]);

  const linked = scene.lines.find(({ id }) => id === query.line);
  useLayoutEffect(() => {
    if (!linked) return;
    player.seek(toFrames(linked.start));
    route(addressOf.cut(scene.number), true);
  }, [linked?.id]);

  useLayoutEffect(() => {
    const note = (): void => leftAt.note(loaded.current!.number, player.frame.peek());
    addEventListener("pagehide", note);
    return () => {
      removeEventListener("pagehide", note);
      note();
    };
  }, []);

  const cutsOf = (of?: CutScene): Frames[] => of?.stretches.map(({ start }) => toFrames(start)) ?? [];
  useKeys({
    ArrowUp: () => {
      const before = player.frame.peek() - JUST_PASSED * Math.max(0, player.rate.peek());
      const cut = cutsOf(scene).findLast((cut) => cut < before);
      if (cut === undefined && previous) goTo(previous, cutsOf(behind).at(-1));
      else player.seek(cut ?? 0);
    },
    ArrowDown: () => {
      const cut = cutsOf(scene).find((cut) => cut > player.frame.peek());
      if (cut === undefined) goTo(next);
      else player.seek(cut);
    },
    PageUp: () => goTo(scenes[place - 1]),
    PageDown: () => goTo(scenes[place + 1]),
  });
  return { player, coming, goTo };
}

/** Where the playhead has to go to stay on its Line when the Scene is recut; undefined if it need not move. */
function sameMoment(frame: Frames, before: CutScene, after: CutScene): Frames | undefined {
  const was = before.lines.at(placeAt(before.lines, frame));
  const now = after.lines.find(({ id }) => id === was?.id);
  if (!was || !now) return undefined;
  const { start, frames } = framesOf(now);
  const moment = start + Math.max(0, Math.min(frame - toFrames(was.start), frames - 1));
  return moment === frame ? undefined : moment;
}
