import { expect } from "expect";
import { IMAGE_FILES } from "../../comfy/graphs/image_files.ts";
import { H3_FILES, H3_TURBO_LORAS } from "../../comfy/models/h3/files.ts";
import { resolveModelName } from "../../comfy/preflight/model_names.ts";
import { versionWarnings } from "../../comfy/preflight/version_warnings.ts";
import { STOCK_MODELS } from "../../comfy/rehearsal/mod.ts";
import type { RenderNeeds } from "../../core/render/render_request.ts";
import { H3, H3_TURBO, makeSampleInputs, videoRequest } from "./every_graph.ts";
import { messages, NEVER, render, send, startRenderer } from "./rendering.ts";

const DRAFTS: RenderNeeds = { kind: "video", profile: H3, rendition: "draft", mode: "reference" };
const [reference_model, base_model, text_encoder, video_vae, audio_vae] =
  (["reference_model", "base_model", "text_encoder", "video_vae", "audio_vae"] as const).map((role) =>
    H3_FILES[role].stock
  );

Deno.test("a stock file is found in a subfolder, behind Windows separators and in another quantisation", () => {
  for (
    const [wanted, kept] of [
      [reference_model, `video/h3/${reference_model}`],
      [reference_model, `MiniMax\\${reference_model}`],
      [reference_model, "minimax_h3_ref2va_bf16.safetensors"],
      [reference_model, "h3\\MiniMax_H3_ref2va_pruned_fp8_scaled.safetensors"],
      [text_encoder, "qwen3vl_32b_minimax_h3_int8_convrot.safetensors"],
      [video_vae, "minimax_h3_video_vae_int8_convrot.safetensors"],
      [IMAGE_FILES.qwen.edit_model, "qwen_image_edit_2511_fp8mixed.safetensors"],
      [IMAGE_FILES.klein.model, "flux-2-klein-4b.safetensors"],
    ]
  ) expect(resolveModelName(wanted, ["other.safetensors", kept, base_model])).toBe(kept);
});

Deno.test("other weights are never taken for the ones wanted", () => {
  for (
    const [wanted, other] of [
      [reference_model, base_model],
      [video_vae, audio_vae],
      [IMAGE_FILES.klein.model, "flux-2-klein-base-4b-fp8.safetensors"],
      [IMAGE_FILES.klein.model, "flux-2-klein-9b-fp8.safetensors"],
      [IMAGE_FILES.qwen.edit_model, "qwen_image_edit_2509_bf16.safetensors"],
      [H3_TURBO_LORAS.base_lora, "minimax_h3_fl2v_turbo_8step_v1.0_768p_comfyui_bf16.safetensors"],
      ["my_merge_bf16.safetensors", "my_merge_fp8.safetensors"],
    ]
  ) expect(resolveModelName(wanted, [other])).toBeUndefined();
});

Deno.test("a Diffusers LoRA does not stand in for the one converted for ComfyUI", async () => {
  const { reference_lora } = H3_TURBO_LORAS;
  await using rig = await startRenderer({ models: { loras: [reference_lora.replace("_comfyui", "")] } });
  const { lacks, substitutes } = await rig.renderer.survey([{ ...DRAFTS, profile: H3_TURBO }], NEVER);
  expect(lacks.map(messages)).toEqual([[`File ${reference_lora} is missing from models/loras.`]]);
  expect(substitutes).toEqual({});
  expect(resolveModelName(reference_lora, [reference_lora.replace("bf16", "fp16")])).toMatch(/comfyui_fp16/);
});

Deno.test("among several matches, the same path wins, then the same file, then the likest quantisation", () => {
  expect(resolveModelName("b/x.safetensors", ["a\\x.safetensors", "b\\x.safetensors"])).toBe("b\\x.safetensors");
  const others = ["minimax_h3_ref2va_bf16.safetensors", "minimax_h3_ref2va_pruned_fp8_scaled.safetensors"];
  expect(resolveModelName(reference_model, [...others, `z/${reference_model}`])).toBe(`z/${reference_model}`);
  expect(resolveModelName(reference_model, others)).toBe(others[1]);
});

Deno.test("a Take renders with the files under the host's own names, and the survey says which", async () => {
  const kept = "H3\\minimax_h3_ref2va_bf16.safetensors";
  await using rig = await startRenderer({ models: { diffusion_models: [kept] } });
  await render(rig.renderer, videoRequest({ pictures: [(await makeSampleInputs(rig.folder)).picture] }));
  expect(rig.host.jobs[0].graph.model.inputs?.unet_name).toBe(kept);
  expect((await rig.renderer.survey([DRAFTS], NEVER)).substitutes).toEqual({ [reference_model]: kept });
});

Deno.test("each missing node is named, and each missing file with its folder", async () => {
  await using rig = await startRenderer({
    models: { vae: [], text_encoders: [] },
    withoutNodes: ["MiniMaxH3AddGuide"],
  });
  expect(messages(await rig.renderer.lacks(DRAFTS, NEVER))).toEqual([
    expect.stringContaining("Node MiniMaxH3AddGuide is missing"),
    `File ${text_encoder} is missing from models/text_encoders.`,
    `File ${video_vae} is missing from models/vae.`,
    `File ${audio_vae} is missing from models/vae.`,
  ]);
});

Deno.test("a model that has just been installed is used at once", async () => {
  await using rig = await startRenderer({ models: { vae: [] } });
  await expect(send(rig.renderer, videoRequest())).rejects.toThrow(/missing from models\/vae/);
  rig.host.configure({ models: STOCK_MODELS });
  expect((await render(rig.renderer, videoRequest())).extension).toBe(".mp4");
});

Deno.test("a host whose H3 node would silently drop our references is not ready", async () => {
  await using rig = await startRenderer();
  const described = await (await fetch(`${rig.host.url}/object_info/MiniMaxH3ReferenceToVideo`)).text();
  rig.host.configure({ nodes: JSON.parse(described.replace('"ref_audio_"', '"voice_"')) });
  expect(messages(await rig.renderer.lacks(DRAFTS, NEVER))).toContainEqual(
    expect.stringContaining("ref_audios.ref_audio_0"),
  );
});

Deno.test("only a ComfyUI older than 0.34, or of no known version, is warned of", () => {
  const warned = ["0.3.75", "0.33.0", "0.34.0", "v0.44.1", "0.100.0", "1.0.0", undefined]
    .filter((version) => versionWarnings([DRAFTS], version).length > 0);
  expect(warned).toEqual(["0.3.75", "0.33.0", undefined]);
});
