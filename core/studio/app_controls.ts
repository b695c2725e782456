import type { AppSettings } from "./app_settings.ts";

export interface McpStatus {
  enabled: boolean;
  url?: string;
  /** Why the listener could not start. */
  error?: string;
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
  /** The calls that fill an empty Project with the sample film, for rehearsal. */
  readonly sampleCalls: readonly { tool: string; arguments: object }[];
  changeSettings(changes: Partial<AppSettings>): Promise<void>;
  access(): { token: string; setups: ClientSetup[] };
  /** The old token and its open streams stop at once. */
  regenerateToken(): Promise<void>;
}
