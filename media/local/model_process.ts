import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { readNotice, type StoredNotice } from "../../notices/stored_notice.ts";
import { MediaError, type MediaFault } from "../media_error.ts";
import { localModelNotices } from "./model_notices.ts";

/** One line of JSON each way. */
export interface Request {
  readonly task: string;
  readonly input: unknown;
}

export type Reply = { readonly output: unknown } | { readonly fault: MediaFault; readonly notice: StoredNotice };

/** The child process that runs the models, a request at a time. It ends when its input closes, so it never outlives the studio. */
export class ModelProcess {
  readonly ended: Promise<void>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #replies: AsyncIterator<string>;
  #complaint = "";
  #isAlive = true;

  constructor([program, ...args]: readonly string[]) {
    // Detached, so that Ctrl-C reaches only the studio, which then knows that the work was stopped and did not fail.
    this.#child = spawn(program, args, { detached: Deno.build.os !== "windows", windowsHide: true });
    this.#child.stdin.on("error", () => {});
    this.#child.stderr.on("data", (text) => this.#complaint = (this.#complaint + text).slice(-400));
    this.#replies = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
    this.ended = new Promise((resolve) => {
      const end = (how: string): void => {
        this.#isAlive = false;
        this.#complaint = `${how}. ${this.#complaint.trim().split("\n").at(-1)}`.trim();
        resolve();
      };
      this.#child.once("error", (error) => end(error.message));
      this.#child.once("close", (code, signal) => end(`their process ended with ${signal ?? `code ${code}`}`));
    });
  }

  get isAlive(): boolean {
    return this.#isAlive;
  }

  /** A model cannot be interrupted, so `signal` ends the process. */
  async ask(request: Request, signal?: AbortSignal): Promise<unknown> {
    const stop = (): void => void this.stop();
    signal?.addEventListener("abort", stop);
    try {
      this.#child.stdin.write(`${JSON.stringify(request)}\n`);
      const line = await Promise.race([this.#replies.next(), this.ended]);
      signal?.throwIfAborted();
      if (!line || line.done) {
        await this.ended;
        throw new MediaError("failed", localModelNotices.model_process_failed({ cause: this.#complaint }));
      }
      const reply: Reply = JSON.parse(line.value);
      if ("fault" in reply) throw new MediaError(reply.fault, readNotice(reply.notice));
      return reply.output;
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  stop(): Promise<void> {
    this.#isAlive = false;
    this.#child.kill("SIGKILL");
    return this.ended;
  }
}
