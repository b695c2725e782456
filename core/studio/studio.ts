import { basename } from "node:path";
import type { ModelCatalogue } from "../film/profiles/model_catalogue.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Transaction } from "../model/transaction.ts";
import type { QueuePace } from "../render/queue/pace.ts";
import { RenderQueue } from "../render/queue/render_queue.ts";
import type { Renderer } from "../render/renderer.ts";
import type { Project, ProjectChange } from "../store/project.ts";
import { requireEmptyFolder, requireProjectFolder } from "../store/project_folder.ts";
import { releaseClosedDatabases } from "../store/release_handles.ts";
import type { AppControls } from "./app_controls.ts";
import { carryOverFormat1 } from "./carry_over.ts";
import type { Roots } from "./roots.ts";
import { Windows } from "./windows.ts";

export interface StudioOptions {
  app: AppControls;
  catalogue: ModelCatalogue;
  hosts: readonly Renderer[];
  roots: Roots;
  log: (message: string) => void;
  pace?: Partial<QueuePace>;
  /** For upkeep from the command line: Projects open with their Render queues left as they are. */
  queueStopped?: boolean;
}

export type StudioEvent =
  /** Another Project is open, or none. */
  | { readonly type: "project" }
  /** A question to the filmmaker was put or settled. */
  | { readonly type: "question" }
  | ({ readonly type: "change" } & ProjectChange)
  /** Progress or a host's health moved; neither is stored. */
  | { readonly type: "queue" };

/** The open Project with its Render queue. */
export interface Production {
  readonly project: Project;
  readonly queue: RenderQueue;
}

/** One running studio: its hosts, its roots, and the one Project it has open. */
export class Studio {
  readonly app: AppControls;
  readonly catalogue: ModelCatalogue;
  readonly log: (message: string) => void;
  roots: Roots;
  readonly windows: Windows = new Windows(() => this.#announce({ type: "question" }));
  #hosts: readonly Renderer[];
  #production?: Production;
  #turn: Promise<unknown> = Promise.resolve();
  readonly #pace?: Partial<QueuePace>;
  readonly #queueStopped?: boolean;
  readonly #listeners = new Set<(event: StudioEvent) => void>();

  constructor(options: StudioOptions) {
    this.app = options.app;
    this.catalogue = options.catalogue;
    this.log = options.log;
    this.roots = options.roots;
    this.#hosts = options.hosts;
    this.#pace = options.pace;
    this.#queueStopped = options.queueStopped;
  }

  get production(): Production | undefined {
    return this.#production;
  }

  get hosts(): readonly Renderer[] {
    return this.#hosts;
  }

  set hosts(hosts: readonly Renderer[]) {
    this.#hosts = hosts;
    this.#production?.queue.hostsChanged();
    this.#announce({ type: "queue" });
  }

  /** Whether work now goes to a GPU, which makes rehearsal media stale and unfit as an input. */
  get hasRealHost(): boolean {
    return this.#hosts.some((host) => !host.rehearsal);
  }

  requireProduction(): Production {
    if (this.#production) return this.#production;
    throw new StudioError("no_project", "No Project is open. Start one with create_project, or call open_project.");
  }

  /** Whether the Project was made. With `ask`, the filmmaker may decline to leave a render. */
  async create(folder: string, furnish: (tx: Transaction) => void, ask?: AbortSignal): Promise<boolean> {
    requireEmptyFolder(folder);
    return await this.#mayLeave(folder, ask) &&
      await this.#switchTo(async () => (await loadStore()).Project.create(folder, furnish));
  }

  /** Whether the Project is now open. With `ask`, the filmmaker may decline to leave a render. */
  async open(folder: string, ask?: AbortSignal): Promise<boolean> {
    const current = (): Project | undefined =>
      this.#production?.project.folder === folder ? this.#production.project : undefined;
    if (current()) return true;
    requireProjectFolder(folder);
    return await this.#mayLeave(folder, ask) &&
      await this.#switchTo(async () => current() ?? (await loadStore()).Project.open(folder));
  }

  async close(): Promise<void> {
    await this.#switchTo(() => undefined);
  }

  subscribe(listener: (event: StudioEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async #mayLeave(folder: string, ask?: AbortSignal): Promise<boolean> {
    if (!ask || !this.#production?.queue.isBusy) return true;
    const question = `An agent wants to open "${basename(folder)}" while a render is running. The render carries on ` +
      `and is picked up when this Project is next opened, but its queue stops until then.`;
    return await this.windows.ask(question, ask) ?? true;
  }

  /** The next Project opens before the last one closes, so a failure leaves the studio as it was. */
  #switchTo(next: () => Promise<Project> | undefined): Promise<true> {
    const switched = this.#turn.then(async (): Promise<true> => {
      const [project, last] = [await next(), this.#production];
      if (project === last?.project) return true;
      await last?.queue.stop();
      last?.project.close();
      this.#production = project && this.#start(project);
      this.#announce({ type: "project" });
      if (project && last) await releaseClosedDatabases();
      return true;
    });
    this.#turn = switched.catch(() => {});
    return switched;
  }

  #start(project: Project): Production {
    carryOverFormat1(project, this.catalogue);
    const queue = new RenderQueue({
      project,
      log: this.log,
      hosts: () => this.#hosts,
      pace: this.#pace,
      stopped: this.#queueStopped,
    });
    project.subscribe((change) => this.#announce({ type: "change", ...change }));
    queue.subscribe(() => this.#announce({ type: "queue" }));
    return { project, queue };
  }

  #announce(event: StudioEvent): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}

/** libSQL is a tenth of an idle studio's memory, so it waits for the first Project. */
function loadStore(): Promise<typeof import("../store/project.ts")> {
  return import("../store/project.ts");
}
