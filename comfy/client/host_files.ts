import { fileSize, isFile } from "../file_response.ts";
import type { ComfyHttp } from "./comfy_http.ts";

/** ComfyUI's 404 has no body, and neither have those of some proxies, so it is heard this often before it is believed. */
const DENIALS = 3;

export interface HostFile {
  readonly filename: string;
  readonly subfolder: string;
  readonly type: string;
}

/** The files on one ComfyUI, as `/view` shows them. */
export class HostFiles {
  constructor(private readonly http: ComfyHttp) {}

  /** Some of a file, left unread for the caller. */
  view(file: HostFile, range: string, signal: AbortSignal): Promise<Response> {
    // With any other encoding the length would not be the file's, and nothing could be verified or resumed.
    const headers = { "accept-encoding": "identity", range };
    return this.http.open(`/view?${new URLSearchParams({ ...file })}`, { headers, signal });
  }

  /** The size of a file, if the host has it and says. */
  async sizeOf(file: HostFile, signal: AbortSignal): Promise<number | undefined> {
    const answer = await this.#peek(file, signal);
    if (isFile(answer)) return fileSize(answer);
    if (answer.status !== 404 && answer.status !== 416) throw this.http.unexpected(answer.status);
  }

  /** The first of `files` that the host has. It is undefined only on the host's own word that it has none. */
  async firstHeld(files: readonly HostFile[], signal: AbortSignal): Promise<HostFile | undefined> {
    for (let denials = 0; denials < DENIALS; denials++) {
      const answers = await Promise.all(files.map((file) => this.#peek(file, signal)));
      const held = files.find((_, index) => isFile(answers[index]));
      if (held) return held;
      const odd = answers.find((answer) => !isDenial(answer));
      if (odd) throw this.http.unexpected(odd.status);
      // ComfyUI answers 400 when no file is named. A proxy that has lost its host answers 404 to that too.
      const { status } = await this.#peek({ ...files[0], filename: "" }, signal);
      if (status !== 400) throw this.http.unexpected(status);
    }
  }

  #peek(file: HostFile, signal: AbortSignal): Promise<Response> {
    return this.http.bounded(signal, async (signal) => {
      const answer = await this.view(file, "bytes=0-0", signal);
      await answer.body?.cancel().catch(() => {});
      return answer;
    });
  }
}

/** An absent or empty file, as ComfyUI tells of one. A 404 that comes with a page is somebody else's. */
function isDenial({ status, headers }: Response): boolean {
  return status === 416 || (status === 404 && !/html|json/.test(headers.get("content-type") ?? "") &&
    Number(headers.get("content-length")) === 0);
}
