import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PerformanceView } from "../../../../core/commands/performance/performance_view.ts";
import type { SceneId } from "../../../../core/model/ids.ts";
import { mediaUrl } from "../../studio/api.ts";

/** Seconds in one of a Performance's recordings. */
export interface Passage {
  start: number;
  end: number;
  recording?: number;
}

export interface Listener {
  /** The recording that the playhead is in. */
  recording: number;
  time: Signal<number>;
  playing: boolean;
  /** Plays passages one after the other. */
  play(passages: readonly Passage[]): Promise<void>;
  stop(): void;
  seek(time: number, recording?: number): void;
}

/** Plays a Scene's recordings. */
export function useListener(scene: SceneId, performance: PerformanceView | undefined): Listener {
  const audio = useMemo(() => new Audio(), []);
  const watch = useRef<ReturnType<typeof setInterval>>(undefined);
  const time = useSignal(0);
  const [playing, setPlaying] = useState(false);
  const [chosen, setRecording] = useState(0);
  const recordings = performance?.recordings ?? [];
  useLayoutEffect(() => stop, [recordings.map(({ path }) => path).join()]);

  function stop(): void {
    clearInterval(watch.current);
    audio.pause();
    setPlaying(false);
  }

  function seek(to: number, recording = chosen): void {
    stop();
    setRecording(recording);
    time.value = to;
  }

  async function play([passage, ...rest]: readonly Passage[]): Promise<void> {
    const { start, end, recording = 0 } = passage;
    seek(start, recording);
    // The address is the same after another recording takes this one's place, so the file's name tells them apart.
    const file = encodeURIComponent(recordings[recording].path.split(/[\\/]/).at(-1)!);
    const source = `${mediaUrl(scene, recording)}&file=${file}`;
    if (audio.getAttribute("src") !== source || audio.error) audio.src = source;
    audio.currentTime = start;
    await audio.play();
    setPlaying(true);
    // A timer, because a hidden page gets no animation frames and would play on past the end.
    watch.current = setInterval(() => {
      time.value = Math.min(audio.currentTime, end);
      if (audio.currentTime < end && !audio.paused) return;
      stop();
      if (rest.length > 0) play(rest).catch(stop);
    }, 15);
  }

  return { recording: chosen < recordings.length ? chosen : 0, time, playing, play, stop, seek };
}
