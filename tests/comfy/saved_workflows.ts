import type { Json } from "../support/mcp_client.ts";

/** An input: the node and output that it is wired to, then its type. A name ending in `*` is a field. */
type Wires = Record<string, [from: number, slot?: number, type?: string] | null>;
type Drawn = [type: string, values?: unknown, wires?: Wires, more?: object];

/** Nodes and links as ComfyUI's editor saves them. `outputs` makes it a subgraph's, whose links are objects. */
export function sheet(drawn: Record<number, Drawn>, outputs?: number[]): Json {
  const links: [number, number, number, number, number, string][] = [];
  const nodes = Object.entries(drawn).map(([id, [type, widgets_values, wires = {}, more]]) => {
    const inputs = Object.entries(wires).map(([key, wire], index) => {
      const [name, [from, slot = 0, type = "*"] = []] = [key.replace("*", ""), wire ?? undefined];
      const link = from === undefined ? null : links.push([links.length + 1, from, slot, Number(id), index, type]);
      return { name, type, link, ...key.endsWith("*") && { widget: { name } } };
    });
    return { id: Number(id), type, mode: 0, inputs, widgets_values, ...more };
  });
  if (!outputs) return { nodes, links, version: 0.4 };
  outputs.forEach((from, slot) => links.push([links.length + 1, from, 0, -20, slot, "*"]));
  const named = links.map(([id, origin_id, origin_slot, target_id, target_slot, type]) => (
    { id, origin_id, origin_slot, target_id, target_slot, type }
  ));
  return { nodes, links: named };
}

export const [MUTED, BYPASSED] = [{ mode: 2 }, { mode: 4 }];

/**
 * Wan from a picture, with no titles, and with the habits of real authors: a subgraph whose own values are stale, a length
 * in seconds, a LoRA that is bypassed, a reroute, a Get and Set, and a saver that writes WebP.
 */
export function savedWan(): Json {
  const inner = sheet({
    1: ["CLIPTextEncode", ["stale words"], { clip: [-10, 0], "text*": [-10, 4] }],
    2: ["CLIPTextEncode", ["blurry"], { clip: [-10, 0] }],
    3: ["PrimitiveFloat", [9], { "value*": [-10, 5] }],
    4: ["ComfyMathExpression", ["floor(a * 16 + 1)"], { "values.a": [3] }],
    5: ["WanImageToVideo", [640, 640, 49, 1], {
      positive: [1],
      negative: [2],
      vae: [-10, 1],
      start_image: [-10, 3],
      "length*": [4, 1],
    }],
    6: ["KSampler", [1, "randomize", 4, 1, "euler", "simple", 1], {
      model: [-10, 2],
      positive: [5, 0],
      negative: [5, 1],
      latent_image: [5, 2],
    }],
    7: ["VAEDecode", [], { samples: [6], vae: [-10, 1] }],
  }, [7]);
  const inputs = ["clip", "vae", "model", "image", "text", "value"].map((name) => ({ name }));
  const outer = sheet({
    1: ["UNETLoader", ["wan2.2_i2v_low_noise_14B_fp8_scaled.safetensors", "default"]],
    2: ["LoraLoaderModelOnly", ["gone.safetensors", 1], { model: [1, 0, "MODEL"] }, BYPASSED],
    3: ["CLIPLoader", ["umt5_xxl_fp8_e4m3fn_scaled.safetensors", "wan", "default"]],
    4: ["VAELoader", ["wan_2.1_vae.safetensors"]],
    5: ["SetNode", ["the vae"], { VAE: [4] }],
    6: ["GetNode", ["the vae"]],
    7: ["LoadImage", ["portrait.png", "image"]],
    8: ["ImageScale", ["lanczos", 480, 832, "center"], { image: [7] }],
    9: ["Reroute", undefined, { "": [8] }],
    10: ["sampling", ["a dragon wakes", 5], { clip: [3], vae: [6], model: [2, 0, "MODEL"], image: [9] }],
    11: ["SaveAnimatedWEBP", ["ComfyUI", 16.000000000000004, false, 90, "default"], { images: [10] }],
    12: ["SaveWEBM", ["ComfyUI", "vp9", 24, 32], { images: [10] }, MUTED],
    13: ["MarkdownNote", ["Read me"]],
  });
  return { ...outer, definitions: { subgraphs: [{ id: "sampling", inputs, ...inner }] } };
}

