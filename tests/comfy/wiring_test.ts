import { expect } from "expect";
import { LocalFile } from "../../comfy/graphs/graph.ts";
import type { Json } from "../support/mcp_client.ts";
import { KEYFRAMES, read } from "./read_workflow.ts";
import { plainWan, sheet, twoStageLtx } from "./saved_workflows.ts";

Deno.test("a first stage gets half the canvas, and frames go to the model whatever unit its author types in", () => {
  const { workflow, model, unsure, sent } = read(twoStageLtx());
  expect(workflow).toMatchObject({ fps: 25, frame_step: 8, canvas_step: 64, prompt_format: "ltx-2.5" });
  expect([model.makesSound, model.likeness, model.anchors, unsure]).toEqual([
    true,
    "start_keyframe",
    ["start", "end"],
    [],
  ]);
  const graph = sent(KEYFRAMES);
  expect(graph).toMatchObject({
    5: { inputs: { text: "Spray hits the glass." } },
    12: { inputs: { width: 640, height: 352, length: 105 } },
    13: { inputs: { frames_number: 105, frame_rate: ["8", 0] } },
    14: { inputs: { image: new LocalFile("start.png") } },
    15: { inputs: { image: new LocalFile("end.png") } },
    17: { inputs: { frame_idx: -1 } },
    19: { inputs: { seed: 7 } },
    22: { inputs: { seed: 7 } },
  });
  expect([graph[3], graph[7], graph[9]]).toEqual([undefined, undefined, undefined]);
});

Deno.test("a guide that the Shot has no Keyframe for is passed over", () => {
  const graph = read(twoStageLtx()).sent({ startKeyframe: "start.png" });
  expect([graph[15], graph[17]]).toEqual([undefined, undefined]);
  expect([graph[18].inputs.video_latent, graph[19].inputs.negative]).toEqual([["16", 2], ["16", 1]]);
});

Deno.test("a prompt rewriter that is switched on is given the prompt", () => {
  expect(read(twoStageLtx({ enhance: true })).sent(KEYFRAMES))
    .toMatchObject({ 3: { inputs: { prompt: "Spray hits the glass." } }, 5: { inputs: { text: ["3", 0] } } });
});

Deno.test("a Keyframe takes the place of a first frame that the workflow draws for itself", () => {
  const graph = read(plainWan({
    4: ["WanImageToVideo", { positive: [2], negative: [3], start_image: [12], width: 832, height: 480, length: 81 }],
    5: ["KSampler", { model: [1], positive: [4], negative: [4, 1], latent_image: [4, 2], seed: 1 }],
    10: ["CLIPTextEncode", { text: "a still of a pier" }],
    11: ["KSampler", { positive: [10], seed: 2 }],
    12: ["VAEDecode", { samples: [11] }],
  })).sent(KEYFRAMES);
  expect(graph[graph[4].inputs.start_image[0]]).toEqual({
    class_type: "LoadImage",
    inputs: { image: new LocalFile("start.png") },
  });
  expect([graph[10], graph[2].inputs.text]).toEqual([undefined, "Spray hits the glass."]);
});

Deno.test("reference pictures are numbered as the model's inputs are, and a recording is sent whole", () => {
  const references = { "ref_images.ref_image_1": [10], "ref_images.ref_image_0": [11] };
  const { workflow, model, sent } = read(plainWan({
    4: ["MiniMaxH3ReferenceToVideo", { prompt: "a pier", width: 1344, height: 768, length: 124, ...references }],
    5: ["SamplerCustom", { positive: [4], latent_image: [15], noise_seed: 1 }],
    7: ["SaveWEBM", { images: [6], fps: 24 }],
    10: ["LoadImage", { image: "b.png" }],
    11: ["easy loadImageBase64", { base64_data: "" }],
    12: ["LoadAudio", { audio: "song.mp3" }],
    13: ["TrimAudioDuration", { audio: [12], start_index: 30, duration: 5 }],
    14: ["VAEEncodeAudio", { audio: [13] }],
    15: ["LTXVConcatAVLatent", { video_latent: [4, 1], audio_latent: [14] }],
  }));
  expect([workflow.prompt_format, workflow.frame_step, model.slots.pictures]).toEqual(["h3", 17, 2]);
  expect(sent({ pictures: ["ada.png", "ben.png"], performance: "slice.wav" })).toMatchObject({
    10: { inputs: { image: new LocalFile("ben.png") } },
    11: { class_type: "LoadImage", inputs: { image: new LocalFile("ada.png") } },
    14: { inputs: { audio: ["12", 0] } },
  });
});

