import type { KeyframeId, LockId, ShotId } from "./ids.ts";
import type { MediaFile, Picture, Timestamp } from "./media_file.ts";
import type { Provenance } from "./reference_version.ts";

export const ANCHORS = ["start", "end"] as const;

/** `end` is the Shot's last frame, not the handle's. */
export type Anchor = typeof ANCHORS[number];

/** An immutable picture that pins an anchor of a Shot. Choosing and removing it are marks on the Shot. */
export interface Keyframe {
  readonly id: KeyframeId;
  readonly shot_id: ShotId;
  readonly anchor: Anchor;
  readonly picture: Picture;
  /** An imported file exactly as it was supplied. */
  readonly original?: MediaFile;
  readonly provenance: Provenance;
  /** The Lock snapshots it was drawn from. */
  readonly lock_ids: readonly LockId[];
  readonly rehearsal?: boolean;
  readonly created_at: Timestamp;
}
