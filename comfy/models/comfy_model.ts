import type { RenderShape, SlotLimits, VideoModel } from "../../core/film/coverage/video_model.ts";
import type { GenerationProfile, Sampling, WorkflowLimits } from "../../core/model/profile.ts";
import type { PromotionRequest, VideoRequest } from "../../core/render/render_request.ts";
import type { Notice } from "../../notices/notice.ts";
import type { Graph } from "../graphs/graph.ts";
import type { ModelRehearsal } from "../rehearsal/model_rehearsal.ts";

export type ShotRequest = VideoRequest | PromotionRequest;

/** A built-in video model: the descriptor that core asks, and what it takes to run the model on ComfyUI. */
export interface ComfyModel extends VideoModel {
  /** The first needs only the model's stock files. */
  readonly profiles: readonly GenerationProfile[];
  /** The graph that renders a request and saves it under `key`. */
  graph(request: ShotRequest, key: string): Graph;
  /** What a profile would do, at the cost of GPU hours, that its author may not expect. */
  cautions(profile: GenerationProfile): Notice[];
  /** What is wrong with a ComfyUI version that its list of nodes does not show. */
  versionWarnings?(version: string | undefined): Notice[];
  readonly rehearsal: ModelRehearsal;
  /** How it and its older versions show in other people's workflows, by the names of their nodes and files. */
  readonly inWorkflows: {
    readonly mark: RegExp;
    limits(names: string): Omit<WorkflowLimits, "fps">;
  };
}

/** For a model that takes no reference pictures, voices or clips. */
export const NO_SLOTS: SlotLimits = { pictures: 0, audios: 0, videos: 0, total: 0, minClipFrames: 0, maxClipFrames: 0 };

/** How a render is sampled: its pass, with what differs for its weights, or for a promotion. */
export function samplingOf({ kind, profile, rendition, mode }: RenderShape): Sampling & { readonly denoise: number } {
  const pass = profile[rendition];
  return {
    ...pass,
    ...mode === "base" && pass.without_references,
    ...mode === "performance" && pass.with_performance,
    ...kind === "promotion" ? profile.promotion : { denoise: 1 },
  };
}

/** How many times the model runs in one step. Guidance runs it on the negative prompt too. */
export function passesOf({ cfg = 1 }: Sampling): number {
  return cfg === 1 ? 1 : 2;
}

/** The file that a profile loads for a role. */
export function fileOf<Files extends VideoModel["files"]>(
  files: Files,
  profile: GenerationProfile,
  role: keyof Files & string,
): string {
  return profile.files?.[role] ?? files[role].stock;
}
