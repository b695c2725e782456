import { Buffer } from "node:buffer";
import { extname } from "node:path";
import { RenderError } from "../core/render/renderer.ts";
import { preflightNotices } from "./preflight/preflight_notices.ts";

export interface InputFile {
  /** Made from its content, so that a host needs each input only once, whichever Project or Shot it came from. */
  readonly name: string;
  readonly content: Blob;
}

export async function readInput(path: string): Promise<InputFile> {
  const bytes = await Deno.readFile(path).catch((error: unknown) => {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new RenderError("missing_input", preflightNotices.input_file_missing({ path }));
  });
  const hash = Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex");
  return { name: hash.slice(0, 32) + extname(path).toLowerCase(), content: new Blob([bytes]) };
}

/** Time for an upload on a line as slow as 50 kB/s. */
export function uploadTimeoutMs({ content }: InputFile): number {
  return 60_000 + Math.ceil(content.size / 50);
}
