import type { StoredNotice } from "../../notices/stored_notice.ts";
import type { JobId, LockId, ReferenceSetId, RenditionId, SceneId, ShotId, TakeId, TileId } from "./ids.ts";
import type { Aspect } from "./finding.ts";
import type { Anchor } from "./keyframe.ts";
import type { Timestamp } from "./media_file.ts";
import type { RenditionKind } from "./rendition.ts";
import type { Author } from "./step.ts";
import type { SourceStates } from "./take.ts";

/** A Job is one piece of work in the Render queue. It is a fact: undo never touches it. */
export interface Job {
  readonly id: JobId;
  readonly work: JobWork;
  /** What to look it up by: its Take, its Tile, or the Shot of its Keyframe. */
  readonly subject_id?: TakeId | RenditionId | TileId | ShotId;
  readonly state: JobState;
  /** Its place in the queue: lower goes first. */
  readonly rank: number;
  /** Placed by hand, so the queue does not pass it over to save a model swap. */
  readonly placed?: true;
  /** Held by hand. */
  readonly held?: true;
  /** What was against its Take when it was queued or released, which does not hold it again. */
  readonly released?: Release;
  /** Format 1's form of `released`: the Stale reasons as sentences, and "NG". It is read, and never written afresh. */
  readonly released_with?: readonly string[];
  /** Its hand-overs to hosts that may yet give a result. Each is stored before it is sent. */
  readonly attempts: readonly Attempt[];
  /** What went wrong with earlier attempts, oldest first. */
  readonly setbacks?: readonly JobFailure[];
  /** Why it failed. */
  readonly failure?: JobFailure;
  /** A render left on a host that could not be reached, which a retry goes back for. */
  readonly uncollected?: Attempt;
  /** The Job that does its work again. */
  readonly retried_as?: JobId;
  /** A failed Job that someone has acknowledged. */
  readonly dismissed?: true;
  /**
   * What it made: the id of a Rendition, Reference version or Keyframe, or an export's folder. A running Job that
   * has its Rendition is in its post-steps.
   */
  readonly result?: string;
  /** How long its host took over the render, where that is known. */
  readonly render_milliseconds?: number;
  readonly queued_at: Timestamp;
  readonly started_at?: Timestamp;
  readonly ended_at?: Timestamp;
}

export interface Release {
  /** The state that each moved source was in. */
  readonly moved: SourceStates;
  readonly ng?: true;
}

export const JOB_STATES = ["queued", "running", "finished", "failed", "cancelled"] as const;
export type JobState = typeof JOB_STATES[number];

export function isUnfinished({ state }: Job): boolean {
  return state === "queued" || state === "running";
}

export type JobWork = VideoWork | ImageWork | PostStepsWork | ChecksWork | ExportWork | TableReadWork;

/** A Rendition of a Take: rendered from its frozen inputs, or promoted from its draft. */
export interface VideoWork {
  readonly kind: "take" | "promotion";
  readonly take: TakeId;
  readonly shot: ShotId;
  readonly rendition: RenditionKind;
  /** Names the frozen Generation profile, and so the models that a host must have. */
  readonly recipe: string;
  /** Pixels times frames, by which measured times are scaled. */
  readonly size: number;
  /** The model's arithmetic, which scales them better, and from one recipe to another. */
  readonly cost?: number;
  /** Restores a missing Rendition, so it is not held for being stale. */
  readonly rebuild?: true;
  /** An input is rehearsal media, so no real host may take it. */
  readonly rehearsal_only?: true;
  /** Queued for a real host, so a later rehearsal does not use it up. */
  readonly real_only?: true;
}

export type ImageWork = ReferenceVersionWork | KeyframeWork;

export interface ReferenceVersionWork {
  readonly kind: "reference_version";
  readonly set: ReferenceSetId;
  readonly tile: TileId;
  readonly order: ImageOrder;
}

