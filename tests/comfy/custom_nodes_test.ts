import { expect } from "expect";
import { LocalFile } from "../../comfy/graphs/graph.ts";
import { NODE_SCHEMA } from "../../comfy/preflight/node_schema.ts";
import type { Json } from "../support/mcp_client.ts";
import { KEYFRAMES, read } from "./read_workflow.ts";
import { plainWan, sheet } from "./saved_workflows.ts";

const PROMPT = "Spray hits the glass.";
const STORY = { global_prompt: "a pier", local_prompts: "a gull | it leaves", timeline_data: '{"segments":[1]}' };

Deno.test("the Shot's prompt takes the place of a whole timeline, and one of unknown make is not sent", () => {
  const relay = (kind: string) => read(plainWan({ 2: [kind, { clip: [1], ...STORY, segment_lengths: "40,41" }] }));
  const { unsure, sent } = relay("PromptRelayEncodeTimeline");
  expect([unsure, sent()[2].inputs]).toEqual([
    ["timeline_emptied"],
    { clip: ["1", 0], global_prompt: "", local_prompts: PROMPT, timeline_data: "", segment_lengths: "" },
  ]);
  const unknown = plainWan({ 2: ["StoryEncode", { prompt: "a pier", timeline_data: STORY.timeline_data }] });
  expect(() => read(unknown).sent()).toThrow(/different prompts by node 2 /);
});

Deno.test("a director gives the length, the rate and the whole canvas, which its guide halves for a first stage", () => {
  const { workflow, sent } = read(plainWan({
    1: ["UNETLoader", { unet_name: "ltx-2.3.safetensors" }],
    2: ["LTXDirector", { ...STORY, duration_frames: 120, frame_rate: 25, custom_width: 0, custom_height: 0 }],
    4: ["LTXDirectorGuide", { latent: [2, 2], scale_by: 0.5 }],
    6: ["VAEDecode", { samples: [8] }],
    7: ["SaveWEBM", { images: [6], fps: [2, 6] }],
    8: ["LTXVLatentUpsampler", { samples: [5] }],
  }));
  expect(workflow).toMatchObject({ fps: 25, canvas_step: 64 });
  expect(sent()[2].inputs).toMatchObject({ duration_frames: 105, custom_width: 1280, local_prompts: PROMPT });
});

Deno.test("a node that was saved by another version than the host's is not sent with its values astray", () => {
  const required = { start_second: ["FLOAT"], text: ["STRING"] };
  const host = new Map([[
    "NewTextEncode",
    NODE_SCHEMA.parse({ input: { required }, input_order: { required: Object.keys(required) } }),
  ]]);
  const savedWith = (values: unknown[]) =>
    read(
      sheet({
        1: ["CLIPLoader", ["umt5.safetensors", "wan", "default"]],
        2: ["NewTextEncode", values, { clip: [1] }],
        3: ["WanImageToVideo", [832, 480, 81, 1], { positive: [2] }],
        4: ["KSampler", [1], { positive: [3], latent_image: [3, 2] }],
        5: ["SaveWEBM", ["clip", "vp9", 16], { images: [4] }],
      }),
      {},
      host,
    );
  expect(savedWith([2, "a long pier"]).sent()[2].inputs).toMatchObject({ start_second: 2, text: PROMPT });
  expect(() => savedWith(["a long pier"]).sent()).toThrow(/another version/);
});

Deno.test("a title does not take the size or the prompt away from the model", () => {
  const graph = read(plainWan({
    2: ["CLIPTextEncode", { text: [11] }],
    7: ["SaveWEBM", { images: [8], fps: 16 }],
    8: ["ImageScale", { image: [6], width: [9], height: [10] }],
    9: ["PrimitiveInt", { value: 1920 }, "Width"],
    10: ["PrimitiveInt", { value: 1080 }, "Height"],
    11: ["Textbox", { text: "a pier", passthrough: [12] }, "Prompt"],
    12: ["Captioner", { task: "describe" }],
  })).sent();
  expect([graph[4].inputs.width, graph[4].inputs.height, graph[2].inputs.text]).toEqual([1280, 704, PROMPT]);
});

Deno.test("a second pass over the same frames is given the Shot's prompt in place of its own", () => {
  const graph = read(plainWan({
    6: ["VAEDecode", { samples: [9] }],
    8: ["CLIPTextEncode", { text: "a pier, sharp" }],
    9: ["KSampler", { positive: [8], latent_image: [5], seed: 1 }],
  })).sent();
  expect([graph[2].inputs.text, graph[8].inputs.text]).toEqual([PROMPT, PROMPT]);
});

