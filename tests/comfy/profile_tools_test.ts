import { expect } from "expect";
import { H3_FILES, H3_TURBO_LORAS } from "../../comfy/models/h3/files.ts";
import { STOCK_MODELS } from "../../comfy/rehearsal/mod.ts";
import { startStudio } from "../support/studio.ts";
import { BUILT_IN, ONE_SHOT, startHostedStudio } from "./hosted_studio.ts";

const TINY = { width: 128, height: 64 };
const [base_model, reference_model] = [H3_FILES.base_model.stock, H3_FILES.reference_model.stock];

Deno.test("rehearsal is ready for every built-in profile, even with no Project open", async () => {
  await using studio = await startStudio({ project: false });
  for (const profile of [undefined, "H3-Turbo", ...BUILT_IN]) {
    expect((await studio.call("get_preflight", { profile })).hosts).toEqual([
      { name: "rehearsal", status: "ready", rehearsal: true },
    ]);
  }
  expect(await studio.fail("get_preflight", { profile: "sora" })).toMatchObject({ valid: BUILT_IN });
});

Deno.test("preflight tells a ready, an incomplete, an old and an offline host apart", async () => {
  const kept = `h3\\${reference_model}`;
  const diffusion_models = [kept, ...STOCK_MODELS.diffusion_models.filter((name) => name.startsWith("qwen"))];
  await using studio = await startHostedStudio([{}, { models: { diffusion_models } }, { version: "0.33.0" }, {}]);
  studio.hosts[3].goOffline();

  expect(await studio.call("get_preflight")).toMatchObject({
    status: "ready",
    hosts: [
      { name: "gpu1", status: "ready" },
      {
        status: "not_ready",
        reasons: [`File ${base_model} is missing from models/diffusion_models.`],
        blocked: ["drafts without references", "finals without references"],
        substitutes: { [reference_model]: kept },
      },
      { status: "ready", warnings: [expect.stringContaining("0.33.0 is older than 0.34")] },
      { status: "offline", reasons: [expect.stringMatching(/gpu4 is not answering.*running/)] },
    ],
  });

  await studio.call("update_project", { image_model: "flux2-klein" });
  expect((await studio.call("get_preflight")).hosts[1].blocked).toContain("new pictures");
});

Deno.test("with no host, preflight says how to get one and a profile is saved unchecked", async () => {
  await using studio = await startStudio({ overrides: { rehearsal: false } });
  expect(await studio.call("get_preflight")).toMatchObject({
    status: "offline",
    message: expect.stringMatching(/--comfy/),
  });
  const saved = await studio.call("save_generation_profile", {
    name: "grain",
    draft: { loras: [{ file: "grain.pt" }] },
  });
  expect(saved.warnings).toEqual([expect.stringContaining("not checked")]);
});

Deno.test("a saved profile's settings reach the host", async () => {
  const models = { loras: ["looks\\grain.safetensors"] };
  await using studio = await startHostedStudio([{ models }], { script: ONE_SHOT });
  const loras = [{ file: "grain.safetensors", strength: 0.6 }];
  const draft = { ...TINY, steps: 3, sampler: "heun", scheduler: "beta", shift_video: 6, loras };
  expect(await studio.call("save_generation_profile", { name: "Grain", draft, make_default: true })).toMatchObject({
    profile: { name: "Grain", default: true, draft: { ...draft, renders_at: "128x64" }, final: { steps: 20 } },
    undo_label: "Save profile Grain",
  });

  await studio.call("plan_coverage");
  await studio.call("queue_take", { scenes: ["1"] });
  expect((await studio.call("wait_for_jobs", { timeout_seconds: 120 })).outcome).toBe("finished");
  expect(studio.hosts[0].jobs[0].graph).toMatchObject({
    shot: { inputs: TINY },
    lora_1: { inputs: { lora_name: models.loras[0], strength_model: 0.6 } },
    shift: { inputs: { shift_video: 6, shift_audio: 3 } },
    sampler: { inputs: { sampler_name: "heun" } },
    sigmas: { inputs: { steps: 3, scheduler: "beta" } },
  });
});

