import { expect } from "expect";
import { calculate } from "../../comfy/workflow/arithmetic.ts";
import type { Json } from "../support/mcp_client.ts";
import { read } from "./read_workflow.ts";
import { plainWan, sheet } from "./saved_workflows.ts";

Deno.test("the model's rate is the saved one less any interpolation, and the finished clip is the one taken", () => {
  const { workflow, model, unsure, sent } = read(plainWan({
    8: ["RIFE VFI", { frames: [6], multiplier: 2 }],
    9: ["VHS_VideoCombine", { images: [8], frame_rate: 32, filename_prefix: "smooth", pingpong: true }],
  }));
  expect(workflow).toMatchObject({ fps: 16, max_frames: 81, frame_step: 4, prompt_format: "wan-2.2", reshapes: true });
  expect([model.makesSound, unsure]).toEqual([false, ["output_chosen"]]);
  expect(sent()).toMatchObject({
    3: { inputs: { text: "blurry" } },
    4: { inputs: { length: 65 } },
    "9 video": { class_type: "CreateVideo", inputs: { images: ["8", 0], fps: 32 } },
    9: { class_type: "SaveVideo", inputs: { format: "mp4", filename_prefix: "second-unit/key" } },
  });
  expect(read(plainWan({ 7: ["SaveWEBM", { images: [6], fps: 32 }] })).unsure).toEqual(["rate_unusual"]);
});

Deno.test("a blank for the rate is filled only where the model's is certain, and a rate survives repacking", () => {
  const saver = { 7: ["SaveWEBM", { images: [6], fps: "{{FPS}}" }] } as Json;
  expect(read(plainWan(saver)).workflow.unknown).toEqual(["fps"]);
  const fromPicture = plainWan({ ...saver, 4: ["WanImageToVideo", { width: 832, height: 480, length: 81 }] });
  expect(read(fromPicture).sent()["7 video"].inputs.fps).toBe(16);
  const told = read(plainWan({
    ...saver,
    5: ["KSampler", { model: [1], positive: [8], latent_image: [4], seed: 1 }],
    8: ["LTXVConditioning", { positive: [2], frame_rate: "{{FPS}}" }],
  })).sent();
  expect([told[8].inputs.frame_rate, told["7 video"].inputs.fps]).toEqual([24, 24]);

  const repacked = plainWan({
    7: ["SaveWEBM", { images: [9], fps: [9, 2] }],
    8: ["CreateVideo", { images: [6], fps: 18 }],
    9: ["GetVideoComponents", { video: [8] }],
  });
  expect(read(repacked).workflow.fps).toBe(18);
});

Deno.test("a custom node that holds one number is read with no host, and one that may do more is not", () => {
  const rateFrom = (type: string, values: unknown[]) =>
    read(sheet({
      1: ["WanImageToVideo", [832, 480, 81, 1]],
      2: ["KSampler", [1], { latent_image: [1, 2] }],
      3: [type, values],
      4: ["SaveWEBM", ["clip", "vp9", 24], { images: [2], "fps*": [3] }],
    })).workflow;
  expect(rateFrom("Float", ["18"])).toMatchObject({ fps: 18 });
  expect([rateFrom("FloatRange", [18, 30]).unknown, rateFrom("RandomFloat", [18]).unknown]).toEqual([["fps"], ["fps"]]);
});

Deno.test("a licence is shown only for the version of a model that the weights are named for", () => {
  const termsOf = (unet_name: string) => read(plainWan({ 1: ["UNETLoader", { unet_name }] })).model.licence?.summary;
  expect(termsOf("Wan2_2-I2V-A14B.safetensors")).toMatch(/runs Wan 2.2. Apache-2.0/);
  expect(termsOf("ltx-2.5-22b.safetensors")).toMatch(/US\$10 million/);
  expect(termsOf("minimax_h3_fl2va.safetensors")).toMatch(/no rights in the USA/);
  for (const other of ["ltx-2.3-22b", "ltx-2-5b", "wan2.1_t2v", "mesh3"]) {
    expect(termsOf(`${other}.safetensors`)).toBeUndefined();
  }
});

Deno.test("an unknown model renders the length that it was saved with, and an unknown rate is never guessed", () => {
  const other = { 1: ["UNETLoader", { unet_name: "next_month.safetensors" }] } as Json;
  const { workflow, unsure } = read(plainWan(other));
  expect([workflow.min_frames, workflow.max_frames, workflow.prompt_format, unsure]).toEqual([81, 81, "plain", [
    "one_length",
  ]]);

  const mystery = read(
    plainWan({ 7: ["SaveWEBM", { images: [6], fps: [8] }], 8: ["RateChooser", { preset: "smooth" }] }),
  );
  expect(() => mystery.sent()).toThrow(/frame rate. Give fps/);
});

Deno.test("arithmetic that uses one value billions of times is given up on, and a crowd of savers is refused", () => {
  const names = [..."abcdefghijklmnopqrstuvwxyz"];
  const sums = Array.from({ length: 12 }, (_, index) => [20 + index, ["ComfyMathExpression", {
    expression: names.join("+"),
    ...Object.fromEntries(names.map((name) => [`values.${name}`, index === 0 ? 1 : [19 + index]])),
  }]]);
  const summed = plainWan({
    ...Object.fromEntries(sums),
    4: ["WanImageToVideo", { width: 832, height: 480, length: [31] }],
  });
  expect(read(summed).sent()[4].inputs.length).toBe(65);

  const savers = Array.from({ length: 41 }, (_, index) => [20 + index, ["SaveWEBM", { images: [6], fps: 16 }]]);
  expect(() => read(plainWan(Object.fromEntries(savers)))).toThrow(/More than 40/);
});

Deno.test("a maths node's arithmetic is Python's, and anything else in it has no value", () => {
  const valueOf = (name: string) => ({ a: 5, b: 24 })[name as "a"];
  expect(calculate("max(5, round(a * b)) + (5 - (max(5, round(a * b)) % 17)) % 17", valueOf)).toBe(124);
  expect(["-a % 17", "-a ** 2", "7 // 2 + .5", "a > 4"].map((text) => calculate(text, valueOf))).toEqual([
    12,
    -25,
    3.5,
    1,
  ]);
  const awkward = ["round(4.5)", "round(5.5)", "round(-2.5)", "round(1.26, 1)", "2 ** 3 ** 2", "2 ** 3 * 2"];
  expect(awkward.map((text) => calculate(text, valueOf))).toEqual([4, 6, -2, 1.3, 512, 16]);
  for (const text of ["a if b else 1", "c + 1", "c > 1", "(a", "a / 0", "constructor(1)", ""]) {
    expect(calculate(text, valueOf)).toBeUndefined();
  }
});
