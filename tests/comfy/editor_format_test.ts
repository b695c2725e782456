import { expect } from "expect";
import { NODE_SCHEMA } from "../../comfy/preflight/node_schema.ts";
import { namedByCore, namedByHost } from "../../comfy/workflow/editor/widgets.ts";
import type { Json } from "../support/mcp_client.ts";
import { graphIn } from "./read_workflow.ts";
import { BYPASSED, MUTED, savedWan, sheet } from "./saved_workflows.ts";

const converted = (file: Json) => namedByCore(graphIn(file));

/** A sheet whose node 1 is what a saver saves. */
const saving = (drawn: Parameters<typeof sheet>[0]) => sheet({ ...drawn, 99: ["SaveVideo", ["clip"], { video: [1] }] });

function hostWith(classType: string, required: Record<string, unknown[]>) {
  const schema = { input: { required }, input_order: { required: Object.keys(required) } };
  return new Map([[classType, NODE_SCHEMA.parse(schema)]]);
}

Deno.test("subgraphs are opened out, and reroutes, Get and Set pairs and bypassed nodes are followed", () => {
  const graph = converted(savedWan());
  expect(Object.keys(graph).toSorted())
    .toEqual(["1", "10:1", "10:2", "10:3", "10:4", "10:5", "10:6", "10:7", "11", "3", "4", "7", "8"]);
  expect(graph).toMatchObject({
    "10:1": { inputs: { text: "a dragon wakes", clip: ["3", 0] } },
    "10:3": { inputs: { value: 5 } },
    "10:5": { inputs: { vae: ["4", 0], start_image: ["8", 0], width: 640, length: ["10:4", 1], batch_size: 1 } },
    "10:6": { inputs: { model: ["1", 0], seed: 1, steps: 4, sampler_name: "euler", denoise: 1 } },
    "11": { inputs: { images: ["10:7", 0] } },
  });
});

Deno.test("an older editor's subgraph keeps its values in the order of its list of fields", () => {
  const file = savedWan();
  const proxyWidgets = [["6", "seed"], ["-1", "value"], ["-1", "text"]];
  Object.assign(file.nodes[9], { properties: { proxyWidgets }, widgets_values: [null, 3, "a gull lands"] });
  expect(converted(file)).toMatchObject({
    "10:1": { inputs: { text: "a gull lands" } },
    "10:3": { inputs: { value: 3 } },
  });
});

Deno.test("subgraphs nest, and a socket that shares an input with a field gets that field's value", () => {
  const deep = sheet({
    1: ["Pair", [], { first: [2], second: [-10, 0] }],
    2: ["PrimitiveInt", [81, "fixed"], { "value*": [-10, 0] }],
  }, [1]);
  const subgraphs = [
    { id: "outer", inputs: [], ...sheet({ 5: ["deep", []] }, [5]) },
    { id: "deep", inputs: [{ name: "value" }], ...deep },
  ];
  expect(converted({ ...saving({ 1: ["outer"] }), definitions: { subgraphs } })["1:5:1"].inputs)
    .toEqual({ first: ["1:5:2", 0], second: 81 });
});

Deno.test("a muted node leaves a field its own value, a primitive overrides it, and a bypass goes by type", () => {
  const { inputs } = converted(saving({
    1: ["CreateVideo", [24, 8], { images: [4, 0, "IMAGE"], audio: [5], "fps*": [2], "bit_depth*": [3] }],
    2: ["PrimitiveNode", [16, "fixed"]],
    3: ["PrimitiveInt", [10], {}, MUTED],
    4: ["Upscale", [], { model: [6, 0, "MODEL"], image: [7, 0, "IMAGE"] }, BYPASSED],
    5: ["LoadAudio", ["a.wav"], {}, BYPASSED],
    6: ["UNETLoader"],
    7: ["VAEDecode"],
  }))["1"];
  expect(inputs).toEqual({ images: ["7", 0], fps: 16, bit_depth: 8 });
});

Deno.test("custom nodes that the editor saves in ways of their own are read", () => {
  const lora = { on: true, lora: "film.safetensors", strength: 0.7 };
  const file = sheet({
    1: ["VHS_VideoCombine", { frame_rate: 16, videopreview: { params: {} } }, { images: [2] }],
    2: ["Power Lora Loader (rgthree)", [{}, { type: "header" }, lora, {}, ""], { clip: null }],
    3: ["CLIPLoader", [], {}, { outputs: [{ type: "CLIP" }] }],
    4: ["Anything Everywhere", [], { anything: [3] }],
  });
  file.nodes[1].inputs[0].type = "CLIP";
  const graph = converted(file);
  expect([graph["1"].inputs, graph["2"].inputs])
    .toEqual([{ frame_rate: 16, images: ["2", 0] }, { lora_1: lora, clip: ["3", 0] }]);
});

Deno.test("a host's order names the fields: past a seed's extra value, into a choice's own, with defaults for new ones", () => {
  const sized = { key: "by size", inputs: { required: { width: ["INT"], height: ["INT"] } } };
  const host = hostWith("Odd", {
    model: ["MODEL"],
    steps: ["INT", { forceInput: true }],
    seed: ["INT"],
    how: ["COMFY_DYNAMICCOMBO_V3", { options: [{ key: "by factor", inputs: {} }, sized] }],
    points: ["STRING"],
    added: [["first", "second"]],
  });
  const graph = converted(saving({ 1: ["Odd", [7, "randomize", "by size", 640, 480, [1, 2]]] }));
  expect(namedByHost(graph, host)["1"].inputs)
    .toEqual({
      seed: 7,
      how: "by size",
      "how.width": 640,
      "how.height": 480,
      points: { __value__: [1, 2] },
      added: "first",
    });
});

Deno.test("wires that go round or nowhere, and a subgraph inside itself, are refused", () => {
  expect(() => converted(saving({ 1: ["Reroute", [], { "": [2] }], 2: ["Reroute", [], { "": [1] }] }))).toThrow(
    /circle/,
  );
  expect(() => converted(saving({ 1: ["CreateVideo", [], { images: [50] }] }))).toThrow(/node 50, which is not in/);
  const subgraphs = [{ id: "again", inputs: [], ...sheet({ 1: ["again"], 2: ["again"] }, [1]) }];
  expect(() => converted({ ...saving({ 1: ["again"] }), definitions: { subgraphs } })).toThrow(/more than 2000 nodes/);
});
