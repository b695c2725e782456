import { expect } from "expect";
import { renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { follow, withoutWaits } from "../spine/follow.ts";
import { ONE_SHOT, startHostedStudio } from "./hosted_studio.ts";
import { plainWan, savedWan, sheet } from "./saved_workflows.ts";

const TINY = { draft: { width: 128, height: 64 }, make_default: true };

Deno.test("a workflow as the editor saved it needs only its file, and the call sheet takes it to a package", async () => {
  await using studio = await startHostedStudio([{}], { script: ONE_SHOT });
  const workflow = await studio.folder.write("wan.json", JSON.stringify(savedWan()));

  const { profile } = await studio.call("save_generation_profile", { name: "mine", workflow });

  expect(profile).toMatchObject({
    draft: { width: 832, height: 480 },
    workflow_settings: { fps: 16, min_frames: 33, max_frames: 81, frame_step: 4, canvas_step: 16 },
    bindings: {
      "prompt": ["10:1.text"],
      "negative prompt": ["10:2.text"],
      "seed": ["10:6.seed"],
      "width": ["8.width", "10:5.width"],
      "length": ["10:5.length"],
      "seconds": ["10:3.value"],
      "start keyframe": ["7.image"],
    },
    nodes: { "10:5": "WanImageToVideo" },
  });
  expect(profile.unsure).toBeUndefined();
  expect((await studio.call("get_profile_choices", { search: "mine" })).profiles[0].licence.summary)
    .toMatch(/runs Wan 2.2. Apache-2.0/);
  await studio.call("save_generation_profile", { name: "mine", ...TINY });
  expect(withoutWaits(await follow(studio)).slice(-3)).toEqual([
    "generate_keyframe",
    "queue_take",
    "export_edit_package",
  ]);
  const { takes: [take] } = await studio.call("get_takes", {});
  expect(take.checks ?? []).toEqual([]);
});

Deno.test("a binding is corrected, kept through other changes, undone, and found again", async () => {
  await using studio = await startHostedStudio([{}]);
  const workflow = await studio.folder.write("wan.json", JSON.stringify(savedWan()));
  const save = async (args: object) =>
    (await studio.call("save_generation_profile", { name: "mine", ...args })).profile;
  await save({ workflow });

  expect((await save({ bindings: { "start keyframe": [], "Picture 1": ["7"] } })).bound.slice(-1)).toEqual([
    "picture 1",
  ]);
  expect(await save({ workflow_settings: { frame_step: 8, min_frames: 17 } }))
    .toMatchObject({ bindings: { "picture 1": ["7.image"] }, workflow_settings: { max_frames: 81, fps: 16 } });
  expect((await save({ bindings: { "start keyframe": null, "picture 1": null } })).bound).toContain("start keyframe");
  await studio.call("undo");
  expect((await studio.call("get_profile_choices", { search: "mine" })).profiles[0].bound).toContain("picture 1");
  expect(await save({ workflow })).toMatchObject({
    bindings: { "start keyframe": ["7.image"] },
    workflow_settings: { frame_step: 4 },
  });
});

Deno.test("no Take is queued on a workflow whose rate is unknown, and the call sheet says what to give", async () => {
  await using studio = await startHostedStudio([{}], { script: ONE_SHOT });
  const file = plainWan({ 7: ["SaveWEBM", { images: [6], fps: [8] }], 8: ["RateChooser", { preset: "smooth" }] });
  const workflow = await studio.folder.write("wan.json", JSON.stringify(file));
  await studio.call("save_generation_profile", { name: "mine", workflow, ...TINY });
  await follow(studio, "export_edit_package");

  expect((await studio.call("get_status")).blocked).toMatchObject([{
    tool: "save_generation_profile",
    needs: ["workflow_settings"],
  }]);
  expect((await studio.fail("queue_take", { shots: ["1A.1"] })).message).toMatch(/Give fps/);
  await studio.call("save_generation_profile", { name: "mine", workflow_settings: { fps: 16 } });
  expect((await studio.call("get_status")).next[0].tool).toBe("queue_take");
});

Deno.test("a custom node is saved while the host is off, and read once a host describes it", async () => {
  const required = { prompt: ["STRING"], num_frames: ["INT"], width: ["INT"], height: ["INT"], seed: ["INT"] };
  const described = { input: { required }, input_order: { required: Object.keys(required) }, output: ["IMAGE"] };
  await using studio = await startHostedStudio([{}], { script: ONE_SHOT });
  const [host] = studio.hosts;
  const file = sheet({
    1: ["WanAllInOneSampler", ["a pier", 81, 832, 480, 1, "randomize"]],
    2: ["SaveWEBM", ["clip", "vp9", 16, 32], { images: [1] }],
  });
  const workflow = await studio.folder.write("custom.json", JSON.stringify(file));
  const reasons = async (): Promise<string> => (await studio.call("get_preflight")).hosts[0].reasons?.join(" ") ?? "";

  host.goOffline();
  const { profile } = await studio.call("save_generation_profile", { name: "mine", workflow, ...TINY });
  expect(profile.unsure.join(" ")).toMatch(
    /No field was found that holds the model's prompt.*No host has yet described node 1/,
  );
  expect(profile.bindings.seed).toEqual(["1.seed"]);
  host.goOnline();
  expect(await reasons()).toMatch(/Nothing is sent.*Node WanAllInOneSampler is missing/);

  host.configure({ nodes: { WanAllInOneSampler: described as Json } });
  await studio.call("save_generation_profile", { name: "mine" });
  expect(await reasons()).toBe("");
  await studio.call("plan_coverage");
  await studio.call("update_shot", { shot: "1A.1", seconds: 3 });
  await renderTakes(studio, { shots: ["1A.1"], seed: 9 });
  expect(host.jobs[0].graph["1"].inputs)
    .toEqual({ prompt: expect.stringContaining("Spray"), num_frames: 53, width: 112, height: 64, seed: 9 });
});

Deno.test("a length that is titled on a node which counts seconds renders a 4 s Shot at about 4 s", {
  ignore: noShared,
}, async () => {
  const loader = { input: { required: { ckpt_name: [["ltx.safetensors"]] } }, output: ["MODEL", "CLIP", "VAE"] };
  await using studio = await startHostedStudio([{ nodes: { CheckpointLoaderSimple: loader as Json } }], {
    script: ONE_SHOT,
  });
  const workflow = await studio.folder.write(
    "ltx.json",
    await Deno.readFile(sharedPath("samples", "as-brought", "ltx_seconds.json")),
  );
  await studio.call("plan_coverage");
  await studio.call("update_shot", { shot: "1A.1", seconds: 4 });

  for (const workflow_settings of [undefined, { fps: 24, min_frames: 9, max_frames: 241, frame_step: 8 }]) {
    await studio.call("save_generation_profile", { name: "ltx", workflow, workflow_settings, ...TINY });
    await renderTakes(studio, { shots: ["1A.1"] });
  }

  // The Shot's 96 frames and its handle, at the next of LTX's lengths.
  expect(studio.app.studio.production!.project.film.renditions.all().map(({ frames }) => frames)).toEqual([105, 105]);
});
