import { basename } from "node:path";
import type { ModelCatalogue } from "../film/profiles/model_catalogue.ts";
import type { Shortfall } from "../model/shortfall.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Transaction } from "../model/transaction.ts";
import type { QueuePace } from "../render/queue/pace.ts";
import { RenderQueue } from "../render/queue/render_queue.ts";
import type { Renderer } from "../render/renderer.ts";
import type { Backup } from "../store/backups.ts";
import type { Project, ProjectChange } from "../store/project.ts";
import { requireEmptyFolder, requireProjectFolder } from "../store/project_folder.ts";
import { releaseClosedDatabases } from "../store/release_handles.ts";
import { storeNotices } from "../store/store_notices.ts";
import type { AppControls } from "./app_controls.ts";
import { carryOverFormat1 } from "./carry_over.ts";
import { loadStore } from "./load_store.ts";
import { catchUp, projectTroubles } from "./recovery.ts";
import type { Roots } from "./roots.ts";
import { studioNotices } from "./studio_notices.ts";
import { warmUp } from "./warm_up.ts";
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
  /** The open Project's folder has gone or come back, or its safekeeping has other news. */
  | { readonly type: "safekeeping" }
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
    throw new StudioError("no_project", studioNotices.no_project());
  }

  /** Whether the Project was made. With `ask`, the filmmaker may decline to leave a render. */
  async create(folder: string, furnish: (tx: Transaction) => void, ask?: AbortSignal): Promise<boolean> {
    requireEmptyFolder(folder);
    if (!await this.#mayLeave(folder, ask)) return false;
    const { Project } = await loadStore();
    await this.#inTurn(() => this.#switchTo(Project.create(folder, furnish)));
    return true;
  }

  /** Whether the Project is now open. With `ask`, the filmmaker may decline to leave a render. */
  async open(folder: string, ask?: AbortSignal): Promise<boolean> {
    const isOpen = (): boolean => this.#production?.project.folder === folder && !this.#isAbsent;
    if (isOpen()) return true;
    requireProjectFolder(folder);
    if (!await this.#mayLeave(folder, ask)) return false;
    const { Project } = await loadStore();
    await this.#inTurn(async () => {
      if (isOpen()) return;
      // It may be this very Project under its new name, and then its own lock is in the way.
      if (this.#isAbsent) await this.#switchTo(undefined);
      await this.#switchTo(Project.open(folder), "older");
    });
    return true;
  }

  /** Puts a backup in the place of a Project's database, and opens that Project. */
  async restore(folder: string, backup: Backup): Promise<{ project: Project; replaced?: Backup }> {
    const { Project, replaceDatabase } = await loadStore();
    return await this.#inTurn(async () => {
      if (this.#production?.project.folder === folder || this.#isAbsent) {
        this.#production!.project.safekeeping.spare(backup);
        await this.#switchTo(undefined);
      }
      const replaced = await replaceDatabase(folder, backup);
      const project = Project.open(folder);
      await this.#switchTo(project, "restored");
      return { project, replaced };
    });
  }

  async close(): Promise<void> {
    await this.#inTurn(() => this.#switchTo(undefined));
  }

  subscribe(listener: (event: StudioEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async #mayLeave(folder: string, ask?: AbortSignal): Promise<boolean> {
    if (!ask || !this.#production?.queue.isBusy || this.#isAbsent) return true;
    const question = `An agent wants to open "${basename(folder)}" while a render is running. The render carries on ` +
      `and is picked up when this Project is next opened, but its queue stops until then.`;
    return await this.windows.ask(question, ask) ?? true;
  }

  get #isAbsent(): boolean {
    return this.#production?.project.safekeeping.absence !== undefined;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** The next Project is open before the last one closes, so a failure leaves the studio as it was. */
  async #switchTo(project: Project | undefined, shortfallCause?: Shortfall["cause"]): Promise<void> {
    const last = this.#production;
    if (!project && !last) return;
    using onFailure = new DisposableStack();
    onFailure.defer(() => project?.close());
    const found = project && shortfallCause && catchUp(project, shortfallCause);
    if (project) carryOverFormat1(project, this.catalogue);
    onFailure.move();

    await last?.queue.stop();
    last?.project.close();
    this.#production = project && this.#start(project);
    if (found?.unrecorded.length && project?.film.jobs.by("state", "queued").length) {
      this.#production?.queue.pause(storeNotices.paused_for_older_database());
    }
    this.#announce({ type: "project" });
    if (project) this.#logTroubles(project);
    if (project && last) await releaseClosedDatabases();
  }

  #logTroubles(project: Project): void {
    for (const { message } of projectTroubles(project) ?? []) this.log(message);
  }

  #start(project: Project): Production {
    const queue = new RenderQueue({
      project,
      models: this.app.models,
      log: this.log,
      hosts: () => this.#hosts,
      pace: this.#pace,
      stopped: this.#queueStopped,
    });
    project.subscribe((change) => {
      if (change.changes.length > 0) return this.#announce({ type: "change", ...change });
      this.#logTroubles(project);
      this.#announce({ type: "safekeeping" });
    });
    queue.subscribe(() => this.#announce({ type: "queue" }));
    if (!this.#queueStopped) warmUp(project);
    return { project, queue };
  }

  #announce(event: StudioEvent): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