Deno.test("a profile is changed, started afresh, deleted and brought back by undo", async () => {
  await using studio = await startStudio();
  const save = async (args: object) => (await studio.call("save_generation_profile", args)).profile;
  await save({ name: "Quick", based_on: "h3-turbo", draft: TINY, make_default: true });
  expect(await save({ name: "quick", draft: { steps: 6 } })).toMatchObject({
    name: "Quick",
    draft: { ...TINY, steps: 6, sampler: "euler", without_references: { steps: 8 } },
  });
  expect((await save({ name: "quick", based_on: "h3" })).draft).toMatchObject({ steps: 20, width: 864 });

  const deletion = { name: "quick", delete: true };
  expect((await studio.fail("save_generation_profile", deletion)).kind).toBe("conflict");
  await studio.call("update_project", { default_profile: "h3" });
  expect((await studio.call("save_generation_profile", deletion)).deleted).toBe("Quick");
  expect((await studio.call("get_project")).profiles).toEqual(BUILT_IN);
  await studio.call("undo");
  expect((await studio.call("get_project")).profiles).toEqual([...BUILT_IN, "Quick"]);
});

Deno.test("a bad profile is refused with what would be valid, and nothing is saved", async () => {
  await using studio = await startStudio();
  const refusal = (args: object) => studio.fail("save_generation_profile", { name: "mine", ...args });
  expect(await refusal({ draft: { sampler: "eular" } })).toMatchObject({ valid: expect.arrayContaining(["euler"]) });
  expect((await refusal({ final: { loras: [{ file: "nope.safetensors" }] } })).message).toMatch(/nope.*its loras/);
  expect((await refusal({ files: { video_vae: base_model } })).message).toMatch(/among its vaes/);
  expect((await refusal({ draft: { width: 640 } })).message).toMatch(/width and height together/);
  expect((await refusal({ draft: { steps: 2.5 } })).message).toMatch(/steps.*whole number/);
  expect((await refusal({ promotion: { denoise: 2 } })).message).toMatch(/denoise.*0.01 to 1/);
  expect((await refusal({ workflow_settings: { fps: 16 } })).message).toMatch(/Give its file as workflow/);
  expect((await refusal({ name: "H3" })).message).toMatch(/built-in.*based_on/);
  expect((await refusal({ delete: true })).kind).toBe("not_found");
  expect((await studio.call("get_project")).profiles).toEqual(BUILT_IN);
});

Deno.test("a profile that would waste GPU time is saved with a warning", async () => {
  await using studio = await startHostedStudio([{}, { models: { loras: [] } }]);
  const { reference_lora } = H3_TURBO_LORAS;
  const passes = { draft: { loras: [{ file: reference_lora }] }, final: { width: 1920, height: 1080 } };
  const { profile, warnings } = await studio.call("save_generation_profile", { name: "big", ...passes });
  expect(profile.final.renders_at).toBe("1888x1056");
  expect(warnings).toEqual([
    expect.stringContaining("up to 1344x768"),
    expect.stringMatching(/ref2v.*used for those without/),
    `gpu2: File ${reference_lora} is missing from models/loras.`,
  ]);
});

Deno.test("the choices of all hosts are merged, searched and paged", async () => {
  const loras = Array.from({ length: 1500 }, (_, index) => `collection/style_${index}.safetensors`);
  await using studio = await startHostedStudio([
    { models: { loras } },
    { models: { loras: ["Grain.safetensors"] } },
    {},
  ]);
  studio.hosts[2].goOffline();

  const pages = [await studio.call("get_profile_choices")];
  expect(pages[0]).toMatchObject({
    profiles: [{ name: "h3", default: true, built_in: true }, ...BUILT_IN.slice(1).map((name) => ({ name }))],
    samplers: expect.arrayContaining(["euler"]),
    schedulers: expect.arrayContaining(["beta"]),
    models: expect.arrayContaining([reference_model]),
    warnings: [expect.stringContaining("gpu3")],
  });
  while (pages.at(-1).next_cursor) {
    pages.push(await studio.call("get_profile_choices", { cursor: pages.at(-1).next_cursor }));
  }
  expect(pages.flatMap((page) => page.loras)).toHaveLength(1501);
  expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(30_000);
  expect((await studio.call("get_profile_choices", { search: "grain" })).loras).toEqual(["Grain.safetensors"]);
});
