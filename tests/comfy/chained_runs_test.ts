import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { read } from "./read_workflow.ts";
import { type exported, plainWan } from "./saved_workflows.ts";

/** A second run with its own prompt goes on from the first. Node 11 joins them, and is saved. */
function chained(changes: Parameters<typeof exported>[0] = {}): Json {
  return plainWan({
    7: ["SaveWEBM", { images: [11], fps: 16 }],
    8: ["WanImageToVideo", { positive: [12], start_image: [6], width: 832, height: 480, length: 81 }],
    9: ["KSampler", { positive: [8], latent_image: [8, 2], seed: 1 }],
    10: ["VAEDecode", { samples: [9] }],
    11: ["ImageBatch", { image1: [6], image2: [10] }],
    12: ["CLIPTextEncode", { text: "and then a storm" }],
    ...changes,
  });
}

Deno.test("of a chain of runs the first alone is sent, with what followed the chain, and the result says so", () => {
  const smoothed: Json = {
    7: ["SaveWEBM", { images: [20], fps: 32 }],
    20: ["RIFE VFI", { frames: [11], multiplier: 2 }],
  };
  const chains: Json[] = [
    {},
    { 11: ["ImageBatchExtendWithOverlap", { new_images: [10], source_images: [6], overlap: 5 }] },
    {
      11: ["ImageBatch", { image1: [13], image2: [15] }],
      13: ["ImageBatch", { image1: [6], image2: [16] }],
      14: ["KSampler", { positive: [8], latent_image: [8, 2], seed: 2 }],
      15: ["VAEDecode", { samples: [14] }],
      16: ["ImageFromBatch", { image: [10], batch_index: 1, length: 80 }],
    },
    {
      11: ["easy forLoopEnd", { flow: [13], initial_value1: [14] }],
      13: ["easy forLoopStart", { total: 3, initial_value1: [6] }],
      14: ["ImageBatch", { image1: [13, 2], image2: [10] }],
    },
  ];
  for (const chain of chains) {
    const { unsure, sent } = read(chained({ ...smoothed, ...chain }));
    const graph = sent();
    expect(unsure).toEqual(["first_run_alone"]);
    expect(Object.keys(graph).sort()).toEqual(["1", "2", "20", "3", "4", "5", "6", "7", "7 video"]);
    expect([graph[2].inputs.text, graph[4].inputs.length, graph[20].inputs.frames])
      .toEqual(["Spray hits the glass.", 65, ["6", 0]]);
  }
});

Deno.test("runs that are joined as latents keep the doubled first frame that is dropped after decoding", () => {
  const graph = read(chained({
    6: ["VAEDecode", { samples: [15] }],
    8: ["WanSoundImageToVideoExtend", { positive: [2], video_latent: [5], length: 81 }],
    11: ["ImageFromBatch", { image: [6], batch_index: 3, length: 4096 }],
    13: ["LatentConcat", { samples1: [5], samples2: [9], dim: "t" }],
    14: ["LatentCut", { samples: [13], dim: "t", index: 0, amount: 1 }],
    15: ["LatentConcat", { samples1: [14], samples2: [13], dim: "t" }],
  })).sent();
  expect([graph[9], graph[15].inputs]).toEqual([undefined, { samples1: ["14", 0], samples2: ["5", 0], dim: "t" }]);
});

Deno.test("nothing is sent of a chain whose first clip is not certain to be one whole run", () => {
  const doubtful: Json[] = [
    { 11: ["ImageBatch", { image1: [10], image2: [6] }] },
    { 11: ["MysteryJoin", { image1: [6], image2: [10] }] },
    { 11: ["ImageBatch", { image1: [13], image2: [10] }], 13: ["VHS_SelectImages", { image: [6], indexes: "0" }] },
    {
      7: ["VHS_VideoCombine", { images: [11], audio: [13], frame_rate: 16 }],
      13: ["VAEDecodeAudio", { samples: [9] }],
    },
  ];
  for (const chain of doubtful) expect(() => read(chained(chain)).sent()).toThrow(/Node 11 \(\w+\) joins clips/);
  const extended = plainWan({
    7: ["SaveWEBM", { images: [9], fps: 16 }],
    8: ["VHS_LoadVideo", { video: "before.mp4" }],
    9: ["ImageBatch", { image1: [8], image2: [6] }],
  });
  expect(() => read(extended).sent()).toThrow(/Node 9 \(ImageBatch\) joins clips/);
});

Deno.test("nothing is sent while a range of frames that suited one clip is cut from the run", () => {
  const ranged = (batch_index: number, length: number) =>
    read(plainWan({
      7: ["SaveWEBM", { images: [8], fps: 16 }],
      8: ["ImageFromBatch", { image: [6], batch_index, length }],
    })).sent();
  expect(() => ranged(0, 51)).toThrow(/Node 8 \(ImageFromBatch\) keeps only some/);
  expect(() => ranged(15, 4096)).toThrow(/keeps only some/);
  expect([ranged(0, 81)[8].inputs.length, ranged(1, 4096)[8].inputs.length]).toEqual([65, 4096]);
});

Deno.test("of runs that are chained by an unknown node, the first is taken if it is saved alone", () => {
  const chainAt = (fps: number) =>
    read(plainWan({
      8: ["CLIPTextEncode", { text: "and then a storm" }],
      9: ["EmptyHunyuanLatentVideo", { width: 832, height: 480, length: 49 }],
      10: ["CarryMotion", { conditioning: [8], context_latent: [5] }],
      11: ["KSampler", { model: [1], positive: [10], latent_image: [9], seed: 1 }],
      12: ["SaveWEBM", { images: [11], fps }],
    }));
  expect(chainAt(30).unsure).toContain("prompt_unknown");
  const { unsure, sent } = chainAt(16);
  expect([unsure, sent()[2].inputs.text, sent()[11]]).toEqual([["output_chosen"], "Spray hits the glass.", undefined]);
});
