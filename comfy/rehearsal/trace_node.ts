import { imageSize } from "../../media/image/mod.ts";
import { probe } from "../../media/probe.ts";
import { VIDEO_MODELS } from "../models/mod.ts";
import { type GraphNode, isLink } from "./graph.ts";
import type { HostFiles } from "./host_files.ts";
import { canvasOf, combine, type Material } from "./material.ts";
import type { Step, Traces } from "./model_rehearsal.ts";
import { NodeFailure } from "./node_error.ts";

/** Inputs that carry the picture itself come before those that only describe it. */
const LEADING_INPUTS = ["latent_image", "samples", "video_latent", "images", "video", "positive", "conditioning"];

/** The names that nodes, ours or anyone's, give to the values a stand-in needs. */
const NUMBER_INPUTS = {
  width: ["width"],
  height: ["height"],
  frames: ["length", "num_frames", "frames", "frame_count", "batch_size"],
  fps: ["fps", "frame_rate"],
  seed: ["seed", "noise_seed"],
  steps: ["steps"],
};

/** Works out what a node would give, failing where the real node fails. A node with no rule passes on what it knows. */
export async function traceNode(
  node: GraphNode,
  earlier: ReadonlyMap<string, Material>,
  files: HostFiles,
  signal: AbortSignal,
): Promise<Material> {
  const values = node.inputs;
  const linked: Record<string, Material> = {};
  for (const name of [...LEADING_INPUTS, ...Object.keys(values)]) {
    const link = values[name];
    if (isLink(link) && name !== "negative") linked[name] = earlier.get(link[0])!;
  }
  const file = (input: string): string => {
    const path = files.find(String(values[input]));
    if (!path) throw new NodeFailure("FileNotFoundError", `No such file or directory: '${values[input]}'`);
    return path;
  };
  const passed = combine([ownValues(values), ...Object.values(linked)]);
  const rule = RULES[node.class_type!];
  return rule ? await rule({ values, linked, passed, file, signal }) : passed;
}

function ownValues(values: Record<string, unknown>): Material {
  const numbers = Object.entries(NUMBER_INPUTS).map(([fact, names]) => {
    const value = names.map((name) => values[name]).find((candidate) => typeof candidate === "number");
    // A size of 0 means "as it was".
    return [fact, fact === "seed" ? value : value || undefined];
  });
  const prompt = [values.prompt, values.text, values.positive_prompt].find((value) => typeof value === "string");
  return { ...Object.fromEntries(numbers), prompt };
}

const RULES: Traces = {
  ...Object.assign({}, ...VIDEO_MODELS.map(({ rehearsal }) => rehearsal.traces)),
  LoadImage: loadImage,
  LoadVideo: loadVideo,
  LoadAudio: ({ file }) => ({ track: file("audio") }),
  LoadLatent: async ({ file }) => JSON.parse(await Deno.readTextFile(file("latent"))),
  LTXVSeparateAVLatent: ({ passed }) => ({ ...passed, joint: false, split: true }),
  LTXVConcatAVLatent: ({ passed, linked }) => ({ ...passed, track: linked.audio_latent!.track, joint: true }),
  SolidMask: () => ({}),
  ManualSigmas: ({ values }) => ({ steps: Math.max(1, String(values.sigmas).split(",").length - 1) }),
  SamplerCustomAdvanced: sample,
  SaveLatent: ({ passed }) => refuseJoint(passed, "contiguous"),
  LatentUpscale: ({ passed }) => {
    // The node counts 8 pixels to a latent cell, and H3 has 16.
    const factor = refuseJoint(passed, "reshape").split ? 2 : 1;
    return { ...passed, width: passed.width! * factor, height: passed.height! * factor };
  },
  VAEDecode: ({ passed }) => ({ ...passed, joint: false }),
  VAEDecodeTiled: ({ passed }) => ({ ...passed, joint: false }),
  RepeatImageBatch: ({ passed, values }) => ({ ...passed, frames: passed.frames! * Number(values.amount) }),
  ImageFromBatch: ({ passed, values, linked: { image } }) => {
    const [all, index] = [image!.frames ?? Infinity, Number(values.batch_index)];
    return { ...passed, frames: Math.min(passed.frames!, index < 0 ? -index : all - Math.min(index, all - 1)) };
  },
  ImageScaleToTotalPixels: ({ passed, values }) =>
    withArea(passed, Number(values.megapixels) * 2 ** 20, Number(values.resolution_steps)),
  FluxKontextImageScale: ({ passed }) => withArea(passed, 2 ** 20, 16),
  TextEncodeQwenImage21: ({ passed, values }) =>
    withArea({ width: 1, height: 1, ...passed }, (Number(values.resolution) || 1024) ** 2, 16),
  CreateVideo: ({ passed, linked }) => ({ ...passed, track: linked.audio?.track, mute: !linked.audio }),
};

async function loadImage({ file, values }: Step): Promise<Material> {
  const path = file("image");
  const { width, height } = await imageSize(path).catch(() => {
    throw new NodeFailure("PIL.UnidentifiedImageError", `cannot identify image file '${values.image}'`);
  });
  return { width, height, frames: 1, pictures: [path] };
}

async function loadVideo({ file, signal }: Step): Promise<Material> {
  const path = file("file");
  const { video, audio } = await probe(path, { signal });
  if (!video) throw new NodeFailure("ValueError", "No video stream found in file");
  return { width: video.width, height: video.height, frames: video.frames, footage: path, track: audio && path };
}

function sample({ passed, linked }: Step): Material {
  const { guider, noise, sigmas } = linked;
  if (guider!.guideCanvas && guider!.guideCanvas !== canvasOf(passed)) {
    const sizes = `guides made for ${guider!.guideCanvas} do not fit a ${canvasOf(passed)} latent`;
    throw new NodeFailure("RuntimeError", `shape mismatch: ${sizes}`);
  }
  return { ...passed, seed: noise!.seed, steps: sigmas!.steps, guides: guider!.guides ?? passed.guides };
}

function refuseJoint(latent: Material, attribute: string): Material {
  if (latent.joint) throw new NodeFailure("AttributeError", `'NestedTensor' object has no attribute '${attribute}'`);
  return latent;
}

function withArea(image: Material, area: number, step: number): Material {
  const scale = Math.sqrt(area / (image.width! * image.height!));
  const scaled = (side: number): number => Math.round(side * scale / step) * step;
  return { ...image, width: scaled(image.width!), height: scaled(image.height!) };
}
