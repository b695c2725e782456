import type { Frames } from "../../media/frame_time.ts";
import type { KeyframeId, LineId, SceneId, SetupId, ShotId } from "./ids.ts";
import type { Anchor } from "./keyframe.ts";
import type { AspectRatio } from "./project_settings.ts";

/** Slot lists set explicitly, each a list of ids. A list that is absent is derived. */
export interface ExplicitSlots {
  readonly pictures?: readonly string[];
  readonly audios?: readonly string[];
  readonly videos?: readonly string[];
}

export interface PromptOverride {
  readonly text: string;
  /** The composed prompt that it was written against. */
  readonly base: string;
}

/** A run of consecutive Lines from one Setup. */
export interface Shot {
  readonly id: ShotId;
  readonly setup_id: SetupId;
  readonly scene_id: SceneId;
  /** `12A.2`. Never changes. */
  readonly label: string;
  readonly first_line_id: LineId;
  readonly last_line_id: LineId;
  /** A set length, in place of the sum of its Lines. */
  readonly frames?: Frames;
  readonly action: string;
  readonly summary: string;
  readonly aspect_ratio?: AspectRatio;
  readonly slots?: ExplicitSlots;
  readonly override?: PromptOverride;
  /** An anchor with no chosen Keyframe uses its newest. */
  readonly chosen_keyframes?: { readonly [Key in Anchor]?: KeyframeId };
  readonly removed_keyframe_ids?: readonly KeyframeId[];
}