/** A workflow in API format, from `[class, inputs, title]`. A number in a list is a link to that node. */
export function exported(nodes: Record<number, [string, Record<string, unknown>, string?]>): Json {
  return Object.fromEntries(
    Object.entries(nodes).map(([id, [class_type, given, title]]) => {
      const inputs = Object.entries(given).map((
        [name, value],
      ) => [name, Array.isArray(value) ? [String(value[0]), value[1] ?? 0] : value]);
      return [id, { class_type, inputs: Object.fromEntries(inputs), ...title && { _meta: { title } } }];
    }),
  );
}

/** LTX with sound in two stages, between a first and a last frame, with a prompt rewriter behind a switch. */
export function twoStageLtx({ enhance = false } = {}): Json {
  return exported({
    1: ["CheckpointLoaderSimple", { ckpt_name: "ltx-2.3.safetensors" }],
    2: ["PrimitiveStringMultiline", { value: "a pier" }],
    3: ["TextGenerateLTX2Prompt", { clip: [1, 1], prompt: [2] }],
    4: ["ComfySwitchNode", { switch: enhance, on_false: [2], on_true: [3] }],
    5: ["CLIPTextEncode", { clip: [1, 1], text: [4] }],
    6: ["ConditioningZeroOut", { conditioning: [5] }],
    7: ["PrimitiveInt", { value: 5 }, "Length"],
    8: ["PrimitiveInt", { value: 25 }],
    9: ["ComfyMathExpression", { expression: "a * b // 8 * 8 + 1", "values.a": [7], "values.b": [8] }],
    10: ["PrimitiveInt", { value: 1280 }, "Width"],
    11: ["ComfyMathExpression", { expression: "a / 2", "values.a": [10] }],
    12: ["EmptyLTXVLatentVideo", { width: [11, 1], height: 352, length: [9, 1], batch_size: 1 }],
    13: ["LTXVEmptyLatentAudio", { frames_number: [9, 1], frame_rate: [8] }],
    14: ["LoadImage", { image: "first.png" }],
    15: ["LoadImage", { image: "last.png" }],
    16: ["LTXVAddGuide", { positive: [5], negative: [6], latent: [12], image: [14], frame_idx: 0 }],
    17: ["LTXVAddGuide", { positive: [16], negative: [16, 1], latent: [16, 2], image: [15], frame_idx: 120 }],
    18: ["LTXVConcatAVLatent", { video_latent: [17, 2], audio_latent: [13] }],
    19: ["KSampler", { model: [1], positive: [17], negative: [17, 1], latent_image: [18], seed: 1 }],
    20: ["LatentUpscaleModelLoader", { model_name: "ltx-2.3-spatial-upscaler-x2-1.0.safetensors" }],
    21: ["LTXVLatentUpsampler", { samples: [19], upscale_model: [20] }],
    22: ["KSampler", { model: [1], positive: [5], negative: [6], latent_image: [21], seed: 42 }],
    23: ["VAEDecode", { samples: [22], vae: [1, 2] }],
    24: ["LTXVAudioVAEDecode", { samples: [22] }],
    25: ["CreateVideo", { images: [23], audio: [24], fps: [8] }],
    26: ["SaveVideo", { video: [25], filename_prefix: "clip", format: "auto", codec: "auto" }],
  });
}

/** Wan from words, in API format, with these nodes added or replaced. */
export function plainWan(changes: Parameters<typeof exported>[0] = {}): Json {
  return exported({
    1: ["UNETLoader", { unet_name: "wan2.2_t2v_low_noise_14B_fp8_scaled.safetensors" }],
    2: ["CLIPTextEncode", { text: "a pier" }],
    3: ["CLIPTextEncode", { text: "blurry" }],
    4: ["EmptyHunyuanLatentVideo", { width: 832, height: 480, length: 81 }],
    5: ["KSampler", { model: [1], positive: [2], negative: [3], latent_image: [4], seed: 1 }],
    6: ["VAEDecode", { samples: [5] }],
    7: ["VHS_VideoCombine", { images: [6], frame_rate: 16, filename_prefix: "clip", format: "image/gif" }],
    ...changes,
  });
}
