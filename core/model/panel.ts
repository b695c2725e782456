import type { PanelId, ShotId } from "./ids.ts";
import type { Picture } from "./media_file.ts";

/** A storyboard image on a Shot's Board. Only the filmmaker makes Panels. */
export interface Panel {
  readonly id: PanelId;
  readonly shot_id: ShotId;
  readonly position: number;
  readonly caption: string;
  readonly picture: Picture;
}
