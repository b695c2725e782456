import type { Timestamp } from "./media_file.ts";

export type Author = "agent" | "filmmaker";

/** One authored change in the undo log. */
export interface Step {
  readonly number: number;
  /** "Circle 12A-3", whoever made it. */
  readonly label: string;
  readonly author: Author;
  readonly at: Timestamp;
  /** Made by a command that agents do not have, so no agent may undo or redo it. */
  readonly filmmaker_only: boolean;
  readonly undone: boolean;
}
