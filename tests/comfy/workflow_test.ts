import { expect } from "expect";
import * as fc from "fast-check";
import { comfyCatalogue } from "../../comfy/mod.ts";
import { filmFrames, latticeLength } from "../../comfy/models/lattice.ts";
import type { GenerationProfile } from "../../core/model/profile.ts";
import { H3, makeSampleInputs, videoRequest } from "./every_graph.ts";
import { exportedWorkflow, workflowHost } from "./own_workflow.ts";
import { graphIn } from "./read_workflow.ts";
import { messages, NEVER, render, send, startRenderer } from "./rendering.ts";

const LIMITS = { fps: 24, min_frames: 17, max_frames: 121, frame_step: 4, canvas_step: 16 };

function ownProfile(file: unknown = exportedWorkflow()): GenerationProfile {
  return { ...H3, name: "next", workflow: { ...LIMITS, graph: graphIn(file), prompt_format: "plain" } };
}

function problemWith(change: (graph: ReturnType<typeof exportedWorkflow>) => unknown): string {
  const graph = exportedWorkflow();
  change(graph);
  const checked = comfyCatalogue.checkWorkflow(graph);
  return checked.ok ? "" : checked.problem.message;
}

Deno.test("a Shot's values go to the titled nodes, and the rest of the workflow is left as it was", async () => {
  await using rig = await startRenderer(workflowHost());
  const { picture, otherPicture } = await makeSampleInputs(rig.folder);
  const prompt = 'Ada says "stop" {twice|once} at 100%';
  const shot = { prompt, pictures: [picture], startKeyframe: otherPicture, shotFrames: 30, frames: 33 };
  await render(rig.renderer, videoRequest({ profile: ownProfile(), ...shot }));

  const [{ graph, id }] = rig.host.jobs;
  expect(graph).toMatchObject({
    "1": { inputs: { unet_name: "video\\next_month.safetensors" } },
    "4": { inputs: { text: prompt } },
    "5": { inputs: { text: "blurry" } },
    "9:1": { inputs: { width: 128, height: 64, length: 33 } },
    "10": { inputs: { seed: 7, steps: 4 } },
    "13": { inputs: { filename_prefix: `second-unit/${id}` } },
  });
  expect(new Set([graph["6"].inputs?.image, graph["8"].inputs?.image, "example.png"]).size).toBe(3);
  expect(graph["14"]).toBeUndefined();
});

Deno.test("a loader that the Shot has no file for is cut out, with the nodes that depend on it", async () => {
  await using rig = await startRenderer(workflowHost());
  await render(rig.renderer, videoRequest({ profile: ownProfile() }));
  const [{ graph }] = rig.host.jobs;
  expect([graph["6"], graph["7"], graph["8"]]).toEqual([undefined, undefined, undefined]);
  expect(Object.keys(graph["9:1"].inputs ?? {})).toEqual(["vae", "width", "height", "length"]);
});

Deno.test("a workflow that cannot run without a Keyframe says so, and sends nothing", async () => {
  await using rig = await startRenderer(workflowHost({ needsStart: true }));
  const profile = ownProfile();
  expect(await rig.renderer.lacks({ kind: "video", profile, rendition: "draft", mode: "base" }, NEVER)).toEqual([]);
  await expect(send(rig.renderer, videoRequest({ profile }))).rejects.toThrow(/without its "start keyframe", and 1A-1/);
  expect(rig.host.jobs).toEqual([]);
});

Deno.test("preflight covers an own workflow's nodes and files", async () => {
  await using rig = await startRenderer();
  const needs = { kind: "video", profile: ownProfile(), rendition: "draft", mode: "base" } as const;
  expect(messages(await rig.renderer.lacks(needs, NEVER))).toEqual([
    expect.stringContaining("Node NextMonthToVideo is missing"),
    "File next_month.safetensors is missing from models/diffusion_models.",
  ]);
});

Deno.test("a workflow has its own slots and lengths", () => {
  const model = comfyCatalogue.videoModel(ownProfile());
  expect(model).toMatchObject({ maxFrames: 121, slots: { pictures: 1, audios: 0, videos: 0 } });
  expect([1, 18, 121].map(model.renderFrames)).toEqual([17, 21, 121]);
});

Deno.test("at any frame rate, the length rendered is the shortest that covers the Shot", async () => {
  const limits = fc.record({
    fps: fc.constantFrom(8, 16, 24, 25, 30, 50),
    min_frames: fc.integer({ min: 1, max: 130 }),
    frame_step: fc.integer({ min: 1, max: 17 }),
  });
  await fc.assert(
    fc.property(limits, fc.integer({ min: 1, max: 400 }), (limits, frames) => {
      const length = latticeLength(limits, frames);
      expect((length - limits.min_frames) % limits.frame_step).toBe(0);
      expect(filmFrames(limits, length)).toBeGreaterThanOrEqual(frames);
      expect(latticeLength(limits, filmFrames(limits, length))).toBe(length);
      if (length > limits.min_frames) expect(filmFrames(limits, length - limits.frame_step)).toBeLessThan(frames);
    }),
    { seed: 11, numRuns: 500 },
  );
});

Deno.test("titles are read in any case and spacing, and a request body is read as its graph", () => {
  const rolesWith = (id: string, title: string) => {
    const graph = exportedWorkflow();
    graph[id] = { ...graph[id], _meta: { title } };
    const { roles } = comfyCatalogue.reportOn(ownProfile({ prompt: graph, client_id: "x" }).workflow!);
    return roles.filter(({ fields }) => fields.some(({ node }) => node === id)).map(({ role }) => role);
  };
  for (const title of ["WIDTH + HEIGHT + LENGTH", "size and length", " Length,size "]) {
    expect(rolesWith("9:1", title)).toEqual(["width", "height", "length"]);
  }
  for (const title of ["Picture1", "picture_1", "picture"]) expect(rolesWith("8", title)).toEqual(["picture 1"]);
});

Deno.test("a file that holds no graph is told what to give", () => {
  for (const other of [null, [], {}, "text", { name: "a package" }, { prompt: "a cat" }, { nodes: [7] }]) {
    expect(JSON.stringify(comfyCatalogue.checkWorkflow(other))).toMatch(/not a ComfyUI workflow.*Save or Export/);
  }
});

Deno.test("only a workflow that could never render is refused, with its node and its fix", () => {
  expect(problemWith((graph) => delete graph["3"])).toMatch(/wired to node 3, which is not in the file/);
  expect(problemWith((graph) => graph["7"].inputs.image = ["11", 0])).toMatch(/is wired in a circle/);
  expect(problemWith((graph) => delete graph["13"])).toMatch(/No node saves a video/);
  expect(problemWith((graph) => Reflect.deleteProperty(graph["7"], "class_type"))).toMatch(/Node 7 has no class_type/);

  expect(problemWith((graph) => graph["14"].inputs.images = ["99", 0])).toBe("");
  expect(problemWith((graph) => graph["15"] = graph["13"])).toBe("");
  expect(problemWith((graph) => Object.values(graph).forEach((node) => Reflect.deleteProperty(node, "_meta")))).toBe(
    "",
  );
});
