import type { ShiftId } from "./ids.ts";
import type { Timestamp } from "./media_file.ts";

/**
 * A Night shift is a standing order to render some Shots until each has a Take that passes its checks. Its Takes name
 * it, and all that it has done or has still to do is read from them. A fact: undo never touches it.
 */
export interface NightShift extends Budget {
  readonly id: ShiftId;
  /** An ended shift orders nothing more, whatever becomes of its Takes. */
  readonly state: "open" | "ended";
  /** The most Takes of one Shot. */
  readonly until_good: number;
  /** Why it orders no more retakes. Its first Takes go on. */
  readonly stopped?: "by_hand" | "setup";
  readonly ordered_at: Timestamp;
  readonly ended_at?: Timestamp;
}

export interface Budget {
  /** First Takes and renders that went wrong count too. */
  readonly max_renders?: number;
  /** Of rendering, added up over the hosts. */
  readonly max_hours?: number;
}
