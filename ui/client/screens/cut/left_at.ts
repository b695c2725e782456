import type { Frames } from "../../../../media/frame_time.ts";
import { useWindow } from "../../studio/window_state.ts";

export interface LeftAt {
  /** The Scene that was on screen last. */
  scene(): string | undefined;
  frameOf(scene: string): Frames;
  note(scene: string, frame: Frames): void;
}

/** Where the playhead was when this tab left the Cut, for Back and for a reload. */
export function useLeftAt(): LeftAt {
  const key = `cut ${useWindow().project?.path}`;
  const read = (): [string, Frames][] => JSON.parse(sessionStorage.getItem(key) ?? "[]");
  return {
    scene: () => read().at(-1)?.[0],
    frameOf: (scene) => new Map(read()).get(scene) ?? 0,
    note: (scene, frame) =>
      sessionStorage.setItem(key, JSON.stringify([...read().filter(([other]) => other !== scene), [scene, frame]])),
  };
}
