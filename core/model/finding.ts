import type { FrameRange } from "../../media/frame_time.ts";
import type { Check } from "../../media/video/clip_checks.ts";
import type { StoredNotice } from "../../notices/stored_notice.ts";
import type { LineId } from "./ids.ts";

/** The checks that go beyond measuring a clip, by what each examines. */
export const EXAMINED_KINDS = {
  cuts: ["cut_inside"],
  speech: ["wrong_words", "unfinished_line", "unscripted_speech"],
  faces: ["wrong_face"],
} as const;

export type Aspect = keyof typeof EXAMINED_KINDS;
export const ASPECTS = Object.keys(EXAMINED_KINDS) as readonly Aspect[];

export type FindingKind = Check["kind"] | typeof EXAMINED_KINDS[Aspect][number];

/** Something that a check found wrong with a Rendition. */
export interface Finding {
  readonly kind: FindingKind;
  /** It holds only measurements and quotations, so it suits an agent and a filmmaker alike. */
  readonly message: string;
  /** Absent where it is true of the whole clip. A cut has no length. */
  readonly at?: FrameRange;
  /** It may be a false alarm, so it never fails the Take. */
  readonly unsure?: true;
  readonly line_id?: LineId;
  /** The words that should have been spoken, and those that were. */
  readonly expected?: string;
  readonly heard?: string;
  /** The name of the Character whose face it is not. */
  readonly character?: string;
}

export type SkipReason = "performance" | "silent" | "stand_in" | "guide" | "no_locked_face" | "no_face_seen";

/** What came of examining one aspect of a Rendition. With nothing to examine, there are simply no findings. */
export interface Examination {
  readonly findings: readonly Finding[];
  /** Why it was not tried, or could tell nothing. */
  readonly skipped?: SkipReason;
  /** Why it could not be finished. */
  readonly failure?: StoredNotice;
}
