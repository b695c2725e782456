import pLimit from "p-limit";
import type { Notice } from "../../notices/notice.ts";
import { MediaError } from "../media_error.ts";
import { type PackName, PACKS, partsOf } from "./catalogue.ts";
import type { TaskInput, TaskName, TaskOutput } from "./child/tasks.ts";
import type { InstallProgress } from "./install.ts";
import { ModelFolder } from "./model_folder.ts";
import { localModelNotices } from "./model_notices.ts";
import type { ModelProcess } from "./model_process.ts";

/** The models as those who use them see them. */
export interface Models {
  has(pack: PackName): boolean;
  /** Tasks take turns. Throws a `MediaError` if one fails, or if the process does. */
  run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    options?: { signal?: AbortSignal },
  ): Promise<TaskOutput<Name>>;
}

export interface LocalModelsOptions {
  /** Asked each time, since it is a setting. */
  readonly folder: () => string;
  /** The words that start `serveModels` on a folder. */
  readonly command: (folder: string) => readonly string[];
  /** The installation has moved on. */
  readonly onChange?: () => void;
  readonly idleMs?: number;
}

/** Loading the models takes seconds and keeping them takes a gigabyte, while renders come minutes apart. */
const IDLE_MS = 20_000;
/** Far more than the longest task needs. A model that hangs must not hold up the night. */
const STUCK_MS = 30 * 60_000;
const NEWS_MS = 250;

export class LocalModels implements Models {
  /** While an installation that `startInstalling` began is under way. */
  installing?: InstallProgress;
  /** Why the last one failed. */
  installFailure?: Notice;
  readonly #options: LocalModelsOptions;
  readonly #inTurn = pLimit(1);
  #running?: { readonly process: ModelProcess; readonly folder: string };
  #idle?: ReturnType<typeof setTimeout>;
  #installation?: { readonly stopping: AbortController; readonly ended: Promise<void> };

  constructor(options: LocalModelsOptions) {
    this.#options = options;
  }

  get folder(): ModelFolder {
    return new ModelFolder(this.#options.folder());
  }

  get isRunning(): boolean {
    return this.#running?.process.isAlive ?? false;
  }

  has(pack: PackName): boolean {
    return this.folder.has(pack);
  }

  /** Refuses, saying how to get them, unless a pack's models are installed. */
  require(pack: PackName): void {
    if (!this.has(pack)) throw new MediaError("missing_tool", localModelNotices.models_missing(PACKS[pack]));
  }

  run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<TaskOutput<Name>> {
    return this.#inTurn(async () => {
      signal?.throwIfAborted();
      clearTimeout(this.#idle);
      const process = await this.#process();
      const stuck = setTimeout(() => process.stop(), STUCK_MS);
      try {
        signal?.throwIfAborted();
        return await process.ask({ task, input }, signal) as TaskOutput<Name>;
      } finally {
        clearTimeout(stuck);
        if (process.isAlive) this.#idle = setTimeout(() => process.stop(), this.#options.idleMs ?? IDLE_MS);
      }
    });
  }

  startInstalling(packs: readonly PackName[]): void {
    if (this.#installation) return;
    const stopping = new AbortController();
    this.#installation = { stopping, ended: this.#install(packs, stopping.signal) };
  }

  async stopInstalling(): Promise<void> {
    this.#installation?.stopping.abort();
    await this.#installation?.ended;
  }

  async stop(): Promise<void> {
    clearTimeout(this.#idle);
    await Promise.all([this.#running?.process.stop(), this.stopInstalling()]);
  }

  async #process(): Promise<ModelProcess> {
    const folder = this.#options.folder();
    if (this.isRunning && this.#running!.folder === folder) return this.#running!.process;
    await this.#running?.process.stop();
    const { ModelProcess } = await import("./model_process.ts");
    this.#running = { process: new ModelProcess(this.#options.command(folder)), folder };
    return this.#running.process;
  }

  async #install(packs: readonly PackName[], signal: AbortSignal): Promise<void> {
    const parts = partsOf(packs);
    this.installFailure = undefined;
    this.installing = { part: parts[0].name, bytes: 0, total: 1 };
    this.#options.onChange?.();
    const news = setInterval(() => this.#options.onChange?.(), NEWS_MS);
    try {
      const { installParts } = await import("./install.ts");
      await installParts(this.folder, parts, { signal, onProgress: (progress) => this.installing = progress });
    } catch (error) {
      if (error instanceof MediaError) this.installFailure = error.notice;
    } finally {
      clearInterval(news);
      this.installing = this.#installation = undefined;
      this.#options.onChange?.();
    }
  }
}
