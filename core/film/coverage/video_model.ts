import type { Frames } from "../../../media/frame_time.ts";
import type { Brief, Phrase, SlotList } from "./brief.ts";

/** What coverage needs to know of a video model. Another model is another one of these. */
export interface VideoModel extends PromptFormat {
  /** As it is named in messages, such as "MiniMax H3". */
  readonly name: string;
  /** The longest Shot that can be queued. */
  readonly maxFrames: Frames;
  readonly slots: SlotLimits;
  /** The length to render for a Shot of `frames`: never shorter. */
  renderFrames(frames: Frames): Frames;
}

export interface SlotLimits extends Readonly<Record<SlotList, number>> {
  /** Files over all three lists. */
  readonly total: number;
  /** The shortest and longest reference clip. The clips of one list also share `maxClipFrames` between them. */
  readonly minClipFrames: Frames;
  readonly maxClipFrames: Frames;
}

/** How a model likes to be spoken to. */
export interface PromptFormat {
  /** The composed prompt. A pure function of the brief. */
  compose(brief: Brief): string;
  /** A Prompt override as it is sent: its words untouched, its slot tags in the model's own syntax. */
  compile(override: Phrase, brief: Brief): string;
  /** The numbered tags, such as `<Picture 2>`, that the model would read in `text`. */
  numberedTags(text: string): NumberedTag[];
}

export interface NumberedTag {
  /** The tag as written, and where it starts. */
  readonly text: string;
  readonly offset: number;
  readonly list: SlotList;
  /** Counted from 0, so `<Picture 1>` has index 0. */
  readonly index: number;
}
