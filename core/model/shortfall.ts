import type { Timestamp } from "./media_file.ts";

/**
 * The database knows less than the rest of its folder, so a file that nothing holds may still be wanted. It stands until
 * the filmmaker accepts the film as it is, or restores a backup.
 */
export interface Shortfall {
  /** `older`: the database was found so on opening. `restored`: the filmmaker went back to a backup. */
  readonly cause: "older" | "restored";
  readonly at: Timestamp;
  /** How many rendered Takes the database lacked and was given back. */
  readonly takes_back: number;
  /** The slates of masters that are in the folder and of which no record is left. */
  readonly unrecorded: readonly string[];
}
