// deno-lint-ignore-file no-explicit-any -- recordings are compared, not trusted
import { expect } from "expect";
import { startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { UNRECORDED_NODES } from "../../comfy/rehearsal/node_table.ts";
import { wire } from "../comfy/contract_server.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { uploadInputs } from "./h3_graph.ts";

const recorded = (name: string) => JSON.parse(Deno.readTextFileSync(sharedPath("reference", "comfyui", name)));

/** The parts of a schema that decide whether a graph is valid. */
const DECISIVE = "input output output_node required optional min max options key inputs template prefix".split(" ");

function decisive(value: any, named = false): any {
  if (Array.isArray(value)) return value.map((item) => decisive(item)).filter((item) => JSON.stringify(item) !== "{}");
  if (typeof value !== "object") return value;
  const kept = Object.entries(value).filter(([key]) => named || DECISIVE.includes(key));
  return Object.fromEntries(kept.map(([key, item]) => [key, decisive(item, key === "required" || key === "optional")]));
}

Deno.test("every node has the inputs, limits, choices and outputs of a real server", { ignore: noShared }, async () => {
  const real = recorded("object_info-0.33.0.json");
  const listed = (node: string, input: string) => real[node].input.required[input][0];
  await using host = await startRehearsalHost({
    models: {
      diffusion_models: listed("UNETLoader", "unet_name"),
      text_encoders: listed("CLIPLoader", "clip_name"),
      vae: listed("VAELoader", "vae_name").slice(0, -1),
      loras: listed("LoraLoaderModelOnly", "lora_name"),
      latent_upscale_models: [],
    },
    withoutNodes: Object.keys(UNRECORDED_NODES),
  });
  const ours = Object.entries(await wire(host.url).get("/object_info")).filter(([name]) => name in real);
  expect(ours.length).toBeGreaterThan(45);
  for (const [name, schema] of ours) expect([name, decisive(schema)]).toEqual([name, decisive(real[name])]);
});

/** What the real server accepted and then dropped, rounded, half ran or failed on after the render. */
const MANGLED = [
  "nested autogrow",
  "tenth ref",
  "undotted ref",
  "off-grid size and length",
  "codec bad key",
  "codec omitted",
  "both codec spellings",
  "one of two outputs invalid",
];

Deno.test("recorded submissions get the recorded answer, but for the mangled ones", { ignore: noShared }, async () => {
  await using host = await startRehearsalHost({ msPerJob: 600_000 });
  const server = wire(host.url);
  await uploadInputs(server, "studio");
  for (const name of ["clip.mp4", "junk.png"]) await server.upload(name, "anything", { subfolder: "studio" });
  for (const name of ["ref_00001_.png", "lv_00001_.latent", "la_00001_.latent"]) {
    await server.upload(name, "anything", { subfolder: "studio", type: "output" });
  }
  const faults = ({ error, node_errors }: any) => ({
    type: error?.type,
    nodes: Object.entries<any>(node_errors).map(([id, { errors }]) => `${id}: ${errors[0].type}`),
  });

  const submissions = Object.entries<any>(recorded("wire-captures-0.33.0.json")).filter(([, { request }]) => request);
  expect(submissions.length).toBeGreaterThan(45);
  for (const [name, { request, response }] of submissions) {
    const { status, body } = await server.post("/prompt", request);
    const offGrid = JSON.stringify(request).includes('"length":120');
    if (MANGLED.includes(name) || offGrid || name.startsWith("unknown key")) {
      expect([name, status]).toEqual([name, 400]);
    } else expect([name, status, faults(body)]).toEqual([name, response.status, faults(response.body)]);
  }
});
