import { FPS } from "../../media/frame_time.ts";
import type { GraphNode } from "./graph.ts";
import type { HostFiles } from "./host_files.ts";
import type { HostJob, NodeOutput } from "./host_job.ts";
import type { Material } from "./material.ts";
import { NodeFailure } from "./node_error.ts";
import { standInClip } from "./stand_in/clip.ts";
import { readyMadeClip } from "./stand_in/ready_made.ts";
import { actionsOf, speechesOf } from "./stand_in/slate.ts";
import type { Flaw } from "./stand_in/spoil.ts";
import { standInStill } from "./stand_in/still.ts";

/** For a workflow that never states its size. */
const DEFAULT_SIDE = 512;
const MAX_SIDE = 4096;

interface SaveOptions {
  readyMade?: boolean;
  nextFlaw(frames: number): Flaw | undefined;
  signal: AbortSignal;
}

/** Makes and stores what a save node was given. A node it does not know saves a clip if there are several frames. */
export async function saveOutput(
  job: HostJob,
  node: GraphNode,
  material: Material,
  files: HostFiles,
  { readyMade, nextFlaw, signal }: SaveOptions,
): Promise<NodeOutput> {
  const prefix = String(node.inputs.filename_prefix ?? "ComfyUI");
  if (node.class_type === "SaveLatent") {
    return { latents: [await files.save(prefix, "latent", new TextEncoder().encode(JSON.stringify(material)))] };
  }
  const { width = DEFAULT_SIDE, height = DEFAULT_SIDE, frames = 1, fps = FPS, prompt = "" } = material;
  if (Math.max(width, height) > MAX_SIDE) {
    throw new NodeFailure("ValueError", `Rehearsal draws at most ${MAX_SIDE} pixels a side, not ${width}x${height}.`);
  }
  const title = node._meta?.title ?? "";
  if (node.class_type === "SaveImage" || (node.class_type !== "SaveVideo" && frames === 1)) {
    const still = await standInStill(title, { ...material, width, height });
    signal.throwIfAborted();
    return { images: [await files.save(prefix, "png", still)] };
  }
  const speeches = speechesOf(node._meta?.speeches, prompt, frames / fps);
  const actions = actionsOf(node._meta?.actions);
  // A promotion has whatever flaws its draft has.
  const flaw = material.footage ? undefined : nextFlaw(frames);
  const order = {
    ...material,
    flaw,
    width,
    height,
    frames,
    fps,
    title,
    speeches,
    actions,
    tag: JSON.stringify(job.graph),
  };
  const clip = readyMade ? await readyMadeClip(order, job.prefix) : await standInClip(order, signal);
  signal.throwIfAborted();
  return { images: [await files.save(prefix, "mp4", clip)], animated: [true] };
}
