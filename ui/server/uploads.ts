import { join } from "node:path";
import { StudioError } from "../../core/model/studio_error.ts";
import { WINDOWS_DEVICE } from "../../core/studio/path_rules.ts";
import { makeWorkFolder, type WorkFolder } from "../../media/work_folder.ts";
import { serverNotices } from "./server_notices.ts";

const MAX_UPLOAD_GIGABYTES = 4;

/** A command takes its own copy, so a dropped file is needed only until the filmmaker has confirmed its import. */
const KEEP_MS = 60 * 60_000;

/** Files dropped on a window, kept for a while so that a command can be given their path. */
export class Uploads implements AsyncDisposable {
  readonly #folders = new Map<WorkFolder, ReturnType<typeof setTimeout>>();

  async receive(name: string, request: Request): Promise<string> {
    if (!(Number(request.headers.get("content-length")) <= MAX_UPLOAD_GIGABYTES * 1024 ** 3)) {
      throw new StudioError("invalid_input", serverNotices.upload_too_large({ gigabytes: MAX_UPLOAD_GIGABYTES }));
    }
    const folder = await makeWorkFolder();
    this.#folders.set(folder, setTimeout(() => this.#discard(folder), KEEP_MS));
    const path = join(folder.path, portableName(name));
    await Deno.writeFile(path, request.body ?? new Uint8Array(), { createNew: true });
    return path;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([...this.#folders.keys()].map((folder) => this.#discard(folder)));
  }

  async #discard(folder: WorkFolder): Promise<void> {
    clearTimeout(this.#folders.get(folder));
    this.#folders.delete(folder);
    await folder[Symbol.asyncDispose]();
  }
}

/** The end of the name, which holds its extension, as every system accepts it. 60 characters fit in 255 bytes. */
function portableName(name: string): string {
  const plain = [...name].slice(-60).join("").replace(/[\p{Cc}<>:"/\\|?*]|^\.|[. ]$/gu, "_") || "file";
  return WINDOWS_DEVICE.test(plain) ? `_${plain}` : plain;
}
