import { expect } from "expect";
import { ffmpeg, ffprobe } from "../../media/ffmpeg.ts";
import { imageSize } from "../../media/image/mod.ts";
import { probe } from "../../media/probe.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { contractServer, imageGraph, node, videoGraph } from "./contract_server.ts";

Deno.test("an upload keeps its name for the same bytes, is renamed for others, and can overwrite", async () => {
  await using server = await contractServer();
  const stored = { name: "a.png", subfolder: server.folder, type: "input" };
  expect(await server.upload("a.png", "one")).toEqual({ status: 200, body: stored });
  expect((await server.upload("a.png", "one")).body).toEqual(stored);
  expect((await server.upload("a.png", "two")).body.name).toBe("a (1).png");
  expect((await server.upload("a.png", "three", { overwrite: "true" })).body).toEqual(stored);

  const { bytes } = await server.view({ filename: "a.png", subfolder: server.folder, type: "input" });
  expect(new TextDecoder().decode(bytes)).toBe("three");
});

Deno.test("a saved image is found under its prefix and a counter, whole or by range", async () => {
  await using server = await contractServer();
  const { outputs } = await server.run(imageGraph(server.folder));
  const [file] = outputs.save.images;
  expect(outputs.save).toEqual({
    images: [{ filename: "still_00001_.png", subfolder: file.subfolder, type: "output" }],
  });
  expect(file.subfolder.replace("\\", "/")).toBe(server.folder);

  const whole = await server.view(file);
  expect(whole.headers.get("content-type")).toBe("image/png");
  expect(whole.headers.get("content-length")).toBe(`${whole.bytes.length}`);
  expect(await imageSize(whole.bytes)).toMatchObject({ width: 96, height: 64 });
  const part = await server.view(file, { range: "bytes=10-29" });
  expect(part).toMatchObject({ status: 206, bytes: whole.bytes.slice(10, 30) });
  expect(part.headers.get("content-range")).toBe(`bytes 10-29/${whole.bytes.length}`);

  expect((await server.view({ ...file, filename: "still_00002_.png" })).status).toBe(404);
  expect((await server.view({ ...file, filename: "" })).status).toBe(400);
  expect((await server.view({ filename: `${server.folder}/${file.filename}`, type: "output" })).status).toBe(404);
});

Deno.test("a video is listed under images, has the frames asked for, cuts longer sound and embeds its graph", async () => {
  await using server = await contractServer();
  await using temp = await tempFolder();
  await server.upload("voice.wav", (await ffmpeg(["-f", "lavfi", "-i", "sine=d=3", "-f", "wav", "-"])).stdout);
  const graph = videoGraph(server.folder);
  graph.voice = node("LoadAudio", { audio: `${server.folder}/voice.wav` });
  graph.video.inputs.audio = ["voice", 0];

  const { outputs } = await server.run(graph);
  expect(outputs.save).toMatchObject({ images: [{ filename: "take_00001_.mp4" }], animated: [true] });
  const path = await temp.write("take.mp4", (await server.view(outputs.save.images[0])).bytes);
  const clip = await probe(path);
  expect(clip).toMatchObject({ video: { codec: "h264", width: 96, height: 64, frames: 22, fps: 24 }, audio: {} });
  expect(clip.seconds).toBeLessThan(1);
  const { stdout } = await ffprobe(["-show_entries", "format_tags=prompt", "-of", "json", path]);
  expect(JSON.parse(JSON.parse(new TextDecoder().decode(stdout)).format.tags.prompt)).toMatchObject(graph);
});

Deno.test("an identical graph names the old file, and a new prefix runs only the save", async () => {
  await using server = await contractServer();
  const graph = imageGraph(server.folder);
  const first = await server.run(graph);
  const again = await server.run(graph);
  expect(again.outputs).toEqual(first.outputs);
  expect(again.status.messages[1][1].nodes.toSorted()).toEqual(["image", "save"]);

  graph.save.inputs.filename_prefix = `${server.folder}/other`;
  const renamed = await server.run(graph);
  expect(renamed.outputs.save.images[0].filename).toBe("other_00001_.png");
  expect(renamed.status.messages[1][1].nodes).toEqual(["image"]);
});

Deno.test("a result can be loaded again from the output folder", async () => {
  await using server = await contractServer();
  const graph = imageGraph(server.folder);
  await server.run(graph);
  graph.image = node("LoadImage", { image: `${server.folder}/still_00001_.png [output]` });
  const [file] = (await server.run(graph)).outputs.save.images;
  expect(file.filename).toBe("still_00002_.png");
  expect(await imageSize((await server.view(file)).bytes)).toMatchObject({ width: 96, height: 64 });
});

Deno.test("H3's latent can be saved only once it is split", async () => {
  await using server = await contractServer();
  const joint = node("EmptyMiniMaxH3LatentAV", { width: 64, height: 64, length: 22 });
  const save = (from: string) => node("SaveLatent", { samples: [from, 0], filename_prefix: `${server.folder}/l` });

  const whole = await server.run({ joint, save: save("joint") });
  expect(whole.status.messages.at(-1)).toMatchObject(["execution_error", { exception_type: "AttributeError" }]);
  const split = node("LTXVSeparateAVLatent", { av_latent: ["joint", 0] });
  const half = await server.run({ joint, split, save: save("split") });
  expect(half.outputs.save.latents).toMatchObject([{ filename: "l_00001_.latent" }]);
});

Deno.test("a server tells its version, limits, models and nodes, also under /api", async () => {
  await using server = await contractServer();
  const { system, devices } = await server.get("/api/system_stats");
  expect(system).toMatchObject({ comfyui_version: expect.stringMatching(/^\d+\.\d+/), ram_total: expect.any(Number) });
  expect(devices[0]).toMatchObject({ name: expect.any(String), vram_free: expect.any(Number) });
  expect((await server.get("/features")).max_upload_size).toBeGreaterThan(0);

  const { UNETLoader } = await server.get("/object_info/UNETLoader");
  expect(UNETLoader).toMatchObject({ output: ["MODEL"], output_node: false });
  expect(UNETLoader.input.required.unet_name[0]).toEqual(await server.get("/models/diffusion_models"));
  expect(await server.request("/object_info/NoSuchNode")).toEqual({ status: 200, body: {} });
  expect((await server.request("/models/no_such_folder")).status).toBe(404);
});
