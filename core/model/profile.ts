/** A picture size in pixels. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
}

export interface Lora {
  readonly file: string;
  readonly strength: number;
  /** For a model with several sets of weights, the file role of the one set that it patches. Absent means all. */
  readonly only_on?: string;
}

/** How the model is sampled. With no shift, the model's own is used. */
export interface Sampling {
  readonly steps: number;
  readonly sampler: string;
  /** Absent for a distilled model, which has its own schedule. */
  readonly scheduler?: string;
  /** How hard the prompt is held against its negative. At 1 the negative is not run, which halves the work. */
  readonly cfg?: number;
  readonly shift_video?: number;
  readonly shift_audio?: number;
  readonly loras: readonly Lora[];
}

/** How one kind of Rendition, draft or final, is made. */
export interface ProfilePass extends Sampling {
  /** The widescreen canvas. Other aspect ratios stay within its short edge and its area. */
  readonly canvas: Canvas;
  /** What differs for a Shot with no references, which runs on other weights and so needs other LoRAs. */
  readonly without_references?: Partial<Sampling>;
  /** What differs for a Shot that follows a Performance, where that runs on other weights. */
  readonly with_performance?: Partial<Sampling>;
}

/** Files to load in place of the stock ones, by the roles that the model gives them. */
export type ModelFiles = Readonly<Record<string, string>>;

/** What a user's own workflow can render. Lengths are `min_frames`, then every `frame_step` up to `max_frames`. */
export interface WorkflowLimits {
  /** The rate the workflow's model runs at, in which the lengths below are counted. */
  readonly fps: number;
  readonly min_frames: number;
  readonly max_frames: number;
  readonly frame_step: number;
  /** Canvas sides are multiples of this. */
  readonly canvas_step: number;
}

/** A graph the user exported, which renders in place of the built-in model. Its inputs are bound by node title. */
export interface OwnWorkflow extends WorkflowLimits {
  readonly graph: Readonly<Record<string, unknown>>;
  /** Plain prose suits most models; `h3` is for a workflow built around MiniMax H3. */
  readonly prompt_format: "plain" | "h3";
}

/** A Generation profile says how video is made. A Project stores only its own; the built-in ones come with the app. */
export interface GenerationProfile {
  readonly id: string;
  readonly name: string;
  /** The id of the built-in video model that it runs. Absent means `h3`. */
  readonly model?: string;
  readonly draft: ProfilePass;
  readonly final: ProfilePass;
  /** A promotion samples the enlarged draft again: the lower `denoise` is, the closer it stays to the draft. */
  readonly promotion: { readonly steps: number; readonly denoise: number };
  readonly files?: ModelFiles;
  /** Use ComfyUI's 8-bit attention on the hosts that have it. */
  readonly fast_attention?: boolean;
  /** When set, only the canvases above apply: the graph holds its own files and sampling. */
  readonly workflow?: OwnWorkflow;
}
