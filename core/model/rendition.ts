import type { Frames } from "../../media/frame_time.ts";
import type { Colours } from "../../media/video/colours.ts";
import type { StoredNotice } from "../../notices/stored_notice.ts";
import type { RenditionId, TakeId } from "./ids.ts";
import type { MediaFile, Timestamp } from "./media_file.ts";

export type RenditionKind = "draft" | "final";

/** Something wrong with a Rendition that can be found without watching it. */
export interface FailedCheck {
  readonly kind: "black" | "frozen" | "silent" | "clipped" | "wrong_length" | "wrong_size";
  readonly message: string;
}

/** One video of a Take. Its master is recorded first; the post-steps add the rest. */
export interface Rendition {
  readonly id: RenditionId;
  readonly take_id: TakeId;
  readonly kind: RenditionKind;
  readonly master: MediaFile;
  /** The file that an imported Take came from, untouched. Its master is conformed from it. */
  readonly original?: MediaFile;
  readonly width: number;
  readonly height: number;
  /** The whole file, tail handle included. */
  readonly frames: Frames;
  /** The master has no sound stream. */
  readonly soundless?: boolean;
  /** The master's, as the post-steps found them. Without them, an export reads them from the file. */
  readonly colours?: Colours;
  readonly host: string;
  readonly rehearsal?: boolean;
  readonly proxy?: MediaFile;
  readonly poster?: MediaFile;
  /** Empty when every check passed; absent until the post-steps have run. */
  readonly checks?: readonly FailedCheck[];
  /** Why the post-steps failed. That never fails the Take. */
  readonly post_error?: string;
  readonly post_notice?: StoredNotice;
  readonly created_at: Timestamp;
}
