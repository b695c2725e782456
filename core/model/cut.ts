import type { Frames } from "../../media/frame_time.ts";
import type { LineId, SceneId, ShotId } from "./ids.ts";

/** Another Shot's picture over part of a Line, keeping the sound. */
export interface Cutaway {
  readonly shot_id: ShotId;
  readonly line_id: LineId;
  /** From the start of the Line. */
  readonly offset: Frames;
  readonly frames: Frames;
}

/** A Scene's choices where they differ from the default Cut. It has the Scene's id. */
export interface SceneCut {
  readonly id: SceneId;
  readonly assignments: Readonly<Record<LineId, ShotId>>;
  readonly cutaways: readonly Cutaway[];
}
