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

export interface WorkflowSettings extends WorkflowLimits {
  /** `plain` prose, or the id of the built-in model whose prompts it takes. */
  readonly prompt_format: string;
}

/** A graph that the user saved in ComfyUI, which renders in place of the built-in model. */
export interface OwnWorkflow extends WorkflowSettings {
  readonly graph: Readonly<Record<string, unknown>>;
  /** Its inputs are found by its wiring. Without this, only its titled nodes are touched and every setting was given. */
  readonly follows_wiring?: true;
  /** The inputs that the filmmaker chose for a role, such as `prompt`, in place of those found. */
  readonly bindings?: Readonly<Record<string, readonly { readonly node: string; readonly input: string }[]>>;
  /** The settings that were given, and so are not read from the nodes again. */
  readonly given?: readonly (keyof WorkflowSettings)[];
  /** The settings that were neither given nor found. They hold stand-ins, and nothing is rendered. */
  readonly unknown?: readonly (keyof WorkflowLimits)[];
  /** What it saves need not have the size or the number of frames that its model was asked for. */
  readonly reshapes?: true;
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
