import { distinct, type Notice } from "../../notices/notice.ts";
import { FAST_ATTENTION, withoutFastAttention } from "../graphs/fast_attention.ts";
import { type Graph, type GraphNode, mapInputs } from "../graphs/graph.ts";
import { VIDEO_MODELS } from "../models/mod.ts";
import { isModelFile, resolveModelName } from "./model_names.ts";
import { inputKeys, type NodeSchemas, optionsOf } from "./node_schema.ts";
import { preflightNotices } from "./preflight_notices.ts";

export interface FittedGraph {
  /** With each model file under the host's name for it. */
  readonly graph: Graph;
  /** Each node, file or setting that the host does not have, with the fix. */
  readonly lacks: Notice[];
  /** The files found under another name. */
  readonly substitutes: Record<string, string>;
}

/** The folder under `models/` that a loader reads, by its class or else by its input. */
const FOLDERS = new Map([
  ["CLIPVisionLoader", "clip_vision"],
  ["UpscaleModelLoader", "upscale_models"],
  ["LatentUpscaleModelLoader", "latent_upscale_models"],
  ["unet_name", "diffusion_models"],
  ["clip_name", "text_encoders"],
  ["vae_name", "vae"],
  ["lora_name", "loras"],
  ["ckpt_name", "checkpoints"],
  ["control_net_name", "controlnet"],
  ["audio_encoder_name", "audio_encoders"],
]);

/** The other combos worth checking. A custom node may accept values that it does not list. */
const SETTINGS = ["sampler_name", "scheduler", "type"];

/** The built-in models' own nodes. Another node may take inputs that it does not declare. */
const MODEL_NODES = new Set(VIDEO_MODELS.flatMap(({ rehearsal }) => Object.keys(rehearsal.nodes)));

/** Compares a graph with what a host has, before any upload or GPU time is spent on it. */
export function fitToHost(asked: Graph, schemas: NodeSchemas): FittedGraph {
  const wanted = hasFastAttention(schemas) ? asked : withoutFastAttention(asked);
  const lacks = Object.values(wanted).flatMap((node) => nodeLacks(node, schemas));
  const substitutes: Record<string, string> = {};

  const graph = mapInputs(wanted, (value, input, node) => {
    const offered = optionsOf(schemas.get(node.class_type), input);
    if (typeof value !== "string" || !offered || offered.includes(value)) return value;
    if (SETTINGS.includes(input)) {
      lacks.push(preflightNotices.node_choice_missing({ node: node.class_type, input, value }));
    }
    const folder = folderOf(node, input);
    if (!isModelFile(value) && !folder) return value;

    const found = resolveModelName(value, offered);
    if (found) substitutes[value] = found;
    else lacks.push(preflightNotices.model_file_missing({ file: value, node: node.class_type, folder }));
    return found ?? value;
  });
  return { graph, lacks: distinct(lacks), substitutes };
}

export function hasFastAttention(schemas: NodeSchemas): boolean {
  const { node, input, backEnd } = FAST_ATTENTION;
  return optionsOf(schemas.get(node), input)?.includes(backEnd) ?? false;
}

function nodeLacks({ class_type, inputs }: GraphNode, schemas: NodeSchemas): Notice[] {
  const schema = schemas.get(class_type);
  if (!schema) return [preflightNotices.node_missing({ node: class_type })];
  // ComfyUI drops an input it does not know, and the model then renders the whole Take without that picture or sound.
  if (!MODEL_NODES.has(class_type)) return [];
  const known = inputKeys(schema);
  return Object.keys(inputs).filter((key) => !known.includes(key))
    .map((input) => preflightNotices.node_input_missing({ node: class_type, input }));
}

function folderOf(node: GraphNode, input: string): string | undefined {
  const folder = FOLDERS.get(node.class_type) ?? FOLDERS.get(input.replace(/\d+$/, ""));
  return folder && `models/${folder}`;
}
