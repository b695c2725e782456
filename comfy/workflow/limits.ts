import { z } from "zod";
import type { Licence } from "../../core/film/coverage/video_model.ts";
import type { WorkflowSettings } from "../../core/model/profile.ts";
import { isLink } from "../graphs/graph.ts";
import type { ComfyModel } from "../models/comfy_model.ts";
import { VIDEO_MODELS } from "../models/mod.ts";
import { isModelFile } from "../preflight/model_names.ts";
import type { NodeSchemas } from "../preflight/node_schema.ts";
import { savedLength } from "./find/length.ts";
import { enlargement } from "./find/size.ts";
import type { Reading } from "./reading.ts";
import { sourcesOf } from "./wiring.ts";

const STEPPED = z.object({ min: z.number().default(1), step: z.int().min(2) });

/** The built-in model that a workflow is built around, by the nodes that make its frames, or else by its files. */
export function familyOf(reading: Reading): ComfyModel | undefined {
  return [makerNames(reading), weightNames(reading)]
    .flatMap((names) => VIDEO_MODELS.filter(({ inWorkflows }) => inWorkflows.mark.test(names)))[0];
}

/** The licence of a built-in model whose very version the weights are named for. Older versions have other terms. */
export function licenceOf(reading: Reading): Licence | undefined {
  const files = weightNames(reading);
  const model = VIDEO_MODELS.find(({ id, inWorkflows }) =>
    inWorkflows.mark.test(files) && new RegExp(`${id.replaceAll(/\W/g, "[-_. ]?")}(?![\\db])`, "i").test(files)
  );
  return model?.licence &&
    {
      ...model.licence,
      summary: `Going by its files' names, this workflow runs ${model.name}. ${model.licence.summary}`,
    };
}

/** As much of a workflow's settings as its nodes say. A length that its author saved it with is known to render. */
export function foundSettings(reading: Reading, schemas: NodeSchemas): Partial<WorkflowSettings> {
  const family = familyOf(reading);
  const saved = savedLength(reading);
  const lattice = family?.inWorkflows.limits(`${makerNames(reading)} ${weightNames(reading)}`) ??
    declaredLattice(reading, schemas) ?? (saved ? { min_frames: saved, max_frames: saved, frame_step: 1 } : undefined);
  const scale = Math.max(1, ...reading.lengths.map(({ node }) => enlargement(reading.graph, node)));
  const settings = {
    ...reading.rate && { fps: reading.rate.fps },
    canvas_step: Math.round((lattice && "canvas_step" in lattice ? Number(lattice.canvas_step) : 32) * scale),
    prompt_format: family?.id ?? "plain",
  };
  if (!lattice) return settings;

  const inSeconds = reading.rate && !reading.bindings.some(({ role }) => role === "length") &&
    reading.bindings.some(({ role }) => role === "seconds");
  // A field of seconds may take only whole ones.
  const frame_step = inSeconds ? Math.round(reading.rate.fps) : lattice.frame_step;
  const min_frames = inSeconds ? Math.ceil((lattice.min_frames - 1) / frame_step) * frame_step + 1 : lattice.min_frames;
  const steps = Math.floor((Math.max(lattice.max_frames, saved ?? 0) - min_frames) / frame_step);
  return { ...settings, min_frames, frame_step, max_frames: min_frames + Math.max(0, steps) * frame_step };
}

/** Whether the sound that it saves was made by its model. */
export function makesSound({ graph, sampled }: Reading): boolean {
  return Object.entries(graph).some(([id, { class_type, inputs: { audio } }]) =>
    sampled.has(id) && /video/i.test(class_type) && isLink(audio) &&
    sourcesOf(graph, [audio[0]]).some((each) => sampled.has(each))
  );
}

/** A node's own slider steps along its model's lengths. Its maximum is only the slider's, so the saved length is used. */
function declaredLattice(
  reading: Reading,
  schemas: NodeSchemas,
): Pick<WorkflowSettings, "min_frames" | "max_frames" | "frame_step"> | undefined {
  const [declared] = reading.lengths.flatMap(({ node, input }) =>
    STEPPED.safeParse(schemas.get(reading.graph[node].class_type)?.input.required[input]?.[1]).data ?? []
  );
  const saved = savedLength(reading);
  if (!declared || !saved) return undefined;
  // Under a second is a still to most models.
  const shortest = Math.min(saved, reading.rate?.fps ?? 1);
  const min_frames = declared.min + Math.max(0, Math.ceil((shortest - declared.min) / declared.step)) * declared.step;
  return { min_frames, max_frames: saved, frame_step: declared.step };
}

function makerNames({ graph, lengths }: Reading): string {
  return lengths.map(({ node }) => graph[node].class_type).join(" ");
}

function weightNames({ graph }: Reading): string {
  return Object.values(graph).flatMap(({ inputs }) => Object.values(inputs))
    .filter((value) => typeof value === "string" && isModelFile(value)).join(" ");
}
