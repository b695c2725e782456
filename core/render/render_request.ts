import type { FrameRange, Frames } from "../../media/frame_time.ts";
import type { RenderMode } from "../film/coverage/video_model.ts";
import type { GenerationProfile } from "../model/profile.ts";

/** Everything a host needs to make one file, in no model's terms. Files are absolute paths and never change. */
export type RenderRequest = VideoRequest | PromotionRequest | ImageRequest;

/** Enough of a request to say whether a host has the nodes and models for it. */
export type RenderNeeds =
  | Pick<VideoRequest | PromotionRequest, "kind" | "profile" | "rendition" | "mode">
  | Pick<ImageRequest, "kind" | "model" | "mode">;

interface Render {
  /** What it is, for people: a Take's label, or "Ada: face". */
  readonly slate: string;
  readonly prompt: string;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
}

interface ShotRender extends Render {
  readonly profile: GenerationProfile;
  readonly rendition: "draft" | "final";
  readonly mode: RenderMode;
  /** The length to render, which the model accepts. */
  readonly frames: Frames;
  /** The Shot's own length. The end Keyframe belongs on the last of these frames; the rest is handle. */
  readonly shotFrames: Frames;
  /** The Slot lists, in the order that the prompt numbers them. */
  readonly pictures: readonly string[];
  readonly audios: readonly string[];
  readonly videos: readonly string[];
  readonly startKeyframe?: string;
  readonly endKeyframe?: string;
  /** The Performance slice, padded to `frames`: a fixed track for the picture to follow. */
  readonly performance?: string;
  readonly speeches: readonly TimedSpeech[];
  /** The action Lines and title cards, for a stand-in to show. */
  readonly actions?: readonly Omit<TimedSpeech, "speaker">[];
}

export interface VideoRequest extends ShotRender {
  readonly kind: "video";
}

/** A final refined from a draft, at the final canvas. */
export interface PromotionRequest extends ShotRender {
  readonly kind: "promotion";
  /** The draft's master, at the model's frame rate. */
  readonly draft: string;
}

export interface ImageRequest extends Render {
  readonly kind: "image";
  readonly mode: "generate" | "edit";
  /** The image model's id in the catalogue. */
  readonly model: string;
  readonly references: readonly string[];
}

/** Who says what, and when it is expected within the Shot. */
export interface TimedSpeech extends FrameRange {
  readonly speaker: string;
  readonly text: string;
}
