import { join } from "node:path";
import { expect } from "expect";
import { type NodeSchemas, type RehearsalOptions, startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { ffmpeg } from "../../media/ffmpeg.ts";
import { imageSize } from "../../media/image/mod.ts";
import { probe } from "../../media/probe.ts";
import { pictureChecks } from "../../media/video/clip_checks.ts";
import { imageGraph, node, type TestGraph, wire } from "../comfy/contract_server.ts";
import { addGuide, h3Graph, uploadInputs } from "./h3_graph.ts";

async function rehearse(options?: RehearsalOptions) {
  const host = await startRehearsalHost(options);
  const server = wire(host.url);
  await uploadInputs(server);
  async function render(graph: TestGraph): Promise<string> {
    const { outputs, status } = await server.run(graph);
    expect(status.messages.at(-1)).toMatchObject(["execution_success", {}]);
    const [{ subfolder, filename }] = outputs.save.images;
    return join(host.folder, "output", subfolder, filename);
  }
  return { ...host, server, render };
}

/** Each frame's pixels after a filter that leaves `size` bytes of them. */
async function framesOf(path: string, filter: string, size: number): Promise<Uint8Array[]> {
  const { stdout } = await ffmpeg(["-i", path, "-vf", filter, "-f", "rawvideo", "-"]);
  return Array.from({ length: stdout.length / size }, (_, frame) => stdout.subarray(frame * size, (frame + 1) * size));
}

/** The first three seconds by halves: `#` where there is more than room tone. */
async function soundOf(path: string): Promise<string> {
  const { stdout } = await ffmpeg(["-i", path, "-ac", "1", "-ar", "8000", "-f", "f32le", "-"]);
  const samples = new Float32Array(stdout.buffer);
  const isLoud = (half: number) =>
    samples.subarray(half * 4000 + 600, half * 4000 + 3400).some((level) => level > 0.05);
  return [0, 1, 2, 3, 4, 5].map((half) => isLoud(half) ? "#" : ".").join("");
}

Deno.test("a clip has the size and length asked for, with its words and a murmur where the speech falls", async () => {
  await using host = await rehearse();
  const graph = h3Graph();
  graph.h3.inputs["ref_audios.ref_audio_0"] = ["voice", 0];
  const speeches = [{ speaker: "Ada", text: "It's <b>; %{pts} & \\ '\"", start: 1, end: 2 }];
  graph.save._meta = { title: "12A-3 [a];b='c'", speeches };
  const path = await host.render(graph);

  expect(await probe(path)).toMatchObject({
    video: { width: 160, height: 96, frames: 73, fps: 24 },
    audio: { sampleRate: 32000, channels: 2 },
  });
  expect(await soundOf(path)).toBe("..##..");
  const band = await framesOf(path, "crop=8:8:0:82,scale=1:1,format=gray", 1);
  const subtitled = band.flatMap(([level], frame) => level < band[0][0] * 0.7 ? [frame] : []);
  expect([subtitled[0], subtitled.at(-1)]).toEqual([24, 47]);
  const [slateCorner] = await framesOf(path, "crop=2:4:158:2,scale=1:1,format=rgb24", 3);
  expect(slateCorner[0] - slateCorner[2]).toBeGreaterThan(120);
  const pixels = await framesOf(path, "select=eq(n\\,0),format=rgb24", 3);
  expect(pixels.filter(([red, green]) => red > 200 && green < 60).length).toBeGreaterThan(200);
});

Deno.test("action is captioned for as long as it lasts, and not heard", async () => {
  await using host = await rehearse();
  const graph = h3Graph();
  graph.save._meta = { title: "12A-3", speeches: [], actions: [{ text: "Rain falls.", start: 1, end: 1.5 }] };
  const path = await host.render(graph);

  const band = await framesOf(path, "crop=8:8:0:82,scale=1:1,format=gray", 1);
  const captioned = band.flatMap(([level], frame) => level < band[0][0] * 0.7 ? [frame] : []);
  expect([captioned[0], captioned.at(-1)]).toEqual([24, 35]);
  expect(await soundOf(path)).toBe("......");
});

Deno.test("without stated speeches, the prompt's dialogue is heard", async () => {
  await using host = await rehearse();
  const graph = h3Graph();
  expect(await soundOf(await host.render(graph))).toBe("......");
  graph.h3.inputs.prompt = "She says, <d>[English] Cut the engine.</d>";
  expect(await soundOf(await host.render(graph))).toBe("######");
});

Deno.test("a clip opens and closes on its Keyframes, and moves even when they are flat", async () => {
  await using host = await rehearse();
  const graph = h3Graph();
  addGuide(graph, "blue", 0);
  const flat = await host.render(graph);
  expect(pictureChecks(await framesOf(flat, "scale=32:18,format=gray", 32 * 18))).toEqual([]);

  addGuide(graph, "red", -1);
  const centres = await framesOf(await host.render(graph), "crop=8:8,scale=1:1,format=rgb24", 3);
  const rounded = (colour: Uint8Array) => [...colour].map((level) => Math.round(level / 25));
  expect([rounded(centres[0]), rounded(centres[72])]).toEqual([[0, 0, 10], [10, 0, 0]]);
});

Deno.test("a frozen track is the clip's sound, and stays so in a final made from the draft", async () => {
  await using host = await rehearse();
  const graph = h3Graph();
  graph.encoded = node("VAEEncodeAudio", { audio: ["voice", 0], vae: ["audioVae", 0] });
  graph.joined = node("LTXVConcatAVLatent", { video_latent: ["h3", 1], audio_latent: ["encoded", 0] });
  graph.sample.inputs.latent_image = ["joined", 0];
  expect(await soundOf(await host.render(graph))).toBe(".#....");

  graph.draft = node("LoadVideo", { file: "take_00001_.mp4 [output]" });
  graph.parts = node("GetVideoComponents", { video: ["draft", 0] });
  const size = { width: 320, height: 192 };
  graph.large = node("ImageScale", { image: ["parts", 0], upscale_method: "lanczos", ...size, crop: "center" });
  graph.pixels = node("VAEEncode", { pixels: ["large", 0], vae: ["vae", 0] });
  graph.joined.inputs.video_latent = ["pixels", 0];
  graph.encoded.inputs.audio = ["parts", 1];
  const final = await host.render(graph);
  expect((await probe(final)).video).toMatchObject({ ...size, frames: 73 });
  expect(await soundOf(final)).toBe(".#....");
});

Deno.test("ready-made clips have the size and length asked for, and no two are the same file", async () => {
  await using host = await rehearse({ readyMade: true });
  const graph = h3Graph();
  const first = await host.render(graph);
  graph.save.inputs.filename_prefix = "other";
  const second = await host.render(graph);
  expect((await probe(second)).video).toMatchObject({ width: 160, height: 96, frames: 73 });
  expect(await Deno.readFile(first)).not.toEqual(await Deno.readFile(second));
});

Deno.test("a still can be drawn at any size, however small or narrow", async () => {
  await using host = await rehearse();
  for (const [width, height] of [[1, 1], [16, 16], [17, 400], [400, 17]]) {
    const graph = imageGraph("x");
    Object.assign(graph.image.inputs, { width, height });
    graph.save._meta = { title: "Ada · face" };
    expect(await imageSize(await host.render(graph))).toMatchObject({ width, height });
  }
});

Deno.test("an edit still looks like the picture that it was to change", async () => {
  await using host = await rehearse();
  const graph = h3Graph();
  graph.edit = node("TextEncodeQwenImageEditPlus", { clip: ["clip", 0], prompt: "Add a scar", image1: ["blue", 0] });
  graph.canvas = node("EmptySD3LatentImage", { width: 64, height: 64, batch_size: 1 });
  graph.guider.inputs.conditioning = ["edit", 0];
  graph.sample.inputs.latent_image = ["canvas", 0];
  graph.save = node("SaveImage", { images: ["frames", 0], filename_prefix: "edit" });
  const [[red, , blue]] = await framesOf(await host.render(graph), "crop=8:8,scale=1:1,format=rgb24", 3);
  expect(blue - red).toBeGreaterThan(200);
});

Deno.test("someone's own workflow runs once the host is given its nodes", async () => {
  const nodes: NodeSchemas = {
    OtherModel: {
      input: { required: { text: ["STRING"], width: ["INT"], height: ["INT"], num_frames: ["INT", { max: 81 }] } },
      output: ["IMAGE"],
    },
    OtherSaver: {
      input: { required: { images: ["IMAGE"], frame_rate: ["FLOAT"], filename_prefix: ["STRING"] } },
      output: [],
      output_node: true,
    },
  };
  await using host = await rehearse({ nodes });
  const graph = {
    model: node("OtherModel", { text: "A quay.", width: 80, height: 48, num_frames: 33 }),
    save: node("OtherSaver", { images: ["model", 0], frame_rate: 16, filename_prefix: "own" }),
  };
  expect((await probe(await host.render(graph))).video).toMatchObject({ width: 80, height: 48, frames: 33, fps: 16 });
  graph.model.inputs.num_frames = 97;
  expect((await host.server.submit(graph)).status).toBe(400);
});
