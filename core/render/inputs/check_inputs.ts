import { z } from "zod";
import { ANCHORS } from "../../model/keyframe.ts";
import { type FrozenInputs, INPUTS_VERSION } from "./freeze.ts";

const frames = z.int().nonnegative();
const range = { start: z.number(), end: z.number() };
const canvas = z.object({ width: z.int().positive(), height: z.int().positive() });

/** A Project may come from someone else, and these files are uploaded to a host. */
const heldPath = z.string().refine((path) => path.startsWith("media/") && !path.split(/[/\\]/).includes(".."));

const slice = z.object({
  frames,
  pieces: z.array(z.object({ file: z.object({ path: heldPath }), from: frames, at: frames, frames })),
});

const slots = z.array(z.object({
  name: z.string(),
  media: z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["image", "voice", "video"]), file: heldPath }),
    z.object({ kind: z.enum(["atlas", "last_frame"]), id: z.string() }),
    z.object({ kind: z.literal("performance"), slice }),
  ]),
  atlas: z.object({ size: z.int(), columns: z.array(z.array(z.object({ file: heldPath }))) }).optional(),
}));

/** Format 1 wrote no version. */
const versioned = z.object({ version: z.int().positive().default(1) });

/** What a render relies on. The profile, Shot and Setup are records, whose fields the store answers for. */
const inputs = z.object({
  prompt: z.string(),
  mode: z.enum(["reference", "base", "keyframes", "performance"]),
  profile: z.object({ name: z.string() }),
  aspect_ratio: z.string(),
  canvases: z.object({ draft: canvas, final: canvas }),
  frames,
  render_frames: frames,
  model_fps: z.number().positive().optional(),
  costs: z.object({ draft: z.number(), final: z.number(), promotion: z.number() }).optional(),
  pictures: slots,
  audios: slots,
  videos: slots,
  keyframes: z.array(z.object({ anchor: z.enum(ANCHORS), file: heldPath, frame: frames })),
  track: slice.optional(),
  lip_track: slice.optional(),
  line_marks: z.array(z.object({ line_id: z.string(), ...range })),
  speeches: z.array(z.object({ speaker: z.string(), text: z.string(), ...range })),
  actions: z.array(z.object({ text: z.string(), ...range })).optional(),
  lock_ids: z.array(z.string()),
  files: z.array(heldPath),
  rehearsal: z.boolean(),
  shot: z.object({ id: z.string(), scene_id: z.string() }),
  setup: z.object({ id: z.string() }),
});

/** The value itself is given back and not zod's copy, since Jobs know a profile by a digest of it as it was written. */
export function checkInputs(value: unknown): FrozenInputs | "damaged" | "newer" {
  const { data } = versioned.safeParse(value);
  if (data && data.version > INPUTS_VERSION) return "newer";
  return data && inputs.safeParse(value).success ? value as FrozenInputs : "damaged";
}
