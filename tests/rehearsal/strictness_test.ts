import { expect } from "expect";
import { startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { imageGraph, node, type TestGraph, wire } from "../comfy/contract_server.ts";
import { addGuide, h3Graph, uploadInputs } from "./h3_graph.ts";

const MANGLED: [id: string, inputs: object, said: string][] = [
  ["h3", { ref_images: { ref_image_1: ["blue", 0] } }, "no such input"],
  ["h3", { ref_image_1: ["blue", 0] }, "no such input"],
  ["h3", { "ref_images.ref_image_9": ["blue", 0] }, "no such input"],
  ["h3", { "ref_images.ref_image_2": ["blue", 0] }, "slot before it is empty"],
  ["h3", { "ref_video_audios.ref_video_audio_0": ["voice", 0] }, "no reference video"],
  ["h3", { "ref_images.ref_image_0": undefined, "ref_audios.ref_audio_0": ["voice", 0] }, "picture or video beside"],
  ["h3", { width: 1000 }, "multiple of 32"],
  ["h3", { length: 120 }, "17k+5"],
  ["h3", { vae: ["audioVae", 0] }, "audio VAE"],
  ["h3", { clip: "clip" }, "is not a CLIP"],
  ["clip", { type: "wan" }, "not minimax"],
  ["unet", { unet_name: "minimax_h3_fl2va_pruned_int8_convrot.safetensors" }, "not trained for"],
  ["noise", { noise_seed: 2 ** 60 }, "exact whole number"],
  ["sigmas", { steps: 4.5 }, "exact whole number"],
  ["video", { fps: 30 }, "24 frames a second"],
  ["save", { codec: "h265" }, "not in ['auto', 'h264']"],
  ["save", { "codec.encoding": "re-encode" }, "codec.encoding.crf"],
];

Deno.test("what ComfyUI would silently mangle is refused, with the reason, and never queued", async () => {
  await using host = await startRehearsalHost();
  const server = wire(host.url);
  await uploadInputs(server);
  for (const [id, inputs, said] of MANGLED) {
    const graph = h3Graph();
    Object.assign(graph[id].inputs, inputs);
    const { status, body } = await server.submit(graph);
    expect([status, JSON.stringify(body.node_errors)]).toEqual([400, expect.stringContaining(said)]);
  }
  expect([host.jobs.length, host.refused.length]).toEqual([0, MANGLED.length]);
});

Deno.test("guides that a real host fails on at run time fail here too", async () => {
  await using host = await startRehearsalHost();
  const server = wire(host.url);
  await uploadInputs(server);
  const failureOf = async (frame: number, change: (graph: TestGraph) => void) => {
    const graph = h3Graph();
    addGuide(graph, "red", frame);
    change(graph);
    return (await server.run(graph)).status.messages.at(-1)[1].exception_message;
  };
  expect(await failureOf(73, () => {})).toContain("outside the video's 73 frames");
  expect(await failureOf(0, (graph) => delete graph.guide0.inputs.vae)).toContain("needs vae");
  expect(
    await failureOf(0, (graph) => {
      graph.larger = node("EmptyMiniMaxH3LatentAV", { width: 320, height: 192, length: 73 });
      graph.sample.inputs.latent_image = ["larger", 0];
    }),
  ).toContain("shape mismatch");
});

Deno.test("a host can lack models and nodes, and be old", async () => {
  await using host = await startRehearsalHost({ models: { vae: [] }, version: "0.31.0" });
  const server = wire(host.url);
  await uploadInputs(server);
  expect((await server.get("/system_stats")).system.comfyui_version).toBe("0.31.0");
  expect(Object.keys((await server.submit(h3Graph())).body.node_errors)).toEqual(["vae", "audioVae"]);

  host.configure({ withoutNodes: ["MiniMaxH3ReferenceToVideo"] });
  expect((await server.submit(h3Graph())).body.error.type).toBe("missing_node_type");
});

Deno.test("no name reaches outside the host's folders, and no web page gets in", async () => {
  await using host = await startRehearsalHost();
  const server = wire(host.url);
  await Deno.writeTextFile(`${host.folder}/private.png`, "private");
  expect((await server.upload("a.png", "x", { subfolder: ".." })).status).toBe(400);
  expect((await server.view({ filename: "private.png", subfolder: ".." })).status).toBe(403);
  expect((await server.view({ filename: "private.png", type: "." })).status).toBe(403);
  const reading = { ...imageGraph("x"), image: node("LoadImage", { image: "../private.png" }) };
  expect((await server.submit(reading)).status).toBe(400);
  expect((await server.run(imageGraph(".."))).status.status_str).toBe("error");
  expect((await server.request("/queue", { headers: { origin: "http://localhost:1" } })).status).toBe(403);
});
