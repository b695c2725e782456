import type { HostJob } from "./host_job.ts";
import type { NodeSchemas } from "./node_schema.ts";
import type { ModelFiles } from "./stock_models.ts";

/** What can be changed while a host runs. */
export interface RehearsalSettings {
  /** How long the sampler takes. Making the file comes on top, unless clips are ready-made. */
  msPerJob?: number;
  /** Reuse one plain clip for each size and length, instead of drawing the Shot. */
  readyMade?: boolean;
  /** Spoils one Take in this many, with a black picture or a cut inside it. */
  spoil?: number;
  /** The ComfyUI version to report. */
  version?: string;
  /** Model files by folder. A folder given here replaces the stock one. */
  models?: ModelFiles;
  /** More nodes, as another host's `/object_info` describes them, for a workflow of your own. */
  nodes?: NodeSchemas;
  withoutNodes?: readonly string[];
  /** Awaited after the sampler's first step. What it throws fails the job; `signal` is the job's interruption. */
  whileSampling?(job: HostJob, signal: AbortSignal): Promise<void>;
  /** Awaited once a file is saved and before it is reported. */
  afterSave?(job: HostJob, path: string): Promise<void>;
}

export interface RehearsalOptions extends RehearsalSettings {
  /** A free one unless given. */
  port?: number;
  /** Where inputs and outputs are kept. Without it, a temporary folder that goes when the host stops. */
  folder?: string;
}
