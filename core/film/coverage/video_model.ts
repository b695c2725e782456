import type { Frames } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Canvas, GenerationProfile, ProfilePass } from "../../model/profile.ts";
import type { RenditionKind } from "../../model/rendition.ts";
import type { Brief, BriefMode, Phrase, SlotList } from "./brief.ts";

/** All that core knows of a video model. Every function is pure and cheap. Another model is another one of these. */
export interface VideoModel extends PromptFormat, ShotLimits {
  /** What a profile's `model` holds, such as `h3`. */
  readonly id: string;
  /** As it is named in messages, such as "MiniMax H3". */
  readonly name: string;
  /** A user's own workflow has one only if its weights are named for a built-in model. */
  readonly licence?: Licence;

  /** Why nothing can be queued on it, as when a workflow has no known place for the prompt. */
  readonly unready?: Notice;

  /** The rate that it renders at. All `Frames` here are the film's, whatever this is. */
  readonly fps: number;
  /** The size that it renders at for an aspect ratio such as `16:9`, within a profile's widescreen `limit`. */
  canvas(limit: Canvas, aspectRatio: string, rendition: RenditionKind): Canvas;

  readonly slots: SlotLimits;
  /** Where people get their faces from: reference pictures in its slots, or a start Keyframe made from those. */
  readonly likeness: "references" | "start_keyframe";
  /** It cannot run without a start Keyframe, as an image-to-video workflow may not. */
  readonly needsStartKeyframe?: boolean;
  /** Whether it makes speech and other sound of its own. */
  readonly makesSound: boolean;
  /**
   * What a Performance does to the picture: nothing; it is taken as the `scene`'s whole sound; or it is taken as the
   * voice of whoever is in frame, whose `lips` follow all that they are sent.
   */
  readonly follows: "nothing" | "scene" | "lips";
  /** What differs for a Shot that follows a Performance. `modelFor` applies it. */
  readonly withPerformance?: ShotLimits;
  /** How a draft becomes a final: its enlarged frames are `resampled`, or the model's own `upsampler` is used. */
  readonly promotion?: "resampled" | "upsampler";

  /** The sets of weights that it loads, each with the Shots that it is for, such as "with references". */
  readonly modes: Readonly<Partial<Record<RenderMode, string>>>;
  modeOf(brief: Brief): RenderMode;
  /**
   * The arithmetic in a render, computed from the model's layer sizes and not timed. The unit is the same for all
   * models: one token through H3's linear layers for one step.
   */
  cost(render: RenderShape): number;

  /** What a profile can set beside its canvases, and the files that it can replace, by role. */
  readonly settings: readonly ProfileSetting[];
  readonly files: Readonly<Record<string, ModelFile>>;
}

export interface ShotLimits {
  /** The longest Shot that can be queued. */
  readonly maxFrames: Frames;
  /** The length to render for a Shot of `frames`: never shorter. */
  renderFrames(frames: Frames): Frames;
  /** The Keyframes that it takes. */
  readonly anchors: readonly Anchor[];
}

/** The model as one Shot finds it. */
export function modelFor(model: VideoModel, { followsTrack }: { followsTrack: boolean }): VideoModel {
  return followsTrack && model.withPerformance ? { ...model, ...model.withPerformance } : model;
}

/** Which of a model's weights render a Shot. `base` is those that need no input but words. */
export type RenderMode = BriefMode | "keyframes" | "performance";

/** All that the cost of a render depends on. */
export interface RenderShape extends Canvas {
  readonly kind: "video" | "promotion";
  readonly profile: GenerationProfile;
  readonly rendition: RenditionKind;
  readonly mode: RenderMode;
  /** The length rendered. */
  readonly frames: Frames;
}

export interface Licence {
  /** Who may use the weights and on what terms, in a sentence. */
  readonly summary: string;
  readonly url: string;
}

export type ProfileSetting = Exclude<keyof ProfilePass, "canvas"> | "fast_attention";

export interface ModelFile {
  /** The name that it is published under. */
  readonly stock: string;
  readonly kind: "models" | "text_encoders" | "vaes" | "audio_encoders" | "upsamplers";
  /** What a person would call it. */
  readonly label: string;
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
