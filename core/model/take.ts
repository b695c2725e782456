import type { Frames } from "../../media/frame_time.ts";
import type { SceneId, ShiftId, ShotId, TakeId } from "./ids.ts";
import type { MediaFile, Timestamp } from "./media_file.ts";
import type { LineMark } from "./performance.ts";
import type { RenditionKind } from "./rendition.ts";

export const TAKE_KINDS = ["draft", "single_pass_final"] as const;
export type TakeKind = typeof TAKE_KINDS[number];

/**
 * The state of each authored source of a Take, as `key=state;` for each. Staleness compares these with the Shot's today.
 * It is text because a film has thousands, all with different keys, which as objects double the time it takes to open.
 */
export type Fingerprints = string;

/** Some sources' states, by the keys that fingerprints give them. */
export type SourceStates = Readonly<Record<string, string>>;

/** A fingerprint's key, and its state then and now. An empty state means that the source was not there. */
export interface MovedSource {
  readonly input: string;
  readonly was: string;
  readonly now: string;
}

export interface ImportedFrom {
  /** The file's name. */
  readonly name: string;
  /** It is there to guide the movement of the Shot's renders, and is played only if it is circled or pinned. */
  readonly guide?: true;
}

/** A Shot rendered with one seed from frozen inputs. A fact: undo never touches it. */
export interface Take {
  readonly id: TakeId;
  /** Its slate: `12A-3`. Never changes and is never given again. */
  readonly label: string;
  /** A Take whose Shot is gone is hidden. */
  readonly shot_id: ShotId;
  readonly scene_id: SceneId;
  readonly kind: TakeKind;
  readonly seed: number;
  readonly profile: string;
  /** The Shot's length. A Rendition is longer by its tail handle. */
  readonly frames: Frames;
  /** The frozen inputs, as JSON. */
  readonly inputs: MediaFile;
  readonly fingerprints: Fingerprints;
  /** From the Performance or from estimates, then from the speech found in the Take. A person's marks overrule them. */
  readonly line_marks: readonly LineMark[];
  /** Where a later check heard its Lines. The Cut was made without them, so they apply only with `on_words`. */
  readonly word_marks?: readonly LineMark[];
  /** Characters with no Lock snapshot were let through, as they are for its re-rolls. */
  readonly allow_unlocked?: true;
  readonly reroll_of?: TakeId;
  /** The Night shift that it was made for. */
  readonly shift_id?: ShiftId;
  /** Which of that shift's retakes of its Shot it is, from 1. */
  readonly retake?: number;
  /** Why that shift cancelled its render. */
  readonly called_off?: "needless" | "budget";
  /** If it fails a check, a good Take plays in its place. Format 1's Takes do not, so that their Cut stays as it is. */
  readonly gives_way?: true;
  /** It came from outside and was not rendered, so it has no Job, and its seed and profile mean nothing. */
  readonly imported?: ImportedFrom;
  readonly created_at: Timestamp;
}

/** The filmmaker has played this Take. It has the Take's id. */
export interface Seen {
  readonly id: TakeId;
  readonly at: Timestamp;
  /** Which of its videos was played. Format 1 did not say. */
  readonly rendition?: RenditionKind;
}
