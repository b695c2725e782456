import { expect } from "expect";
import { outputPrefix } from "../../comfy/graphs/graph.ts";
import { connectHost } from "../../comfy/mod.ts";
import { NODE_SCHEMA } from "../../comfy/preflight/node_schema.ts";
import { CORE_FIELDS } from "../../comfy/workflow/editor/known_fields.ts";
import { namedByHost } from "../../comfy/workflow/editor/widgets.ts";
import { imageSize } from "../../media/image/mod.ts";
import { until } from "../support/faults.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { contractServer, imageGraph, node, REAL_SERVER, slowGraph } from "./contract_server.ts";
import { everyGraph, H3, makeSampleInputs, videoRequest } from "./every_graph.ts";
import { read } from "./read_workflow.ts";
import { NEVER, outcome, send } from "./rendering.ts";
import { savedWan } from "./saved_workflows.ts";

Deno.test("the server accepts every graph that the studio builds", async (test) => {
  await using server = await contractServer({ msPerJob: 600_000 });
  await using temp = await tempFolder();
  const renderer = connectHost({ name: "gpu", url: server.url });
  // Each graph waits behind this job and is withdrawn, so a real server never loads a model.
  let blocker = { key: crypto.randomUUID() };
  async function keepBusy() {
    if ((await renderer.status(blocker, NEVER)).state === "running") return;
    blocker = { key: crypto.randomUUID() };
    await server.submit(slowGraph(server.folder), { prompt_id: blocker.key });
    await until(async () => (await renderer.status(blocker, NEVER)).state === "running");
  }

  const inputs = await makeSampleInputs(temp.path);
  const own = videoRequest({ profile: { ...H3, workflow: read(savedWan()).workflow }, startKeyframe: inputs.picture });
  const requests = { ...everyGraph(inputs), "a workflow in the editor's format": own };
  for (const [name, request] of Object.entries(requests)) {
    const lacks = REAL_SERVER ? await renderer.lacks(request, NEVER) : [];
    await test.step({
      name: [name, ...lacks].join(" | "),
      ignore: lacks.length > 0,
      async fn() {
        await keepBusy();
        const ticket = await send(renderer, request);
        expect(await renderer.status(ticket, NEVER)).toEqual({ state: "waiting" });
        await renderer.withdraw(ticket, NEVER);
        expect(await renderer.status(ticket, NEVER)).toEqual({ state: "unknown" });
      },
    });
  }
  await renderer.cancel(blocker, NEVER);
  expect(await outcome(renderer, blocker)).toMatchObject({ state: "failed", cause: "interrupted" });
});

Deno.test("the server keeps its nodes' fields in the order that workflows are read by offline", {
  ignore: !REAL_SERVER,
}, async () => {
  await using server = await contractServer();
  for (const [class_type, names] of CORE_FIELDS) {
    const described = (await server.get(`/object_info/${class_type}`))[class_type];
    const saved = { class_type, inputs: {}, _meta: { widgets: { values: names } } };
    const { inputs } = namedByHost({ saved }, new Map([[class_type, NODE_SCHEMA.parse(described)]])).saved;
    expect([class_type, ...names.map((name) => inputs[name])]).toEqual([class_type, ...names]);
  }
});

Deno.test("the client finds and downloads what a job saved, and words why another failed", async () => {
  await using server = await contractServer();
  await using temp = await tempFolder();
  const renderer = connectHost({ name: "gpu", url: server.url });
  await renderer.ping(NEVER);

  const key = crypto.randomUUID();
  const graph = imageGraph(server.folder);
  graph.save.inputs.filename_prefix = outputPrefix(key);
  await server.run(graph, { prompt_id: key });
  expect(await renderer.findOutput({ key }, "image", NEVER)).toMatchObject({ extension: ".png" });
  const status = await renderer.status({ key }, NEVER);
  if (status.state !== "done") throw new Error(JSON.stringify(status));
  expect(await renderer.download(status.output, temp.join("still.png"), NEVER)).toEqual({ isExact: true });
  expect(await renderer.findOutput({ key: crypto.randomUUID() }, "video", NEVER)).toBeUndefined();
  const gone = { ...status.output, location: status.output.location.replace("_00001_", "_00002_") };
  await expect(renderer.download(gone, temp.join("gone.png"), NEVER)).rejects.toMatchObject({ fault: "no_output" });
  expect(await imageSize(temp.join("still.png"))).toMatchObject({ width: 96, height: 64 });

  await server.upload("junk.png", "not a picture");
  const image = node("LoadImage", { image: `${server.folder}/junk.png` });
  const { prompt: [, failed] } = await server.run({ ...imageGraph(server.folder), image });
  const failure = await renderer.status({ key: failed }, NEVER);
  expect(failure).toMatchObject({ state: "failed", cause: "render_error" });
  expect(JSON.stringify(failure)).toContain("junk.png");
});
