import { z } from "zod";
import { RenderError } from "../../core/render/renderer.ts";
import { HOST_FOLDER } from "../graphs/graph.ts";
import { hostNotices } from "../host_notices.ts";
import { type InputFile, readInput, uploadTimeoutMs } from "../input_file.ts";
import type { ComfyHttp } from "./comfy_http.ts";
import type { HostFiles } from "./host_files.ts";

const UPLOADED = z.object({ name: z.string(), subfolder: z.string() });

/** The inputs on one host. It is asked what it holds, since a rented machine can come back with an empty disk. */
export class Uploads {
  readonly #underWay = new Map<string, Promise<string>>();

  constructor(private readonly http: ComfyHttp, private readonly files: HostFiles) {}

  /** The name by which a graph loads this file, once the host has all of it. */
  async ensure(path: string, signal: AbortSignal): Promise<string> {
    const file = await readInput(path);
    // Another Job's upload may have been cancelled with that Job, so only its success is shared.
    const shared = await this.#underWay.get(file.name)?.catch(() => undefined);
    if (shared) return shared;
    const upload = this.#underWay.get(file.name) ??
      this.#upload(file, signal).finally(() => this.#underWay.delete(file.name));
    this.#underWay.set(file.name, upload);
    return await upload;
  }

  async #upload(file: InputFile, signal: AbortSignal): Promise<string> {
    const held = await this.files.sizeOf({ filename: file.name, subfolder: HOST_FOLDER, type: "input" }, signal);
    if (held === file.content.size) return `${HOST_FOLDER}/${file.name}`;

    const body = new FormData();
    body.set("image", file.content, file.name);
    body.set("subfolder", HOST_FOLDER);
    body.set("type", "input");
    body.set("overwrite", "true");
    const reply = await this.http.send("/upload/image", signal, { body, timeoutMs: uploadTimeoutMs(file) });
    if (reply.status === 413) {
      const megabytes = Math.ceil(file.content.size / 2 ** 20);
      throw new RenderError("rejected", hostNotices.upload_too_large({ host: this.http.name, megabytes }));
    }
    // ComfyUI gives a bare 500 when its disk is full, and so does a proxy for a hiccup. Trying again costs no render.
    if (reply.status === 500) {
      throw new RenderError("offline", hostNotices.upload_not_stored(this.http.name));
    }
    const { name, subfolder } = this.http.read(reply, UPLOADED);
    return `${subfolder}/${name}`;
  }
}
