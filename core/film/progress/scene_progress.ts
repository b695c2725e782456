import type { Frames } from "../../../media/frame_time.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import type { Film } from "../../model/film.ts";
import type { SceneId, ShotId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { sceneTimeline, takesIn } from "../cut/mod.ts";
import { shotProgress, type ShotState } from "./cut_progress.ts";

/** `lost` plays a Take whose video is gone. */
export type StretchState = ShotState | "uncovered" | "lost";

export interface SceneProgress {
  readonly frames: Frames;
  /** The Scene from first frame to last; neighbours differ in state. */
  readonly runs: readonly { state: StretchState; frames: Frames }[];
  /** What it plays, each once, in order of first appearance. */
  readonly takes: readonly Take[];
}

/** Where a Scene stands along its length, as the Cut plays it. */
export function sceneProgress(
  film: Film,
  sceneId: SceneId,
  realHost: boolean,
  lost: ReadonlySet<ShotId>,
): SceneProgress {
  const known = (realHost ? onRealHost : inRehearsal)(film, sceneId);
  return known.takes.some((take) => lost.has(take.shot_id)) ? measure(film, sceneId, realHost, lost) : known;
}

const onRealHost = memoized((film, sceneId: SceneId) => measure(film, sceneId, true));
const inRehearsal = memoized((film, sceneId: SceneId) => measure(film, sceneId, false));

function measure(film: Film, sceneId: SceneId, realHost: boolean, lost?: ReadonlySet<ShotId>): SceneProgress {
  const timeline = sceneTimeline(film, sceneId);
  const picture = pictureOf(timeline);
  const states = new Map<Shot | undefined, StretchState>([[undefined, "uncovered"]]);
  const runs: { state: StretchState; frames: Frames }[] = [];
  for (const { shot, frames } of picture) {
    if (!states.has(shot)) states.set(shot, lost?.has(shot!.id) ? "lost" : shotProgress(film, shot!, realHost).state);
    const [state, last] = [states.get(shot)!, runs.at(-1)];
    if (last?.state === state) last.frames += frames;
    else runs.push({ state, frames });
  }
  return { frames: timeline.frames, runs, takes: takesIn(picture).map(({ take }) => take) };
}
