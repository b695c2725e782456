import type { FrameRange, Frames } from "../../media/frame_time.ts";
import type { LineId, SceneId } from "./ids.ts";
import type { MediaFile } from "./media_file.ts";

/** Where a Line falls in a recording or a Take. */
export interface LineMark extends FrameRange {
  readonly line_id: LineId;
}

export interface RecordedRange extends FrameRange {
  /** Which of the Performance's recordings it lies in. */
  readonly recording: number;
}

export interface PerformanceMark extends LineMark, RecordedRange {
  /** For a pick-up, the earlier reading whose place it takes. */
  readonly replaces?: RecordedRange;
  /** From 0 to 1, for a mark that auto-placement made. */
  readonly confidence?: number;
  /** Set by a person, so it survives another auto-placement. */
  readonly explicit?: boolean;
}

export interface Recording {
  readonly name: string;
  readonly file: MediaFile;
  readonly frames: Frames;
  /** The Lines that it was imported for; absent when it is of the whole Scene. */
  readonly line_ids?: readonly LineId[];
  readonly rehearsal?: boolean;
  /** Marks a table read. For each Line in it, a digest of the words and the voice. */
  readonly read?: Readonly<Record<string, string>>;
}

/** A Scene's recorded dialogue. It has the Scene's id. */
export interface Performance {
  readonly id: SceneId;
  readonly enabled: boolean;
  /** The main recording, then any pick-ups. */
  readonly recordings: readonly Recording[];
  readonly marks: readonly PerformanceMark[];
}