export interface KeyframeWork {
  readonly kind: "keyframe";
  readonly shot: ShotId;
  readonly anchor: Anchor;
  /** The Lock snapshots that its references come from. */
  readonly lock_ids: readonly LockId[];
  readonly order: ImageOrder;
}

/** The post-steps of a Rendition over again. Like an export, it is done on this machine and needs no host. */
export interface PostStepsWork {
  readonly kind: "post_steps";
  readonly take: TakeId;
  readonly shot: ShotId;
}

/** Examining a Rendition on this machine: for the most part, with the local models. */
export interface ChecksWork {
  readonly kind: "checks";
  readonly take: TakeId;
  readonly shot: ShotId;
  readonly of: RenditionId;
  readonly aspects: readonly Aspect[];
  /** The Take has only just arrived, so its Line marks move to its words unasked. */
  readonly is_new?: true;
}

/** Has the local voices speak some Scenes' dialogue, which becomes their Performances. */
export interface TableReadWork {
  readonly kind: "table_read";
  /** `replaces` names the real recordings that a Scene's reading may take the place of. */
  readonly scenes: readonly { readonly id: SceneId; readonly replaces?: string }[];
  /** Whose undo steps it makes. */
  readonly author: Author;
}

export interface ExportWork {
  readonly kind: "export";
  readonly label: string;
}

/** One picture to make. */
export interface ImageOrder {
  readonly mode: "generate" | "edit";
  /** The image model's id in the catalogue. */
  readonly model: string;
  /** The prompt, or an edit's instruction. */
  readonly prompt: string;
  /** It was asked for as an edit. A picture generated from references has the mode `edit` too. */
  readonly instructed?: true;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  readonly references: readonly ImageInput[];
  /** An input is rehearsal media, so no real host may take it. */
  readonly rehearsal_only?: true;
  /** Queued for a real host, so a later rehearsal does not use it up. */
  readonly real_only?: true;
}

/** A picture the Project holds (its id, and its file inside the Project), or the one that another Job will make. */
export type ImageInput = { readonly image: string; readonly file: string } | { readonly job: JobId };

/** One hand-over of a Job to a host. */
export interface Attempt {
  /** A lower-case UUID: the job's id on the host, and the unique part of its output's name. */
  readonly key: string;
  readonly host: string;
  /** The host's own id, where it does not take ours. */
  readonly remote_id?: string;
  readonly sent_at: Timestamp;
  /** The host was seen rendering it. */
  readonly started_at?: Timestamp;
  /** The host has been asked to drop it, so its absence there is no loss. */
  readonly withdrawn?: true;
  /** `given_back`: its host dropped out, so the Job may go elsewhere. `unwanted`: it is to be stopped on its host. */
  readonly standing?: "given_back" | "unwanted";
}

export type FailureCause =
  /** The host would not accept the graph or an input. */
  | "rejected"
  /** A node raised an error. */
  | "render_error"
  | "out_of_memory"
  /** Someone stopped it on the host. */
  | "interrupted"
  /** The host forgot it and has no output for it. */
  | "lost"
  | "stalled"
  /** The host reported success and has no usable file. */
  | "no_output"
  /** The host's disk, or this machine's. */
  | "disk_full"
  /** A file or picture it needs is gone. */
  | "missing_input"
  | "internal";

export interface JobFailure {
  readonly cause: FailureCause;
  readonly message: string;
  /** Format 1 has only the message. */
  readonly notice?: StoredNotice;
  readonly host?: string;
  /** How long a render that stalled had run. When any other went wrong is not known. */
  readonly milliseconds?: number;
}

/** The switches of the Render queue: one record for each Project. */
export interface QueueControls {
  readonly id: "queue";
  /** Why the queue is paused; absent while it runs. */
  readonly paused?: string;
  /** Format 1 has only the sentence. */
  readonly pause_notice?: StoredNotice;
  readonly finals_held?: true;
}
