import { comfyCatalogue } from "../comfy/catalogue.ts";
import { COMMANDS } from "../core/commands/all_commands.ts";
import { toStudioError } from "../core/commands/command_error.ts";
import { Dispatcher } from "../core/commands/dispatcher.ts";
import { settingsOf } from "../core/model/film.ts";
import type { QueuePace } from "../core/render/queue/pace.ts";
import type { Renderer } from "../core/render/renderer.ts";
import { realPath, Roots } from "../core/studio/roots.ts";
import { Studio, type StudioEvent } from "../core/studio/studio.ts";
import type { AppControls, ClientSetup, McpStatus } from "../core/studio/app_controls.ts";
import type { AppSettings } from "../core/studio/app_settings.ts";
import { LocalModels } from "../media/local/local_models.ts";
import type { Notice } from "../notices/notice.ts";
import { clientSetups } from "./client_setup.ts";
import { modelsFolder } from "./config_folder.ts";
import { readHostSecrets, saveHostSecrets } from "./host_secrets.ts";
import { connectHosts, type Hosts, startHosts } from "./hosts.ts";
import { type McpListener, startMcpListener } from "./mcp_listener.ts";
import { ownCommand } from "./install/own_command.ts";
import { REHEARSAL_CANVAS, SAMPLE_CALLS } from "./sample/sample.ts";
import { readSettings, saveSettings } from "./settings_file.ts";
import { readToken, regenerateToken } from "./token.ts";

const MAX_RECENT_PROJECTS = 12;

export interface AppOptions {
  configFolder: string;
  /** From flags. They hold for this run, or until the filmmaker changes that setting, and are never stored. */
  overrides?: Partial<AppSettings>;
  log: (message: string) => void;
  /** Hosts that are already connected, in place of those in the settings. */
  renderers?: readonly Renderer[];
  pace?: Partial<QueuePace>;
  /** Projects open with their queues stopped, and do not become the one that is reopened. */
  upkeep?: boolean;
}

