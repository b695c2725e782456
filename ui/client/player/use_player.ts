import { effect, untracked, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { FPS, type Frames } from "../../../media/frame_time.ts";
import { openDialogs } from "../parts/dialog.tsx";
import { useKeys } from "../parts/use_keys.ts";
import { Player } from "./player.ts";

/** A player that lasts as long as its screen, under an editor's transport keys. */
export function usePlayer(): Player {
  const player = useMemo(() => new Player(), []);
  useLayoutEffect(() => {
    // A hidden page gets no animation frames, so it could neither cut nor be watched.
    const pauseIfHidden = (): unknown => document.hidden && player.pause();
    const listening = new AbortController();
    document.addEventListener("visibilitychange", pauseIfHidden, listening);
    // Behind a dialog, Takes would pass unwatched, and the dialog's own Take would go from under it.
    const stopGuarding = effect(() => {
      void player.rate.value;
      if (openDialogs.value > 0) untracked(() => player.pause());
    });
    return () => {
      stopGuarding();
      listening.abort();
      player.close();
    };
  }, []);
  useKeys({
    " ": () => player.toggle(),
    j: () => player.shuttle(-1),
    k: () => player.pause(),
    l: () => player.shuttle(1),
    m: () => player.toggleSound(),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    "Shift+ArrowLeft": () => player.step(-FPS),
    "Shift+ArrowRight": () => player.step(FPS),
    Home: () => player.seek(0),
    End: () => player.step(player.frames - 1 - player.frame.peek()),
  });
  return player;
}

/** Something that depends on the playhead. The component renders again when that changes, not at every frame. */
export function useAtPlayhead<Value extends string | number | boolean | undefined>(
  player: Player,
  valueAt: (frame: Frames) => Value,
): Value {
  const shown = useRef<Value>(undefined);
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  useSignalEffect(() => {
    if (valueAt(player.frame.value) !== shown.current) renderAgain();
  });
  return shown.current = valueAt(player.frame.peek());
}
