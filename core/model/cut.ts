import type { TitlePlace } from "../../media/edit/title_layout.ts";
import type { Frames } from "../../media/frame_time.ts";
import type { LineId, SceneId, ShotId, TakeId } from "./ids.ts";

/** Another Shot's picture over part of a Line, keeping the sound. */
export interface Cutaway {
  readonly shot_id: ShotId;
  readonly line_id: LineId;
  /** From the start of the Line. */
  readonly offset: Frames;
  readonly frames: Frames;
  /** The frame of its Take that it starts on, where someone has chosen one. */
  readonly in?: Frames;
}

/** How the cuts on either side of a Line are moved. Each part lapses while there is no cut there. */
export interface Trim {
  /** Taken off the start of the stretch that begins with the Line. A negative number plays more of the Take. */
  readonly head?: Frames;
  /** The same for the end of the stretch that ends with it. */
  readonly tail?: Frames;
  /** How long the Line is heard before its picture comes. A negative number brings the picture first. */
  readonly sound_lead?: Frames;
}

/** A title at a Line. On one of the script's titles, it holds only what differs from the script. */
export interface Title {
  readonly text?: string;
  readonly place?: TitlePlace;
  /** From the start of the Line. */
  readonly offset?: Frames;
  readonly frames?: Frames;
  readonly removed?: boolean;
}

/** What someone has asked for at the start or end of a Line or, with no Line, of the Scene. */
export interface ChosenTransition {
  readonly line_id?: LineId;
  readonly edge: "start" | "end";
  /** A fade is in at a start and out at an end. A cut takes away the script's transition. */
  readonly kind: "dissolve" | "fade" | "cut";
  readonly frames?: Frames;
}

/** A Scene's choices where they differ from the default Cut. It has the Scene's id. */
export interface SceneCut {
  readonly id: SceneId;
  readonly assignments: Readonly<Record<LineId, ShotId>>;
  readonly cutaways: readonly Cutaway[];
  /** Lines that play another Take than their Shot does. */
  readonly takes?: Readonly<Record<LineId, TakeId>>;
  readonly trims?: Readonly<Record<LineId, Trim>>;
  readonly titles?: Readonly<Record<LineId, Title>>;
  readonly transitions?: readonly ChosenTransition[];
}
