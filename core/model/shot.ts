import type { Frames } from "../../media/frame_time.ts";
import type { CharacterId, KeyframeId, LineId, PropId, SceneId, SetupId, ShotId, TakeId } from "./ids.ts";
import type { Anchor } from "./keyframe.ts";
import type { AspectRatio } from "./project_settings.ts";
import type { Fingerprints } from "./take.ts";

/**
 * What fills a slot. It names a role, not a file, so it follows the cast and the active Lock snapshots. With no `tile`
 * it stands for every locked Tile, and for a Location the Setup's angle.
 */
export type SlotSource =
  | { readonly kind: "look" | "wardrobe" | "voice"; readonly character_id: CharacterId; readonly tile?: string }
  | { readonly kind: "prop"; readonly prop_id: PropId; readonly tile?: string }
  | { readonly kind: "location"; readonly tile?: string }
  | { readonly kind: "atlas"; readonly character_ids: readonly CharacterId[] }
  | { readonly kind: "keyframe"; readonly anchor: Anchor }
  | { readonly kind: "performance" }
  | { readonly kind: "image"; readonly image_id: string }
  | { readonly kind: "take"; readonly take_id: TakeId };

/** Slot lists set explicitly. A list that is absent is derived. */
export interface ExplicitSlots {
  readonly pictures?: readonly SlotSource[];
  readonly audios?: readonly SlotSource[];
  readonly videos?: readonly SlotSource[];
}

export interface PromptOverride {
  readonly text: string;
  /** The composed prompt that it was written against. */
  readonly base: string;
  /** What that prompt was composed from, so that a release which words it otherwise leaves the override current. */
  readonly sources?: Fingerprints;
}

/** The `sources` of an override from format 1, which kept none, as they were when a later release first opened it. */
export interface OverrideBaseline {
  /** The Shot's id and a digest of the override's `base`. */
  readonly id: string;
  readonly sources: Fingerprints;
}

/** A run of Lines from one Setup. */
export interface Shot {
  readonly id: ShotId;
  readonly setup_id: SetupId;
  readonly scene_id: SceneId;
  /** `12A.2`. Never changes. */
  readonly label: string;
  readonly first_line_id: LineId;
  readonly last_line_id: LineId;
  /** Lines between those two that it passes over, so that several short replies can share one clip. */
  readonly passes_over?: readonly LineId[];
  /** What is seen, which the model is told in place of the script's action Lines. */
  readonly seen?: string;
  /** It starts from the last played frame of that Shot's played Take. */
  readonly continues?: ShotId;
  /** A set length, in place of the sum of its Lines. */
  readonly frames?: Frames;
  /** Subjects of its Setup that this Shot does not show, such as someone who has yet to come in. */
  readonly out_of_frame?: readonly (CharacterId | PropId)[];
  readonly action: string;
  readonly summary: string;
  readonly aspect_ratio?: AspectRatio;
  /** The name of its Generation profile, in place of the Project's default. */
  readonly profile?: string;
  readonly slots?: ExplicitSlots;
  readonly override?: PromptOverride;
  /** An anchor with no chosen Keyframe uses its newest. */
  readonly chosen_keyframes?: { readonly [Key in Anchor]?: KeyframeId };
  readonly removed_keyframe_ids?: readonly KeyframeId[];
}
