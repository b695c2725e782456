import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import type { VideoModel } from "../../film/coverage/video_model.ts";
import type { GenerationProfile, Lora, OwnWorkflow, ProfilePass } from "../../model/profile.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument } from "../arguments.ts";
import { profileNotices } from "./profile_notices.ts";

// The ranges are refinements, which keeps them out of the published schema: it holds each pass twice.

function within(least: number, most: number): z.ZodNumber {
  return z.number().refine((value) => value >= least && value <= most, `must be from ${least} to ${most}`);
}

function whole(least: number, most: number): z.ZodOptional<z.ZodNumber> {
  return within(least, most).refine(Number.isInteger, "must be a whole number").optional();
}

const name = idArgument.optional();
const steps = whole(1, 200);
const cfg = within(1, 100).optional();
const shift = within(0.01, 100).optional();
const loras = z.array(z.strictObject({ file: idArgument, strength: within(-100, 100).optional(), only_on: name }))
  .refine((list) => list.length <= 16, "has a limit of 16 items").optional();

const pass = z.strictObject({
  width: whole(32, 8192),
  height: whole(32, 8192),
  steps,
  sampler: name,
  scheduler: name,
  cfg,
  shift_video: shift,
  shift_audio: shift,
  loras,
  without_references: z.strictObject({ steps, loras }).optional(),
  with_performance: z.strictObject({ steps, sampler: name, cfg, shift_video: shift }).optional(),
}).optional();

export const profileChanges = z.strictObject({
  draft: pass,
  final: pass,
  promotion: z.strictObject({ steps, denoise: within(0.01, 1).optional() }).optional(),
  // H3's roles are spelled out as they were released. Each model's are in get_profile_choices.
  files: z.object({ reference_model: name, base_model: name, text_encoder: name, video_vae: name, audio_vae: name })
    .catchall(idArgument).optional(),
  fast_attention: z.boolean().optional(),
  workflow_settings: z.strictObject({
    fps: within(1, 120).optional(),
    min_frames: whole(1, 10_000),
    max_frames: whole(1, 10_000),
    frame_step: whole(1, 1000),
    canvas_step: whole(1, 256),
    prompt_format: name,
  }).optional(),
  bindings: z.record(z.string(), z.array(idArgument).nullable()).optional()
    .describe('Corrects a workflow\'s, as in {"prompt": ["6.text"]}. [] binds nothing; null finds it again'),
});

export type ProfileChanges = z.output<typeof profileChanges>;

/** The profile with these settings changed, and with `workflow` as its own if it is to have one. */
export function changedProfile(
  { model: modelId, ...profile }: GenerationProfile,
  model: VideoModel,
  changes: ProfileChanges,
  workflow?: OwnWorkflow,
): GenerationProfile {
  if (workflow) refuseSampling(changes);
  else refuseUnused(changes, model);
  const { files, fast_attention } = changes;
  return {
    ...profile,
    ...modelId && !workflow && { model: modelId },
    draft: changedPass(profile.draft, changes.draft),
    final: changedPass(profile.final, changes.final),
    promotion: { ...profile.promotion, ...changes.promotion },
    ...files && { files: { ...profile.files, ...files } as GenerationProfile["files"] },
    ...fast_attention !== undefined && { fast_attention },
    ...workflow && { workflow },
  };
}

/** Every LoRA that the changes name. */
export function changedLoras({ draft, final }: ProfileChanges): NonNullable<z.output<typeof loras>> {
  return [draft, final].flatMap((pass) => [...pass?.loras ?? [], ...pass?.without_references?.loras ?? []]);
}

function changedPass(pass: ProfilePass, changes: ProfileChanges["draft"] = {}): ProfilePass {
  const { width, height, loras, without_references: base, with_performance, ...sampling } = changes;
  if ((width === undefined) !== (height === undefined)) refuse(profileNotices.half_a_canvas());
  const withStrengths = (list: NonNullable<typeof loras>): Lora[] => list.map((lora) => ({ strength: 1, ...lora }));
  const baseChanges = {
    ...base?.steps && { steps: base.steps },
    ...base?.loras && { loras: withStrengths(base.loras) },
  };
  return {
    ...pass,
    ...sampling,
    ...width && height && { canvas: { width, height } },
    ...loras && { loras: withStrengths(loras) },
    ...base && { without_references: { ...pass.without_references, ...baseChanges } },
    ...with_performance && { with_performance: { ...pass.with_performance, ...with_performance } },
  };
}

/** The settings that are given, but for the canvas. One that would be stored and have no effect is worth stopping. */
function settingsIn(given: object): string[] {
  return Object.entries(given).filter(([key, value]) => value !== undefined && key !== "width" && key !== "height")
    .map(([key]) => key);
}

function refuseSampling({ draft, final, promotion, files, fast_attention }: ProfileChanges): void {
  const [setting] = settingsIn({ ...draft, ...final, promotion, files, fast_attention });
  if (setting) refuse(profileNotices.setting_in_workflow({ setting }));
}

function refuseUnused(changes: ProfileChanges, model: VideoModel): void {
  const { draft, final, files = {}, fast_attention, workflow_settings, bindings } = changes;
  if (workflow_settings || bindings) refuse(profileNotices.no_workflow());
  const setting = settingsIn({ ...draft, ...final, fast_attention: fast_attention || undefined })
    .find((given) => !model.settings.some((known) => known === given));
  if (setting) refuse(profileNotices.setting_unused({ setting, model }), model.settings);

  const roles = Object.keys(model.files);
  const role = Object.keys(files).find((given) => !roles.includes(given));
  if (role !== undefined) refuse(profileNotices.unknown_file_role({ role, model }), roles);
  const valid = roles.filter((role) => model.files[role].kind === "models");
  for (const { only_on: role } of changedLoras(changes)) {
    if (role && !valid.includes(role)) refuse(profileNotices.unknown_weights({ role, model, valid }), valid);
  }
}

function refuse(notice: Notice, valid?: readonly string[]): never {
  throw new StudioError("invalid_input", notice, valid);
}
