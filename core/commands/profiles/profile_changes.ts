import { z } from "zod";
import type { GenerationProfile, Lora, OwnWorkflow, ProfilePass } from "../../model/profile.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument } from "../arguments.ts";

// The ranges are refinements, which keeps them out of the published schema: it holds each pass twice.

function within(least: number, most: number): z.ZodNumber {
  return z.number().refine((value) => value >= least && value <= most, `must be from ${least} to ${most}`);
}

function whole(least: number, most: number): z.ZodOptional<z.ZodNumber> {
  return within(least, most).refine(Number.isInteger, "must be a whole number").optional();
}

const name = idArgument.optional();
const steps = whole(1, 200);
const loras = z.array(z.strictObject({ file: idArgument, strength: within(-100, 100).optional() }))
  .refine((list) => list.length <= 16, "has a limit of 16 items").optional();

const pass = z.strictObject({
  width: whole(32, 8192),
  height: whole(32, 8192),
  steps,
  sampler: name,
  scheduler: name,
  shift_video: within(0.01, 100).optional(),
  shift_audio: within(0.01, 100).optional(),
  loras,
  without_references: z.strictObject({ steps, loras }).optional(),
}).optional();

export const profileChanges = z.strictObject({
  draft: pass,
  final: pass,
  promotion: z.strictObject({ steps, denoise: within(0.01, 1).optional() }).optional(),
  files: z.strictObject({
    reference_model: name,
    base_model: name,
    text_encoder: name,
    video_vae: name,
    audio_vae: name,
  })
    .optional(),
  workflow_settings: z.strictObject({
    fps: within(1, 120).optional(),
    min_frames: whole(1, 10_000),
    max_frames: whole(1, 10_000),
    frame_step: whole(1, 1000),
    canvas_step: whole(1, 256),
    prompt_format: z.enum(["plain", "h3"]).optional(),
  }).optional(),
});

export type ProfileChanges = z.output<typeof profileChanges>;

/** The profile with these settings changed, and with `graph` as its own workflow if one is given. */
export function changedProfile(
  profile: GenerationProfile,
  changes: ProfileChanges,
  graph: OwnWorkflow["graph"] | undefined = profile.workflow?.graph,
): GenerationProfile {
  if (graph) refuseSampling(changes);
  else if (changes.workflow_settings) {
    throw new StudioError("invalid_input", "workflow_settings describe an own workflow. Give its file as workflow.");
  }
  return {
    ...profile,
    draft: changedPass(profile.draft, changes.draft),
    final: changedPass(profile.final, changes.final),
    promotion: { ...profile.promotion, ...changes.promotion },
    ...changes.files && { files: { ...profile.files, ...changes.files } },
    ...graph && { workflow: checkedLengths({ ...profile.workflow, ...changes.workflow_settings, graph }) },
  };
}

function changedPass(pass: ProfilePass, changes: ProfileChanges["draft"] = {}): ProfilePass {
  const { width, height, loras, without_references: base, ...sampling } = changes;
  if ((width === undefined) !== (height === undefined)) {
    throw new StudioError("invalid_input", "Give a canvas's width and height together.");
  }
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
  };
}

/** A setting that would be stored and then have no effect is a mistake worth stopping. */
function refuseSampling({ draft, final, promotion, files }: ProfileChanges): void {
  const given = Object.entries({ ...draft, ...final, promotion, files });
  const [unused] = given.find(([key, value]) => value !== undefined && key !== "width" && key !== "height") ?? [];
  if (!unused) return;
  const fix = "Set it in ComfyUI and export the workflow again.";
  throw new StudioError(
    "invalid_input",
    `An own workflow holds its own models and sampling, so ${unused} has no effect. ${fix}`,
  );
}

/** Lengths have no default: a wrong guess would show only after a render. */
function checkedLengths(given: Partial<OwnWorkflow> & Pick<OwnWorkflow, "graph">): OwnWorkflow {
  const { fps, min_frames, max_frames, frame_step } = given;
  if (!fps || !min_frames || !max_frames || !frame_step) {
    throw new StudioError(
      "invalid_input",
      "An own workflow needs workflow_settings with its model's fps, min_frames, max_frames and frame_step. For 17 " +
        'to 121 frames in fours at 24 fps: {"fps": 24, "min_frames": 17, "max_frames": 121, "frame_step": 4}.',
    );
  }
  if (max_frames < min_frames || (max_frames - min_frames) % frame_step !== 0) {
    const reachable = min_frames + Math.max(0, Math.floor((max_frames - min_frames) / frame_step)) * frame_step;
    const rule = `max_frames must be min_frames (${min_frames}) plus a multiple of frame_step (${frame_step})`;
    throw new StudioError("invalid_input", `${rule}, such as ${reachable}, not ${max_frames}.`);
  }
  return { canvas_step: 32, prompt_format: "plain", ...given, fps, min_frames, max_frames, frame_step };
}
