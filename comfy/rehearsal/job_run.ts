import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Graph, isLink, upstream } from "./graph.ts";
import type { HostFiles } from "./host_files.ts";
import type { HostJob, NodeOutput } from "./host_job.ts";
import type { RehearsalSettings } from "./host_options.ts";
import type { Material } from "./material.ts";
import { saveOutput } from "./save_output.ts";
import type { Sockets } from "./sockets.ts";
import type { Flaw } from "./stand_in/spoil.ts";
import { traceNode } from "./trace_node.ts";

/** What a job runs on. */
export interface Stage {
  files: HostFiles;
  sockets: Sockets;
  settings: RehearsalSettings;
  /** The nodes of the last job that succeeded, by signature, with what the save nodes among them showed. */
  cache: Map<string, NodeOutput | undefined>;
  /** Counts one more Take, and says what is to be wrong with it, if anything. */
  nextFlaw(frames: number): Flaw | undefined;
}

/** More steps than this are reported in strides. */
const MAX_PROGRESS_MESSAGES = 50;

/** One job going through its nodes, with the messages that ComfyUI sends on the way. */
export class JobRun {
  readonly #materials = new Map<string, Material>();
  readonly #progress: Record<string, object> = {};
  readonly #executed: string[] = [];
  #node = "";

  constructor(private readonly job: HostJob, private readonly stage: Stage, private readonly signal: AbortSignal) {}

  async run(): Promise<"completed" | "failed" | "cancelled"> {
    this.#record("execution_start", {});
    try {
      await this.#runNodes();
      this.#record("execution_success", {});
      return "completed";
    } catch (error) {
      const at = { node_id: this.#node, node_type: this.job.graph[this.#node]?.class_type, executed: this.#executed };
      if (this.signal.aborted) {
        this.#record("execution_interrupted", at);
        return "cancelled";
      }
      const { name, message } = error as Error;
      const cause = { exception_type: name, exception_message: `${message}\n`, traceback: [] };
      this.#record("execution_error", { ...at, ...cause, current_inputs: {}, current_outputs: this.#executed });
      return "failed";
    }
  }

  async #runNodes(): Promise<void> {
    const { job, stage } = this;
    const order = upstream(job.graph, job.outputNodes);
    const signatures = signaturesOf(job.graph, order);
    const fresh = order.filter((id) => !stage.cache.has(signatures.get(id)!));
    const slowNode = fresh.find((id) => /^(KSampler|SamplerCustom)(Advanced)?$/.test(job.graph[id].class_type!)) ??
      fresh.at(-1);
    this.#record("execution_cached", { nodes: order.filter((id) => !fresh.includes(id)) });

    for (const id of order) {
      this.#node = id;
      const runs = fresh.includes(id);
      if (runs) this.#report(0, 1);
      if (runs) this.#tellClient("executing", { node: id, display_node: id });
      const material = await traceNode(job.graph[id], this.#materials, stage.files, this.signal);
      this.#materials.set(id, material);
      if (id === slowNode) await this.#sample(material.steps ?? 1);
      this.signal.throwIfAborted();
      if (job.outputNodes.includes(id)) {
        job.outputs[id] = stage.cache.get(signatures.get(id)!) ?? await this.#save(material);
        this.#tellClient("executed", { node: id, display_node: id, output: job.outputs[id] });
      }
      if (runs) this.#executed.push(id);
      if (runs || id in job.outputs) this.#report(1, 1, "finished");
    }
    this.signal.throwIfAborted();
    stage.cache = new Map(order.map((id) => [signatures.get(id)!, job.outputs[id]]));
  }

  async #sample(steps: number): Promise<void> {
    const { job, signal, stage: { settings } } = this;
    const strides = Math.min(steps, MAX_PROGRESS_MESSAGES);
    for (let stride = 1; stride <= strides; stride++) {
      const due = job.startedAt! + (settings.msPerJob ?? 0) * stride / strides;
      const wait = due - performance.timeOrigin - performance.now();
      if (wait > 0) await sleep(wait, undefined, { signal });
      const value = Math.round(steps * stride / strides);
      this.#report(value, steps);
      this.#send("progress", { value, max: steps, node: this.#node });
      if (stride === 1) await settings.whileSampling?.(job, signal);
      signal.throwIfAborted();
    }
  }

  async #save(material: Material): Promise<NodeOutput> {
    const { job, signal, stage: { files, settings } } = this;
    const options = {
      readyMade: settings.readyMade,
      nextFlaw: (frames: number) => this.stage.nextFlaw(frames),
      signal,
    };
    const output = await saveOutput(job, job.graph[this.#node], material, files, options);
    for (const file of output.images ?? []) await settings.afterSave?.(job, files.pathOf(file)!);
    return output;
  }

  #report(value: number, max: number, state = "running"): void {
    const id = this.#node;
    this.#progress[id] = {
      value,
      max,
      state,
      node_id: id,
      display_node_id: id,
      parent_node_id: null,
      real_node_id: id,
    };
    this.#send("progress_state", { nodes: this.#progress });
  }

  #record(type: string, details: object): void {
    const data = { ...details, prompt_id: this.job.id, timestamp: Date.now() };
    this.job.messages.push([type, data]);
    this.#tellClient(type, data);
  }

  /** These messages are not sent at all for a job that was submitted without a client id. */
  #tellClient(type: string, data: object): void {
    if (this.job.extraData.client_id) this.#send(type, data);
  }

  #send(type: string, data: object): void {
    if (this.job.state === "lost") return;
    this.stage.sockets.send(type, { ...data, prompt_id: this.job.id }, this.job.extraData.client_id);
  }
}

/** A node's signature covers its class, its values and all that feeds it, but not its id or title. */
function signaturesOf(graph: Graph, order: string[]): Map<string, string> {
  const signatures = new Map<string, string>();
  for (const id of order) {
    const inputs = Object.entries(graph[id].inputs)
      .map(([name, value]) => JSON.stringify([name, isLink(value) ? [signatures.get(value[0]), value[1]] : value]));
    signatures.set(id, createHash("sha256").update(`${graph[id].class_type}${inputs.sort()}`).digest("hex"));
  }
  return signatures;
}