Deno.test("a middle picture and the author's music are left out, and the last picture moves down", () => {
  const guides = [0, 40, -1].flatMap((frame, index) => [
    [`num_guides.image_${index + 1}`, [11 + index]],
    [`num_guides.frame_idx_${index + 1}`, frame],
  ]);
  const { unsure, sent } = read(plainWan({
    5: ["KSampler", { model: [1], positive: [2], latent_image: [8], seed: 1 }],
    7: ["VHS_VideoCombine", { images: [6], audio: [9], frame_rate: 16 }],
    8: ["LTXVAddGuideMulti", { latent: [4], num_guides: "3", ...Object.fromEntries(guides) }],
    9: ["LoadAudio", { audio: "song.mp3" }],
    11: ["LoadImage", { image: "a.png" }],
    12: ["LoadImage", { image: "b.png" }],
    13: ["LoadImage", { image: "c.png" }],
  }));
  const graph = sent(KEYFRAMES);
  expect([unsure, graph[9], graph[12]]).toEqual([["loaders_dropped"], undefined, undefined]);
  expect(graph[8].inputs).toEqual({
    latent: ["4", 0],
    num_guides: "2",
    "num_guides.image_1": ["11", 0],
    "num_guides.frame_idx_1": 0,
    "num_guides.image_2": ["13", 0],
    "num_guides.frame_idx_2": -1,
  });
});

Deno.test("the model's only picture is taken for the start Keyframe, and footage that it goes on from is no guide", () => {
  const given = (loader: Json, kind: string) =>
    read(plainWan({
      5: ["KSampler", { model: [1], positive: [2], latent_image: [8], seed: 1 }],
      8: [kind, { latent: [4], source: [9] }],
      9: loader,
    }));
  const { unsure, sent } = given(["LoadImage", { image: "a.png" }], "Anchor");
  expect([unsure, sent(KEYFRAMES)[9].inputs.image]).toEqual([["loader_assumed"], new LocalFile("start.png")]);
  expect(given(["LoadVideo", { file: "a.mp4" }], "MotionContext").unsure).toEqual(["loader_unbound"]);
});

Deno.test("a rate is followed through maths nodes, and from a guide that is loaded at a rate of its own", () => {
  const rateFrom = (nodes: Json) =>
    read(plainWan({
      4: ["WanVaceToVideo", { control_video: [11], width: 832, height: 480, length: 81 }],
      7: ["SaveWEBM", { images: [6], fps: [8] }],
      10: ["VHS_VideoInfo", { video_info: [11, 3] }],
      11: ["VHS_LoadVideo", { video: "a.mp4", force_rate: 16 }],
      ...nodes,
    })).workflow.fps;
  expect(rateFrom({ 8: ["easy mathFloat", { a: 9, b: 2, operation: "multiply" }] })).toBe(18);
  expect([5, 0].map((slot) => rateFrom({ 8: ["easy convertAnything", { "*": [10, slot], output_type: "int" }] })))
    .toEqual([16, 24]);
});

Deno.test("a run that follows a recording is limited to the Shot's length", () => {
  const { model, sent } = read(plainWan({
    4: ["WanVideoImageToVideoMultiTalk", { width: 832, height: 480, frame_window_size: 81 }],
    5: ["WanVideoSampler", { model: [1], text_embeds: [2], image_embeds: [4], multitalk_embeds: [8], seed: 1 }],
    7: ["SaveWEBM", { images: [6], fps: 25 }],
    8: ["MultiTalkWav2VecEmbeds", { audio_1: [9], num_frames: 500 }],
    9: ["LoadAudio", { audio: "speech.wav" }],
  }));
  expect(model.follows).toBe("lips");
  expect(sent({ performance: "slice.wav" }))
    .toMatchObject({ 4: { inputs: { width: 1280, frame_window_size: 81 } }, 8: { inputs: { num_frames: 101 } } });
});

Deno.test("a node that does everything is given seconds, unless it also counts parts", () => {
  const making = (more: Json) =>
    read(plainWan({
      6: ["WanEasySampler", { model: [1], prompt: "a pier", width: 832, height: 480, seconds: 5, seed: 1, ...more }],
    }));
  expect(making({}).sent()[6].inputs).toMatchObject({ prompt: PROMPT, width: 1280, seconds: 4, seed: 7 });
  expect(making({ chunks: 3 }).unsure).toContain("length_unknown");
});