Deno.test("with two prompts to choose from nothing is sent, until the filmmaker has chosen", () => {
  const combined = plainWan({
    5: ["KSampler", { model: [1], positive: [9], negative: [3], latent_image: [4], seed: 1 }],
    8: ["CLIPTextEncode", { text: "film grain" }],
    9: ["ConditioningCombine", { conditioning_1: [2], conditioning_2: [8] }],
  });
  expect(() => read(combined).sent()).toThrow(/different prompts by nodes 2 \(CLIPTextEncode\), 8 .*bindings/);
  expect(read(combined, { prompt: ["2"] }).sent())
    .toMatchObject({ 2: { inputs: { text: "Spray hits the glass." } }, 8: { inputs: { text: "film grain" } } });
});

Deno.test("a prompt for the whole clip is not bound while the author's prompts for its parts remain", () => {
  const relay = (local_prompts: string) =>
    read(plainWan({ 2: ["RelayEncode", { global_prompt: "a pier", local_prompts }] })).sent();
  expect(() => relay("a gull lands | it leaves")).toThrow(/different prompts by node 2 /);
  expect(relay("")[2].inputs.global_prompt).toBe("Spray hits the glass.");
});

Deno.test("a loader that was saved switched off is switched on for a Shot that has its Keyframe", () => {
  const file = plainWan({
    4: ["WanImageToVideo", { start_image: [8], width: 832, height: 480, length: 81 }],
    8: ["LoadImageIfWanted", { image: "example.png", enable: false }],
  });
  const { model, unsure, sent } = read(file);
  expect([model.anchors, unsure]).toEqual([["start"], []]);
  expect(sent(KEYFRAMES)[8].inputs).toEqual({ image: new LocalFile("start.png"), enable: true });
  expect(sent()[8].inputs).toEqual({ image: "example.png", enable: false });
});

Deno.test("an undescribed node is read by the shape of its values, and is not sent until a host has named them", () => {
  const withNodes = (encoder: unknown[], maker: unknown[]) =>
    read(sheet({
      1: ["CLIPLoader", ["umt5.safetensors", "wan", "default"]],
      2: ["CachedTextEncode", encoder, { clip: [1] }],
      3: ["WanNewImageToVideo", maker, { positive: [2] }],
      4: ["KSampler", [1], { positive: [3], latent_image: [3, 2] }],
      5: ["SaveWEBM", ["clip", "vp9", 16], { images: [4] }],
    }));
  const plain = withNodes(["a pier", true], [1.2, 832, 480, 81, 1]);
  expect(plain.unsure).toEqual([]);
  expect(() => plain.sent()).toThrow(/CachedTextEncode/);
  expect(withNodes(["a pier"], [1280, 720, 5, 24]).unsure).toContain("length_unknown");
  expect(withNodes(["a pier", "blurry"], [832, 480, 81, 640, 640, 49]).unsure)
    .toEqual(expect.arrayContaining(["prompt_unknown", "length_unknown"]));
});

Deno.test("a switch of many ways is thrown, unless something reads which way it is set", () => {
  const ways = { 8: ["ImpactSwitch", { select: 2, input1: [3], input2: [2] }] } as Json;
  const sampler = { model: [1], positive: [8], latent_image: [4], seed: 1 };
  const graph = read(plainWan({ ...ways, 5: ["KSampler", sampler] })).sent();
  expect([graph[5].inputs.positive, graph[3], graph[8]]).toEqual([["2", 0], undefined, undefined]);
  expect(read(plainWan({ ...ways, 5: ["KSampler", { ...sampler, steps: [8, 2] }] })).unsure)
    .toContain("prompt_unknown");
});

Deno.test("the blanks of a script's template that the studio does not fill are reported", () => {
  const outcome = (text: string, negative: string, weight_dtype = "default") => {
    const { unsure, sent } = read(plainWan({
      1: ["UNETLoader", { unet_name: "wan2.2.safetensors", weight_dtype }],
      2: ["CLIPTextEncode", { text }],
      3: ["CLIPTextEncode", { text: negative }],
    }));
    return [sent()[3].inputs.text, ...unsure];
  };
  expect(outcome("{{prompt}}", "{{negative}}")).toEqual([""]);
  expect(outcome("THE_PROMPT", "blurry", "THE_TYPE")).toEqual(["blurry", "blanks_left"]);
  expect(outcome("a pier", "JPEG_NOISE", "FP8_FAST")).toEqual(["JPEG_NOISE"]);
});

