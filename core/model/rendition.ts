import type { Frames } from "../../media/frame_time.ts";
import type { Colours } from "../../media/video/colours.ts";
import type { StoredNotice } from "../../notices/stored_notice.ts";
import type { Aspect, Examination, Finding } from "./finding.ts";
import type { RenditionId, TakeId } from "./ids.ts";
import type { MediaFile, Timestamp } from "./media_file.ts";

export type RenditionKind = "draft" | "final";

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
  /** The master's. Without them, the post-steps and an export read them from the file. */
  readonly colours?: Colours;
  readonly host: string;
  readonly rehearsal?: boolean;
  readonly proxy?: MediaFile;
  readonly poster?: MediaFile;
  /** What measuring it found; absent until the post-steps have run. Only `judge` says whether it has passed. */
  readonly checks?: readonly Finding[];
  /** An aspect that is absent has not been examined. */
  readonly examined?: Readonly<Partial<Record<Aspect, Examination>>>;
  /** The words that were heard in it, as `packWords` writes them. */
  readonly heard?: string;
  /** Why the post-steps failed. That never fails the Take. */
  readonly post_error?: string;
  readonly post_notice?: StoredNotice;
  readonly created_at: Timestamp;
}
