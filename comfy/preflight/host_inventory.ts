import { z } from "zod";
import type { RenderNeeds, RenderRequest } from "../../core/render/render_request.ts";
import { type ChoiceList, type HostSurvey, RenderError } from "../../core/render/renderer.ts";
import type { Notice } from "../../notices/notice.ts";
import type { ComfyHttp } from "../client/comfy_http.ts";
import { graphFor } from "../graph_for.ts";
import { FAST_ATTENTION } from "../graphs/fast_attention.ts";
import type { Graph } from "../graphs/graph.ts";
import { ADDED_NODES } from "../workflow/bind_workflow.ts";
import { readWorkflow } from "../workflow/reading.ts";
import { type FittedGraph, fitToHost, hasFastAttention } from "./fit_to_host.ts";
import { fullestRequest } from "./fullest_request.ts";
import { NODE_SCHEMA, type NodeSchema, type NodeSchemas, optionsOf } from "./node_schema.ts";
import { preflightNotices } from "./preflight_notices.ts";

/** How long a schema is trusted when preparing a render. */
const FRESH_MS = 30_000;

const CHOICES: Readonly<Record<ChoiceList, readonly [classType: string, input: string]>> = {
  models: ["UNETLoader", "unet_name"],
  text_encoders: ["CLIPLoader", "clip_name"],
  vaes: ["VAELoader", "vae_name"],
  audio_encoders: ["AudioEncoderLoader", "audio_encoder_name"],
  upsamplers: ["LatentUpscaleModelLoader", "model_name"],
  loras: ["LoraLoaderModelOnly", "lora_name"],
  samplers: ["KSamplerSelect", "sampler_name"],
  schedulers: ["BasicScheduler", "scheduler"],
};

/** The nodes and model files of one host. Classes are asked for singly: the whole list can run to many megabytes. */
export class HostInventory {
  readonly #known = new Map<string, { readonly schema: NodeSchema; readonly at: number }>();

  constructor(private readonly http: ComfyHttp) {}

  /** A request's graph for this host. What was learnt earlier is trusted only to say yes. */
  async fit(request: RenderRequest, key: string, signal: AbortSignal): Promise<FittedGraph> {
    const classes = classesOf(request);
    const fitted = fit(request, key, await this.#schemas(classes, FRESH_MS, signal));
    return fitted.lacks.length === 0 ? fitted : fit(request, key, await this.#schemas(classes, 0, signal));
  }

  /** What the host has today for these needs. */
  async check(
    needs: readonly RenderNeeds[],
    signal: AbortSignal,
  ): Promise<Pick<HostSurvey, "lacks" | "substitutes" | "choices" | "fastAttention" | "nodeList">> {
    const requests = needs.map(fullestRequest);
    const lists = Object.entries(CHOICES);
    const classes = [...requests.flatMap(classesOf), ...lists.map(([, [classType]]) => classType), FAST_ATTENTION.node];
    const schemas = await this.#schemas(classes, 0, signal);

    const fitted = requests.map((request) => tryFit(request, schemas));
    const choices = lists.map(([list, [classType, input]]) => [list, optionsOf(schemas.get(classType), input) ?? []]);
    return {
      lacks: fitted.map(({ lacks }) => lacks),
      substitutes: Object.assign({}, ...fitted.map(({ substitutes }) => substitutes)),
      choices: Object.fromEntries(choices),
      fastAttention: hasFastAttention(schemas),
      nodeList: schemas,
    };
  }

  forget(): void {
    this.#known.clear();
  }

  async #schemas(classes: readonly string[], maxAge: number, signal: AbortSignal): Promise<NodeSchemas> {
    const schemas = new Map<string, NodeSchema>();
    await Promise.all([...new Set(classes)].map(async (classType) => {
      const known = this.#known.get(classType);
      const schema = known && Date.now() - known.at < maxAge ? known.schema : await this.#ask(classType, signal);
      if (schema) schemas.set(classType, schema);
    }));
    return schemas;
  }

  async #ask(classType: string, signal: AbortSignal): Promise<NodeSchema | undefined> {
    const path = `/object_info/${encodeURIComponent(classType)}`;
    const schema = (await this.http.get(path, z.record(z.string(), NODE_SCHEMA), signal))[classType];
    if (schema) this.#known.set(classType, { schema, at: Date.now() });
    else this.#known.delete(classType);
    return schema;
  }
}

function fit(request: RenderRequest, key: string, schemas: NodeSchemas): FittedGraph {
  return fitToHost(graphFor(request, key, schemas), schemas);
}

/** A workflow that cannot be filled in is something that the host lacks. Often that is the node which would explain it. */
function tryFit(request: RenderRequest, schemas: NodeSchemas): Omit<FittedGraph, "graph"> {
  try {
    return fit(request, "preflight", schemas);
  } catch (error) {
    const workflow = request.kind === "image" ? undefined : request.profile.workflow;
    if (!(error instanceof RenderError) || !workflow) throw error;
    const classes = new Set(Object.values(readWorkflow(workflow, schemas).graph).map((node) => node.class_type));
    const missing = [...classes].filter((node) => !schemas.has(node));
    const lacks: Notice[] = [error.notice, ...missing.map((node) => preflightNotices.node_missing({ node }))];
    return { lacks, substitutes: {} };
  }
}

function classesOf(request: RenderRequest): string[] {
  const workflow = request.kind === "image" ? undefined : request.profile.workflow;
  const graph = workflow?.graph as Graph | undefined ?? graphFor(request, "preflight");
  return [...Object.values(graph).map((node) => node.class_type), ...workflow ? ADDED_NODES : []];
}