Deno.test("a sampler that extends a run is passed over, and a run that is joined to itself is not sent", () => {
  const extended = read(plainWan({
    6: ["VAEDecode", { samples: [8] }],
    8: ["LTXVExtendSampler", { latents: [5], num_new_frames: 80 }],
  }));
  expect([extended.unsure, extended.sent()[8]]).toEqual([["first_run_alone"], undefined]);
  const looped = plainWan({
    7: ["SaveWEBM", { images: [9], fps: 16 }],
    8: ["ReverseImageBatch", { images: [6] }],
    9: ["ImageBatch", { image1: [6], image2: [8] }],
  });
  expect(() => read(looped).sent()).toThrow(/Node 9 \(ImageBatch\) joins clips/);
});

Deno.test("an old group node or a subgraph that the file leaves out is named, with the file to give instead", () => {
  for (const kind of ["workflow>Sampling", "0a1b2c3d-0000-4000-8000-0123456789ab"]) {
    const file = sheet({ 1: [kind, ["a pier", 81]], 2: ["SaveWEBM", ["a", "vp9", 16], { images: [1] }] });
    expect(read(file).unsure[0]).toBe("group_nodes");
  }
});

Deno.test("nothing is sent while the clip is trimmed to a time of its own", () => {
  const trimmed = (duration_seconds: unknown) =>
    read(plainWan({
      7: ["SaveWEBM", { images: [8], fps: 16 }],
      8: ["OutputTrim", { frames: [6], duration_seconds }],
      9: ["SongWindow", { scene_seconds: 5 }],
    })).unsure;
  expect([trimmed(5), trimmed([9]), trimmed(0)]).toEqual([["length_unknown"], ["length_unknown"], []]);
});

Deno.test("a gate that was saved shut is opened for a Shot that has its Keyframe", () => {
  const graph = read(plainWan({
    4: ["WanImageToVideo", { start_image: [9], width: 832, height: 480, length: 81 }],
    8: ["LoadImage", { image: "example.png" }],
    9: ["OptionalImage", { image: [8], enabled: false }],
  })).sent(KEYFRAMES);
  expect(graph[9].inputs.enabled).toBe(true);
});

Deno.test("the Performance takes the place of speech that the workflow makes, and not of the voice that it copies", () => {
  const { model, unsure, sent } = read(plainWan({
    4: ["WanSoundImageToVideo", { audio_encoder_output: [10], width: 832, height: 480, length: 81 }],
    8: ["LoadAudio", { audio: "voice.wav" }],
    9: ["SomeTTSVoiceClone", { reference_audio: [8], target_text: "Hello there." }],
    10: ["AudioEncoderEncode", { audio: [9] }],
  }));
  const graph = sent({ performance: "slice.wav" });
  expect([unsure, model.slots.audios, graph[8]]).toEqual([[], 0, undefined]);
  expect(graph[9]).toEqual({ class_type: "LoadAudio", inputs: { audio: new LocalFile("slice.wav") } });
});

Deno.test("words that are zeroed on their way to the sampler are not its prompt", () => {
  const zeroed = plainWan({
    5: ["KSampler", { model: [1], positive: [8], negative: [8], latent_image: [4], seed: 1 }],
    8: ["ConditioningZeroOut", { conditioning: [2] }],
  });
  expect(read(zeroed).unsure).toEqual(["prompt_unknown"]);
});

Deno.test("a guide is cut to the Shot's length, and a batch of references does with fewer", () => {
  const file = plainWan({
    4: ["WanVaceToVideo", { control_video: [9], phantom_images: [12], width: 832, height: 480, length: 81 }],
    8: ["LoadVideo", { file: "dance.mp4" }],
    9: ["ImageFromBatch", { image: [8], batch_index: 30, length: 121 }],
    10: ["LoadImage", { image: "a.png" }],
    11: ["LoadImage", { image: "b.png" }],
    12: ["ImageBatch", { image1: [10], image2: [11] }],
  });
  expect(read(file).sent({ videos: ["guide.mp4"], pictures: ["ada.png"] })).toMatchObject({
    4: { inputs: { phantom_images: ["10", 0] } },
    9: { inputs: { batch_index: 0, length: 65 } },
  });
});