/** The parts put together: a Studio, its dispatcher, its hosts and the MCP listener, all following the App settings. */
export class App implements AppControls, AsyncDisposable {
  readonly configFolder: string;
  readonly studio: Studio;
  readonly dispatcher: Dispatcher;
  readonly models: LocalModels = new LocalModels({
    folder: () => modelsFolder(this.configFolder, this.#settings.models_dir),
    command: (folder) => [...ownCommand(), "models", "work", "--models-dir", folder],
    onChange: () => this.#announce(),
  });
  readonly sampleCalls = [REHEARSAL_CANVAS, ...SAMPLE_CALLS];
  unopened?: Notice;
  #settings: AppSettings;
  #hosts?: Hosts;
  #mcp?: McpListener;
  #mcpError?: Notice;
  #turn: Promise<void> = Promise.resolve();
  readonly #listeners = new Set<() => void>();

  static async start(options: AppOptions): Promise<App> {
    const app = new App(options);
    if (!options.renderers) await app.#restartHosts();
    await app.#restartMcp();
    return app;
  }

  private constructor({ configFolder, overrides, log, renderers = [], pace, upkeep }: AppOptions) {
    this.configFolder = configFolder;
    this.#settings = { ...readSettings(configFolder), ...overrides };
    this.studio = new Studio({
      app: this,
      catalogue: comfyCatalogue,
      hosts: renderers,
      roots: this.#roots(),
      log,
      pace,
      queueStopped: upkeep,
    });
    this.dispatcher = new Dispatcher(this.studio, COMMANDS);
    if (!upkeep) this.studio.subscribe((event) => this.#rememberProject(event));
  }

  get settings(): AppSettings {
    return this.#settings;
  }

  get mcp(): McpStatus {
    const enabled = this.#settings.mcp_enabled;
    return { enabled, url: this.#mcp?.url, error: this.#mcpError, clients: this.#mcp?.clients() ?? [] };
  }

  /** Opens the Project that was open last, so that its queue resumes. Failing that, the studio starts with none. */
  async reopenLastProject(): Promise<void> {
    const last = this.#settings.recent_projects[0]?.path;
    if (!last) return;
    await this.studio.open(realPath(last)).catch((error) => {
      this.unopened = toStudioError(error, this.studio.log).notice;
      this.studio.log(`The last Project was not reopened: ${this.unopened.message}`);
    });
  }

  /** Stores changed settings, and restarts only what they touch. */
  async changeSettings(changes: Partial<AppSettings>, secrets: Record<string, string | undefined> = {}): Promise<void> {
    if (changes.hosts) {
      const removed = this.#settings.hosts.filter(({ url }) => !changes.hosts!.some((host) => host.url === url));
      const forgotten = Object.fromEntries(removed.map(({ url }) => [url, undefined]));
      saveHostSecrets(this.configFolder, { ...forgotten, ...secrets });
    }
    saveSettings(this.configFolder, changes);
    this.#settings = { ...this.#settings, ...changes };
    this.studio.roots = this.#roots();
    if ("hosts" in changes || "rehearsal" in changes) await this.#inTurn(() => this.#restartHosts());
    if ("mcp_enabled" in changes || "mcp_port" in changes) await this.#inTurn(() => this.#restartMcp());
    this.#announce();
  }

  savedHosts(): readonly Renderer[] {
    return connectHosts(this.#settings.hosts, this.configFolder);
  }

  hostsWithSecret(): string[] {
    return Object.keys(readHostSecrets(this.configFolder));
  }

  access(): { token: string; setups: ClientSetup[] } {
    const token = readToken(this.configFolder);
    return {
      token,
      setups: clientSetups(
        this.#mcp?.url ?? `http://127.0.0.1:${this.#settings.mcp_port}/mcp`,
        token,
        this.configFolder,
      ),
    };
  }

  async regenerateToken(): Promise<void> {
    regenerateToken(this.configFolder);
    await this.#mcp?.dropClients();
    this.#announce();
  }

  async openOnDesktop(path: string): Promise<void> {
    const { default: open } = await import("open");
    (await open(path)).on("error", (error) => this.studio.log(`${path} could not be opened: ${error.message}`));
  }

  /** Listeners hear of a change to the settings, the MCP listener or its clients. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  stop(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#mcp?.stop();
      await this.studio.close();
      await this.models.stop();
      await this.dispatcher.settled();
      await this.#hosts?.stop();
      this.#mcp = this.#hosts = undefined;
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  #roots(): Roots {
    const { read_roots, write_roots, closed_roots } = this.#settings;
    return new Roots({ read: read_roots, write: write_roots, closed: closed_roots, configFolder: this.configFolder });
  }

  async #restartHosts(): Promise<void> {
    const last = this.#hosts;
    this.#hosts = await startHosts(this.#settings, this.configFolder);
    this.studio.hosts = this.#hosts.renderers;
    await last?.stop();
  }

  async #restartMcp(): Promise<void> {
    await this.#mcp?.stop();
    this.#mcp = this.#mcpError = undefined;
    const { configFolder, settings: { mcp_enabled, mcp_port: port } } = this;
    try {
      const onClientsChange = (): void => this.#announce();
      if (mcp_enabled) this.#mcp = startMcpListener(this.dispatcher, { port, configFolder, onClientsChange });
    } catch (error) {
      this.#mcpError = toStudioError(error, this.studio.log).notice;
    }
    this.#announce();
  }

  #rememberProject(event: StudioEvent): void {
    const project = this.studio.production?.project;
    const retitled = event.type === "change" && event.changes.some((change) => change.table === "settings");
    if (!project || !(event.type === "project" || retitled)) return;
    this.unopened = undefined;
    const others = this.#settings.recent_projects.filter(({ path }) => path !== project.folder);
    const recent_projects = [{ path: project.folder, title: settingsOf(project.film).title }, ...others]
      .slice(0, MAX_RECENT_PROJECTS);
    this.changeSettings({ recent_projects }).catch((error) => {
      this.studio.log(`The recent Projects were not saved: ${toStudioError(error, this.studio.log).message}`);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }

  #announce(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
