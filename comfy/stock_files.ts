import type { ModelFile } from "../core/film/coverage/video_model.ts";
import { IMAGE_FILES } from "./graphs/image_files.ts";
import { VIDEO_MODELS } from "./models/mod.ts";

const FOLDERS: Readonly<Record<ModelFile["kind"], string>> = {
  models: "diffusion_models",
  text_encoders: "text_encoders",
  vaes: "vae",
  audio_encoders: "audio_encoders",
  upsamplers: "latent_upscale_models",
};

/** Every file that a built-in profile loads, with its folder under ComfyUI's `models/`. */
export const VIDEO_FILES: ReadonlyMap<string, string> = new Map(VIDEO_MODELS.flatMap(({ files, profiles }) => [
  ...Object.values(files).map(({ stock, kind }) => [stock, FOLDERS[kind]] as const),
  ...profiles.flatMap(({ draft, final }) => [draft, final])
    .flatMap((pass) => [...pass.loras, ...pass.without_references?.loras ?? []])
    .map(({ file }) => [file, "loras"] as const),
]));

const IMAGE_NAMES = new Set<string>(Object.values(IMAGE_FILES).flatMap((files) => Object.values(files)));

/** Whether the studio chose the file, and not the user. */
export function isStockFile(name: string): boolean {
  return VIDEO_FILES.has(name) || IMAGE_NAMES.has(name);
}