Deno.test("a guide that is loaded at the model's size follows it, and is not saved beside the clip", () => {
  const part = { frame_load_cap: 81, skip_first_frames: 200, force_rate: 0 };
  const guidedBy = (input: string) =>
    read(plainWan({
      4: ["WanVaceToVideo", { [input]: [10], width: [8], height: [9], length: 81 }],
      7: ["SaveWEBM", { images: [11], fps: 16 }],
      8: ["PrimitiveInt", { value: 480 }],
      9: ["PrimitiveInt", { value: 832 }],
      10: ["VHS_LoadVideo", { video: "dance.mp4", custom_width: [8], custom_height: [9], ...part }],
      11: ["ImageConcatMulti", { image_1: [6], image_2: [10] }],
    }));
  expect(guidedBy("other_frames").unsure).toContain("loader_assumed");
  const { unsure, sent } = guidedBy("control_video");
  expect(sent({ videos: ["guide.mp4"] })).toMatchObject({
    10: {
      inputs: { custom_width: 1280, custom_height: 704, frame_load_cap: 65, skip_first_frames: 0, force_rate: 16 },
    },
    "7 video": { inputs: { images: ["6", 0] } },
  });
  expect(unsure).toEqual(["comparison_dropped"]);
});

Deno.test("a model that takes its picture's size is given the picture at the canvas's", () => {
  const { model, unsure, sent } = read(plainWan({
    4: ["WanImageToVideoSVIProFLF", { anchor_samples: [9], end_samples: [12], length: 81 }],
    8: ["LoadImage", { image: "first.png" }],
    9: ["ImageScaleToTotalPixels", { image: [8], megapixels: 0.5 }],
    10: ["GetImageSize", { image: [9] }],
    11: ["LoadImage", { image: "last.png" }],
    12: ["ImageScale", { image: [11], width: [10], height: [10, 1] }],
  }));
  expect([model.anchors, unsure]).toEqual([["start", "end"], []]);
  expect(sent(KEYFRAMES)[9]).toMatchObject({ class_type: "ImageScale", inputs: { width: 1280, height: 704 } });
});

Deno.test("footage that is cut to the run's length and encoded is the Shot's clip", () => {
  const { model, unsure } = read(plainWan({
    4: ["VAEEncode", { pixels: [9] }],
    8: ["LoadVideo", { file: "source.mp4" }],
    9: ["SourceWindow", { frames: [8], width: 832, height: 480, length: 81 }],
  }));
  expect([model.slots.videos, unsure]).toEqual([1, []]);
});

Deno.test("the Performance is not given to both of two speakers", () => {
  const { model, unsure } = read(plainWan({
    4: ["WanTalkToVideo", { speaker_1: [10], speaker_2: [11], width: 832, height: 480, length: 81 }],
    8: ["LoadAudio", { audio: "ada.wav" }],
    9: ["LoadAudio", { audio: "ben.wav" }],
    10: ["AudioEncoderEncode", { audio: [8] }],
    11: ["AudioEncoderEncode", { audio: [9] }],
  }));
  expect([model.follows, unsure]).toEqual(["nothing", ["loader_unbound", "loader_unbound"]]);
});

Deno.test("an anchor is a start Keyframe and encoded poses are a clip, on a node that takes no size", () => {
  const { model, unsure, sent } = read(plainWan({
    4: ["WanVideoPosedEmbeds", { anchor_samples: [9], pose_latents: [11], num_frames: 81 }],
    8: ["LoadImage", { image: "face.png" }],
    9: ["VAEEncode", { pixels: [8] }],
    10: ["VHS_LoadVideo", { video: "dance.mp4" }],
    11: ["VAEEncode", { pixels: [10] }],
  }));
  expect([model.anchors, model.slots.videos, unsure]).toEqual([["start"], 1, ["size_unknown"]]);
  expect(sent({ startKeyframe: "start.png", videos: ["guide.mp4"] })[4].inputs.num_frames).toBe(65);
});

Deno.test("what is unsure is said: a picture of unknown use, and a prompt that was built from parts", () => {
  const file = plainWan({
    2: ["CLIPTextEncode", { text: [8] }],
    6: ["Watermark", { samples: [5], logo: [9] }],
    8: ["StringConcatenate", { string_a: "trigger", string_b: "a pier" }],
    9: ["LoadImage", { image: "logo.png" }],
  });
  expect(read(file).unsure).toEqual(["prompt_replaces", "loader_unbound"]);
  expect(read(file, { prompt: ["8.string_b"] }).sent()).toMatchObject({
    8: { inputs: { string_a: "trigger", string_b: "Spray hits the glass." } },
    9: { inputs: { image: "logo.png" } },
  });
});
