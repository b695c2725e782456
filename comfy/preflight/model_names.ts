import { isStockFile } from "../stock_files.ts";

/**
 * Words in a file's name that say how precisely its weights are stored, not which weights they are. `comfy` and `comfyui`
 * are not among them: the file without that word has Diffusers' keys, which ComfyUI skips with only a line in its log.
 */
const STORAGE_WORD = /^((mx|nv)?(fp|bf|int)\d+(mixed)?|e\dm\d(fn)?|w\da\d+|pruned|convrot|scaled|mixed|awq)$/;

const MODEL_EXTENSION = /\.(safetensors|sft|ckpt|pth?|bin|gguf|onnx)$/i;

export function isModelFile(name: string): boolean {
  return MODEL_EXTENSION.test(name);
}

/**
 * The host's name for a model file: the same path with either separator, else the same file in another folder, else,
 * for a stock file, the same weights in another quantisation. A file the user chose is never swapped for another.
 */
export function resolveModelName(wanted: string, offered: readonly string[]): string | undefined {
  if (offered.includes(wanted)) return wanted;
  const sorted = offered.toSorted();
  return sorted.find((name) => pathOf(name) === pathOf(wanted)) ??
    sorted.find((name) => fileOf(name) === fileOf(wanted)) ??
    (isStockFile(wanted) ? otherQuantisation(wanted, sorted) : undefined);
}

/** The one stored most like the stock file, which is the likeliest to fit in the same memory. */
function otherQuantisation(wanted: string, offered: readonly string[]): string | undefined {
  const wantedWords = wordsOf(wanted);
  const likeness = (name: string): number => wordsOf(name).filter((word) => wantedWords.includes(word)).length;
  return offered.filter((name) => weightsOf(name) === weightsOf(wanted)).sort((a, b) => likeness(b) - likeness(a))[0];
}

function pathOf(name: string): string {
  return name.replaceAll("\\", "/").toLowerCase();
}

function fileOf(name: string): string {
  return pathOf(name).replace(/^.*\//, "");
}

function wordsOf(name: string): string[] {
  return fileOf(name).replace(/\.safetensors$/, "").split(/[-_ ]+/);
}

function weightsOf(name: string): string {
  return wordsOf(name).filter((word) => !STORAGE_WORD.test(word)).join(" ");
}
