import { join } from "node:path";
import { StudioError } from "../../core/model/studio_error.ts";

const MAX_UPLOAD_BYTES = 4 * 1024 ** 3;

/** A command takes its own copy, so a dropped file is needed only until the filmmaker has confirmed its import. */
const KEEP_MS = 60 * 60_000;

/** Files dropped on a window, kept for a while so that a command can be given their path. */
export class Uploads implements AsyncDisposable {
  readonly #folders = new Map<string, ReturnType<typeof setTimeout>>();

  async receive(name: string, request: Request): Promise<string> {
    if (!(Number(request.headers.get("content-length")) <= MAX_UPLOAD_BYTES)) {
      throw new StudioError("invalid_input", "A dropped file is at most 4 GB.");
    }
    const folder = await Deno.makeTempDir({ prefix: "second-unit-drop-" });
    this.#folders.set(folder, setTimeout(() => this.#discard(folder), KEEP_MS));
    const path = join(folder, name.replace(/[\p{Cc}<>:"/\\|?*]|^\.|[. ]$/gu, "_").slice(-80) || "file");
    await Deno.writeFile(path, request.body ?? new Uint8Array(), { createNew: true });
    return path;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([...this.#folders.keys()].map((folder) => this.#discard(folder)));
  }

  async #discard(folder: string): Promise<void> {
    clearTimeout(this.#folders.get(folder));
    this.#folders.delete(folder);
    await Deno.remove(folder, { recursive: true }).catch(() => {});
  }
}
