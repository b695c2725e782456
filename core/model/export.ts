import type { StoredNotice } from "../../notices/stored_notice.ts";
import type { JobId, LineId } from "./ids.ts";
import type { Timestamp } from "./media_file.ts";

export type ExportKind = "package" | "movie";

/** An Edit package or a movie that was made, or that a Job was started for. It is a fact: undo never touches it. */
export interface Export {
  /** The name of its folder or file. */
  readonly id: string;
  readonly kind: ExportKind;
  /** Relative to the Project if it is inside it. */
  readonly path: string;
  /** Their numbers; absent for the whole film. */
  readonly scenes?: readonly string[];
  /** The same for the same request of the same film. */
  readonly order: string;
  readonly job_id?: JobId;
  /** The filmmaker started it, and has not yet seen how it ended. */
  readonly unseen?: true;
  readonly report: ExportReport;
  readonly at: Timestamp;
}

/** What the filmmaker is told of an export, whenever they come back to it. */
export interface ExportReport {
  readonly seconds: number;
  readonly width: number;
  readonly height: number;
  readonly takes: number;
  readonly gap_count: number;
  /** The first of them. */
  readonly gaps: readonly ReportedGap[];
  readonly warnings: readonly StoredNotice[];
  readonly menu_steps: readonly string[];
  readonly import_steps: readonly string[];
}

/** A gap as results and the manifest give it. `start` and `seconds` are on the exported timeline. */
export interface ReportedGap {
  readonly scene: string;
  readonly shot?: string;
  readonly line_ids: readonly LineId[];
  readonly timecode: string;
  readonly start: number;
  readonly seconds: number;
  readonly reason: "no_shot" | "no_take" | "not_in_take";
  readonly shows: "keyframe" | "panel" | "card";
}
