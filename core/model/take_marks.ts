import type { Frames } from "../../media/frame_time.ts";
import type { NoteId, TakeId } from "./ids.ts";
import type { LineMark } from "./performance.ts";
import type { Author } from "./step.ts";
import type { SourceStates } from "./take.ts";

export interface TakeNote {
  readonly id: NoteId;
  readonly text: string;
  readonly frame?: Frames;
  readonly author: Author;
  /** The filmmaker has changed what an agent wrote. */
  readonly edited?: true;
}

/** What people have said of a Take, kept apart from the Take so that undo reaches only this. It has the Take's id. */
export interface TakeMarks {
  readonly id: TakeId;
  /** The import of an imported Take stands. The Take itself is a fact, so this is what undo takes away to hide it. */
  readonly admitted?: boolean;
  readonly circled?: boolean;
  readonly pinned?: boolean;
  readonly ng?: boolean;
  readonly notes?: readonly TakeNote[];
  /** Each overrules the Take's own mark for that Line. */
  readonly line_marks?: readonly LineMark[];
  /** The Take's `word_marks` are its own marks. */
  readonly on_words?: boolean;
  /** The state of each source when its Stale reason was accepted. */
  readonly accepted_stale?: SourceStates;
}
