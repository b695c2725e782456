import { expect } from "expect";
import { contractServer, node, type TestGraph, videoGraph } from "./contract_server.ts";

/** The node that is blamed, the type of its error, and the mistake. */
const MISTAKES: [id: string, type: string, make: (graph: TestGraph) => unknown][] = [
  ["image", "required_input_missing", (graph) => delete graph.image.inputs.color],
  ["image", "value_smaller_than_min", (graph) => graph.image.inputs.width = 0],
  ["video", "value_bigger_than_max", (graph) => graph.video.inputs.fps = 121],
  ["image", "invalid_input_type", (graph) => graph.image.inputs.width = "wide"],
  ["video", "return_type_mismatch", (graph) => graph.video.inputs.audio = ["image", 0]],
  ["video", "bad_linked_input", (graph) => graph.video.inputs.images = ["image"]],
  ["video", "exception_during_inner_validation", (graph) => graph.video.inputs.images = ["image", 7]],
  ["video", "exception_during_inner_validation", (graph) => graph.video.inputs.images = ["nowhere", 0]],
  ["image", "custom_validation_failed", (graph) => graph.image = node("LoadImage", { image: "never_uploaded.png" })],
  ["vae", "value_not_in_list", (graph) => {
    graph.vae = node("VAELoader", { vae_name: "absent.safetensors" });
    graph.latent = node("EmptySD3LatentImage", { width: 64, height: 64, batch_size: 1 });
    graph.image = node("VAEDecode", { samples: ["latent", 0], vae: ["vae", 0] });
  }],
  ["image", "dependency_cycle", (graph) => graph.image = node("FluxKontextImageScale", { image: ["image", 0] })],
];

Deno.test("each kind of mistake in a node is refused under its own type, against that node", async () => {
  await using server = await contractServer();
  for (const [id, type, make] of MISTAKES) {
    const graph = videoGraph(server.folder);
    make(graph);
    expect(await server.submit(graph)).toMatchObject({
      status: 400,
      body: {
        error: { type: "prompt_outputs_failed_validation" },
        node_errors: { [id]: { class_type: graph[id].class_type, dependent_outputs: ["save"], errors: [{ type }] } },
      },
    });
  }
});

Deno.test("a submission that is wrong as a whole is refused with no node errors", async () => {
  await using server = await contractServer();
  const graph = videoGraph(server.folder);
  const submissions: [string, object][] = [
    ["no_prompt", {}],
    ["prompt_no_outputs", { prompt: { image: graph.image } }],
    ["missing_node_type", { prompt: { ...graph, image: node("NoSuchNode", {}) } }],
    ["missing_node_type", { prompt: { ...graph, image: { inputs: {} } } }],
    ["invalid_prompt_id", { prompt: graph, prompt_id: "take-1" }],
    ["invalid_prompt_id", { prompt: graph, prompt_id: "88872B47-C32B-4091-BFA1-EE05462FFF9B" }],
  ];
  for (const [type, submission] of submissions) {
    const { status, body } = await server.post("/prompt", submission);
    expect([status, body.error.type, body.node_errors]).toEqual([400, type, {}]);
  }
});

Deno.test("malformed JSON is a plain-text 500", async () => {
  await using server = await contractServer();
  const reply = await server.request("/prompt", { method: "POST", body: "{" });
  expect(reply).toEqual({ status: 500, body: expect.stringContaining("500 Internal Server Error") });
});
