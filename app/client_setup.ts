import type { ClientSetup } from "../core/studio/app_controls.ts";
import { ownCommand } from "./install/own_command.ts";

export const CLIENTS = ["claude", "claude-desktop", "cursor", "vscode", "codex", "gemini"] as const;

/** A wait for Jobs lasts up to ten minutes. */
const CALL_SECONDS = 660;

/** Ready-to-paste set-up for each MCP client. */
export function clientSetups(url: string, token: string, configFolder: string): ClientSetup[] {
  const headers = { Authorization: `Bearer ${token}` };
  const json = (value: object): string => JSON.stringify(value, null, 2);
  const header = `--header "Authorization: ${headers.Authorization}"`;
  const [command, ...args] = [...ownCommand(), "stdio", "--config-dir", configFolder];
  return [
    {
      client: "claude",
      title: "Claude Code",
      where: "Run in a terminal",
      // Without a scope the server is known only in the folder where this is run.
      text: `claude mcp add --scope user --transport http second-unit ${url} ${header}`,
    },
    {
      client: "claude-desktop",
      title: "Claude Desktop",
      // That file only starts programs, and the app's connectors are reached from the cloud, which has no way in here.
      where: "Add to claude_desktop_config.json (Settings, Developer, Edit Config), then restart it",
      text: json({ mcpServers: { "second-unit": { command, args } } }),
    },
    {
      client: "cursor",
      title: "Cursor",
      where: "Add to ~/.cursor/mcp.json",
      text: json({ mcpServers: { "second-unit": { url, headers } } }),
    },
    {
      client: "vscode",
      title: "VS Code",
      where: "Add to mcp.json (command: MCP: Open User Configuration)",
      text: json({ servers: { "second-unit": { type: "http", url, headers } } }),
    },
    {
      client: "codex",
      title: "Codex",
      where: "Add to ~/.codex/config.toml",
      text: [
        "[mcp_servers.second-unit]",
        `url = "${url}"`,
        `http_headers = { Authorization = "${headers.Authorization}" }`,
        `tool_timeout_sec = ${CALL_SECONDS}`,
      ].join("\n"),
    },
    {
      client: "gemini",
      title: "Gemini CLI",
      where: "Run in a terminal",
      text: `gemini mcp add --scope user --transport http --timeout ${
        CALL_SECONDS * 1000
      } ${header} second-unit ${url}`,
    },
  ];
}
