import { expect } from "expect";
import { STOCK_MODELS } from "../../comfy/rehearsal/mod.ts";
import { startStudio } from "../support/studio.ts";
import { H3 } from "./every_graph.ts";
import { BUILT_IN, FAST_HOST, ONE_SHOT, startHostedStudio } from "./hosted_studio.ts";

Deno.test("every built-in profile names its model and its licence, and h3 is still the default", async () => {
  await using studio = await startStudio();
  const { profiles, video_models } = await studio.call("get_profile_choices");
  const licence = (summary: RegExp) => ({
    summary: expect.stringMatching(summary),
    url: expect.stringMatching(/^https:/),
  });
  expect(profiles).toMatchObject([
    { name: "h3", model: "h3", default: true, licence: licence(/USA, the EU, the UK or South Korea/) },
    { name: "h3-turbo", model: "h3" },
    { name: "ltx-2.5", model: "ltx-2.5", licence: licence(/US\$10 million.*competes/) },
    { name: "wan-2.2", model: "wan-2.2", licence: licence(/Apache-2.0/) },
    { name: "wan-2.2-turbo", model: "wan-2.2" },
  ]);
  expect(video_models).toMatchObject([
    { id: "h3", longest_seconds: 15, likeness: "references" },
    { id: "ltx-2.5", longest_seconds: 20, likeness: "start_keyframe", makes_sound: true },
    { id: "wan-2.2", fps: 16, longest_seconds: 5, longest_seconds_with_performance: 15, makes_sound: false },
  ]);
});

Deno.test("a profile takes its own model's settings and files, and refuses another's", async () => {
  await using studio = await startStudio();
  const save = (args: object) => studio.call("save_generation_profile", { name: "mine", ...args });
  const refusal = (args: object) => studio.fail("save_generation_profile", { name: "mine", ...args });
  const t2vLow = "wan2.2_t2v_low_noise_14B_fp8_scaled.safetensors";

  const wan = await save({ based_on: "wan-2.2", draft: { with_performance: { cfg: 4 } }, files: { i2v_high: t2vLow } });
  expect(wan.profile).toMatchObject({ model: "wan-2.2", draft: { with_performance: { cfg: 4, sampler: "uni_pc" } } });
  expect(wan.warnings).toEqual([expect.stringContaining("made for the low-noise expert")]);
  expect((await refusal({ files: { reference_model: t2vLow } })).valid).toContain("s2v");
  expect((await refusal({ files: { audio_encoder: t2vLow } })).message).toContain("among its audio encoders");
  expect((await refusal({ draft: { loras: [{ file: "a.safetensors", only_on: "video_vae" }] } })).valid).toHaveLength(
    5,
  );
  expect((await refusal({ draft: { shift_audio: 3 } })).message).toContain("shift_audio has no effect on Wan 2.2");
  expect((await refusal({ fast_attention: true })).message).toContain("no effect");

  const ltx = await save({ model: "LTX-2.5", draft: { steps: 4 } });
  expect(ltx.profile).toMatchObject({ model: "ltx-2.5", draft: { width: 640, steps: 4 } });
  expect(ltx.profile.files).toBeUndefined();
  expect(ltx.warnings).toEqual([expect.stringContaining("distilled for 8 steps")]);
  expect((await save({ model: "ltx-2.5" })).profile.draft.steps).toBe(4);
  expect((await refusal({ draft: { scheduler: "beta" } })).message).toContain("no effect on LTX-2.5");
  expect((await refusal({ model: "sora" })).valid).toEqual(["h3", "ltx-2.5", "wan-2.2"]);
  expect((await refusal({ model: "h3", based_on: "wan-2.2" })).kind).toBe("invalid_input");
});

Deno.test("a Project's own profile keeps a name that a later release gave to a built-in one", async () => {
  await using studio = await startStudio();
  studio.app.studio.requireProduction().project.edit("filmmaker", (tx) => {
    tx.label("Save a profile");
    tx.put("profiles", { ...H3, id: tx.newId("profile"), name: "Wan-2.2" });
  });
  expect((await studio.call("get_project")).profiles).toEqual([
    ...BUILT_IN.filter((name) => name !== "wan-2.2"),
    "Wan-2.2",
  ]);
  const { profile } = await studio.call("save_generation_profile", { name: "wan-2.2", draft: { steps: 9 } });
  expect(profile).toMatchObject({ name: "Wan-2.2", model: "h3", draft: { steps: 9 } });
});

Deno.test("preflight blocks only the work whose weights are missing, and H3's version warning is H3's alone", async () => {
  const diffusion_models = STOCK_MODELS.diffusion_models.filter((name) => !name.includes("t2v"));
  await using studio = await startHostedStudio([
    { version: "0.33.0", models: { diffusion_models, latent_upscale_models: [] } },
  ]);
  const host = async (profile: string) => (await studio.call("get_preflight", { profile })).hosts[0];
  expect(await host("wan-2.2")).toMatchObject({ blocked: ["drafts from words alone", "finals from words alone"] });
  expect(await host("ltx-2.5")).toEqual(expect.objectContaining({
    blocked: ["finals", "promotions"],
    reasons: [expect.stringMatching(/spatial-upscaler.* is missing from models\/latent_upscale_models/)],
  }));
  expect([(await host("ltx-2.5")).warnings, (await host("h3")).warnings?.length]).toEqual([undefined, 1]);
});

Deno.test("H3's faster attention is offered where a host lists it, and left out of the graph where one does not", async () => {
  await using studio = await startHostedStudio([FAST_HOST]);
  const [host] = studio.hosts;
  const offers = async (profile?: string) => (await studio.call("get_preflight", { profile })).hosts[0].offers;
  expect([await offers(), await offers("wan-2.2")]).toEqual([[expect.stringContaining("fast_attention")], undefined]);
  expect((await studio.call("get_profile_choices")).fast_attention).toEqual(["gpu1"]);

  const fast = { name: "fast", fast_attention: true, make_default: true, draft: { width: 64, height: 64 } };
  expect((await studio.call("save_generation_profile", fast)).warnings).toBeUndefined();
  expect(await offers()).toBeUndefined();
  await studio.call("import_script", { path: await studio.folder.write("one.fountain", ONE_SHOT) });
  await studio.call("plan_coverage");
  async function render() {
    await studio.call("queue_take", { shots: ["1A.1"] });
    await studio.call("wait_for_jobs");
    return host.jobs.at(-1)!.graph;
  }
  expect(await render()).toMatchObject({
    attention: { inputs: { attention: "comfy kitchen attention" } },
    guider: { inputs: { model: ["attention", 0] } },
  });

  host.configure({ nodes: {}, withoutNodes: ["ModelAttentionBackend"] });
  expect((await studio.call("save_generation_profile", fast)).warnings).toEqual([
    expect.stringContaining("No host lists"),
  ]);
  expect((await render()).guider.inputs.model).toEqual(["model", 0]);
});
