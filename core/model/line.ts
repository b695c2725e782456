import type { Frames } from "../../media/frame_time.ts";
import type { CharacterId, LineId, PropId, SceneId } from "./ids.ts";

/** `shot` and `transition` Lines have no length. */
export type LineKind = "action" | "dialogue" | "shot" | "transition";

/** A unit of screen time. */
export interface Line {
  readonly id: LineId;
  readonly scene_id: SceneId;
  readonly kind: LineKind;
  readonly text: string;
  /** The speakers of a dialogue Line; two for a joint cue. Empty otherwise. */
  readonly character_ids: readonly CharacterId[];
  /** The cue's extension as written, without brackets: `V.O.` */
  readonly extension?: string;
  /** The speaker is heard and not framed. */
  readonly unseen?: "voice_over" | "off_screen";
  readonly parenthetical?: string;
  /** Carries on the speech or paragraph of the Line before. */
  readonly continues?: boolean;
  /** Part of the second speech of a dual dialogue, spoken over the speech before it. */
  readonly dual?: boolean;
  /**
   * The dual speech is timed over the speech before it, and not after it. Format 1 did not set this, and its Lines are
   * left as they are until a person says otherwise, since a shorter Shot makes its Takes stale.
   */
  readonly simultaneous?: boolean;
  /** Centred text: an action Line whose words are shown on screen. */
  readonly title_card?: boolean;
  /** The Cut shows its words as a title, so no Shot plays it. Set only while the Project's `cut_from_script` is. */
  readonly title?: "super" | "card";
  /** `text` is a subtitle; `language` and `spoken_text` are what is heard. */
  readonly subtitle?: boolean;
  readonly language?: string;
  readonly spoken_text?: string;
  /** A set duration, in place of the estimate. */
  readonly frames?: Frames;
  /** Left out of production: it has no length and is never prompted. */
  readonly skipped?: boolean;
  /** Absent for a Line that the script itself gave. */
  readonly origin?: "inserted" | "split";
  /** Props and non-speaking Characters that this Line mentions. */
  readonly mention_ids?: readonly (CharacterId | PropId)[];
}
