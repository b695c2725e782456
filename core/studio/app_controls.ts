import type { LocalModels } from "../../media/local/local_models.ts";
import type { Notice } from "../../notices/notice.ts";
import type { Renderer } from "../render/renderer.ts";
import type { AppSettings } from "./app_settings.ts";

export interface McpStatus {
  enabled: boolean;
  url?: string;
  /** Why the listener could not start. */
  error?: Notice;
  /** The names of the clients that are connected. */
  clients: string[];
}

/** How one MCP client is pointed at this studio. */
export interface ClientSetup {
  client: string;
  title: string;
  /** What to do with `text`. */
  where: string;
  text: string;
}

/** What the filmmaker can see and change of the application around the Studio. */
export interface AppControls {
  readonly settings: AppSettings;
  readonly mcp: McpStatus;
  readonly models: LocalModels;
  /** Why the last Project was not reopened, until another is. */
  readonly unopened?: Notice;
  /** The calls that fill an empty Project with the sample film, for rehearsal. */
  readonly sampleCalls: readonly { tool: string; arguments: object }[];
  /** @param secrets With a change of `hosts`: tokens and passwords to save by address, or undefined to forget one. */
  changeSettings(changes: Partial<AppSettings>, secrets?: Record<string, string | undefined>): Promise<void>;
  /** The addresses that have a saved token or password. No command can read one back. */
  hostsWithSecret(): string[];
  /** The hosts of the settings, whether or not rehearsal stands in for them. */
  savedHosts(): readonly Renderer[];
  access(): { token: string; setups: ClientSetup[] };
  /** Hands a folder or a file to the program that this machine opens it with. */
  openOnDesktop(path: string): Promise<void>;
  /** The old token and its open streams stop at once. */
  regenerateToken(): Promise<void>;
}
