import type { Timestamp } from "./media_file.ts";

/** The newest Edit package of the whole film. */
export interface LastExport {
  readonly id: "package";
  /** Relative to the Project if it is inside it. */
  readonly folder: string;
  /** The Project's `stamp` when it was planned. */
  readonly stamp: string;
  /** A digest of every master at that moment. Format 1 did not record it. */
  readonly masters?: string;
  readonly at: Timestamp;
}
