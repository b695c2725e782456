import { z } from "zod";
import { type Graph, graphSchema } from "./graph.ts";
import { type HostFile, HostFiles } from "./host_files.ts";
import type { HostJob } from "./host_job.ts";
import type { RehearsalSettings } from "./host_options.ts";
import { HostQueue } from "./host_queue.ts";
import { JobRun, type Stage } from "./job_run.ts";
import type { NodeSchemas } from "./node_schema.ts";
import { nodeTable } from "./node_table.ts";
import { Sockets } from "./sockets.ts";
import { type Flaw, flawOf } from "./stand_in/spoil.ts";
import { type ModelFiles, STOCK_MODELS } from "./stock_models.ts";
import { outputNodes, type Refusal, refusal, validateGraph } from "./validate_graph.ts";

const submission = z.object({
  prompt: graphSchema.optional(),
  prompt_id: z.unknown().optional(),
  client_id: z.string().optional(),
  front: z.boolean().optional(),
  number: z.number().optional(),
  extra_data: z.record(z.string(), z.unknown()).optional(),
});

const LOWERCASE_UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** All that one rehearsal host has and remembers. */
export class HostState implements Stage {
  readonly files: HostFiles;
  readonly sockets = new Sockets();
  readonly queue = new HostQueue(this.sockets, (job, signal) => new JobRun(job, this, signal).run());
  readonly jobs: HostJob[] = [];
  readonly refused: (Refusal & { graph: Graph })[] = [];
  readonly uploads: HostFile[] = [];
  cache: Stage["cache"] = new Map();
  #takes = 0;

  constructor(folder: string, readonly settings: RehearsalSettings) {
    this.files = new HostFiles(folder);
  }

  get models(): ModelFiles {
    return { ...STOCK_MODELS, ...this.settings.models };
  }

  get nodes(): NodeSchemas {
    const nodes = { ...nodeTable(this.models), ...this.settings.nodes };
    for (const name of this.settings.withoutNodes ?? []) delete nodes[name];
    return nodes;
  }

  /** Queues the body of a `POST /prompt`, or says why not. A body of the wrong shape throws. */
  submit(body: unknown): HostJob | Refusal {
    const { prompt: graph, prompt_id, client_id, front, number, extra_data } = submission.parse(body);
    if (!graph) return refusal("no_prompt", "No prompt provided", "No prompt provided");
    const id = String(prompt_id ?? crypto.randomUUID());
    if (!LOWERCASE_UUID.test(id)) return refusal("invalid_prompt_id", "prompt_id must be a valid UUID");
    const { nodes } = this;
    const refused = validateGraph(graph, { nodes, hasFile: (name) => this.files.find(name) !== undefined });
    if (refused) {
      this.refused.push({ ...refused, graph });
      return refused;
    }
    const outputs = outputNodes(graph, nodes);
    const savers = outputs.map((output) => graph[output]);
    const saver = savers.find((node) => node.class_type !== "SaveLatent") ?? savers[0];
    const job: HostJob = {
      id,
      number: number ?? this.queue.nextNumber() * (front ? -1 : 1),
      graph,
      outputNodes: outputs,
      title: saver._meta?.title ?? "",
      prefix: String(saver.inputs.filename_prefix ?? ""),
      extraData: { ...extra_data, client_id, create_time: Date.now() },
      state: "pending",
      outputs: {},
      messages: [],
    };
    this.jobs.push(job);
    this.queue.add(job);
    return job;
  }

  nextFlaw(frames: number): Flaw | undefined {
    const { spoil } = this.settings;
    return spoil && ++this.#takes % spoil === 0 ? flawOf(this.#takes / spoil, frames) : undefined;
  }

  /** Drops what a real host holds only in memory. */
  forget(): Promise<void> {
    this.sockets.closeAll();
    this.cache = new Map();
    return this.queue.wipe();
  }
}
