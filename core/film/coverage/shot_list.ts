import type { Frames } from "../../../media/frame_time.ts";
import type { CharacterId, LineId, PropId } from "../../model/ids.ts";
import type { Camera, Setup } from "../../model/setup.ts";

/**
 * How a Scene is to be shot and cut, before any of it is in the film. The planner writes one and so may a director;
 * `applyShotList` makes it the Scene's coverage.
 */
export type ShotList = readonly ListedShot[];

export interface ListedShot {
  /** Shots that are listed with equal cameras share a Setup. */
  readonly setup: ListedSetup;
  /**
   * The Lines that it renders, in script order. Only those that take screen time need be given. Where it passes over
   * others, it pauses for `PASSING_PAUSE`.
   */
  readonly line_ids: readonly LineId[];
  /** It starts at this word of its first Line, counted from 0 as `wordsOf` does. The Line is split there. */
  readonly from_word?: number;
  /** It ends before this word of its last Line, which is split there. */
  readonly to_word?: number;
  /**
   * Those of its Lines that the Cut plays from it; none, for a Shot that is only there to give an editor a choice. If
   * this is absent, it plays each of its Lines that no other Shot names here and no earlier Shot has taken.
   */
  readonly plays?: readonly LineId[];
  /** A set length, in place of the sum of its Lines. */
  readonly frames?: Frames;
  readonly out_of_frame?: readonly (CharacterId | PropId)[];
  /** What is seen, which the model is told in place of the script's action Lines. */
  readonly seen?: string;
  /** Direction on top of that. If this is absent, a Shot keeps any that it has. */
  readonly action?: string;
  /** The place in the list of an earlier Shot, from whose last played frame it starts. */
  readonly continues?: number;
}

export interface ListedSetup
  extends Camera, Pick<Setup, "subject_ids" | "setting" | "lighting_id" | "extras" | "angle" | "planned_as"> {
  /** The name of a Location, which is added if the film has none by that name. Absent for the Scene's own. */
  readonly location?: string;
  /** What the other fields cannot say, such as "Through the wet glass of the booth". */
  readonly framing?: string;
}

/** Held between two stretches of a Shot that passes over Lines, which gives an editor a handle on each. */
export const PASSING_PAUSE: Frames = 12;
