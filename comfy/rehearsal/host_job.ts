import type { Graph } from "./graph.ts";
import type { HostFile } from "./host_files.ts";

/** What a save node shows: files under `images` (video too) or `latents`. */
export interface NodeOutput {
  images?: HostFile[];
  latents?: HostFile[];
  animated?: [true];
}

/** One accepted graph and what became of it. */
export interface HostJob {
  readonly id: string;
  readonly number: number;
  readonly graph: Graph;
  readonly outputNodes: string[];
  /** The save node's title and file name prefix. */
  readonly title: string;
  readonly prefix: string;
  readonly extraData: { client_id?: string; create_time: number };
  /** `lost` is a job that a restart wiped before it ended. */
  state: "pending" | "running" | "completed" | "failed" | "cancelled" | "lost";
  /** Milliseconds since 1970, with a fraction. */
  startedAt?: number;
  endedAt?: number;
  readonly outputs: Record<string, NodeOutput>;
  readonly messages: [type: string, data: Record<string, unknown>][];
}

/** A job as `/queue` and `/history` list it. */
export function queueItem(job: HostJob): unknown[] {
  return [job.number, job.id, job.graph, job.extraData, job.outputNodes];
}

export function historyEntry(job: HostJob): object {
  const meta = Object.keys(job.outputs)
    .map((id) => [id, { node_id: id, display_node: id, parent_node: null, real_node_id: id }]);
  return { prompt: queueItem(job), outputs: job.outputs, status: executionStatus(job), meta: Object.fromEntries(meta) };
}

/** A job as `/api/jobs` lists it. */
export function jobSummary(job: HostJob): { status: string } & Record<string, unknown> {
  const outputs = job.endedAt === undefined ? [] : Object.entries(job.outputs);
  const pictures = outputs
    .flatMap(([nodeId, { images = [] }]) => images.map((file) => ({ ...file, nodeId, mediaType: "images" })));
  return {
    id: job.id,
    status: job.state === "running" ? "in_progress" : job.state,
    priority: job.number,
    create_time: job.extraData.create_time,
    execution_start_time: job.endedAt && Math.floor(job.startedAt!),
    execution_end_time: job.endedAt && Math.floor(job.endedAt),
    execution_error: job.messages.find(([type]) => type === "execution_error")?.[1],
    outputs_count: pictures.length + outputs.flatMap(([, { latents = [] }]) => latents).length,
    previewable_outputs_count: pictures.length,
    preview_output: pictures[0],
  };
}

/** A job as `/api/jobs/{id}` gives it. */
export function jobDetail(job: HostJob): object {
  if (job.endedAt === undefined) return jobSummary(job);
  const workflow = { prompt: job.graph, extra_data: job.extraData };
  return { ...jobSummary(job), outputs: job.outputs, execution_status: executionStatus(job), workflow };
}

function executionStatus({ state, messages }: HostJob): object {
  const completed = state === "completed";
  return { status_str: completed ? "success" : "error", completed, messages };
}
