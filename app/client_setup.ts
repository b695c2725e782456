import type { ClientSetup } from "../core/studio/app_controls.ts";

export const CLIENTS = ["claude", "cursor", "vscode", "codex"] as const;

/** Ready-to-paste set-up for each MCP client. */
export function clientSetups(url: string, token: string): ClientSetup[] {
  const headers = { Authorization: `Bearer ${token}` };
  const json = (value: object): string => JSON.stringify(value, null, 2);
  return [
    {
      client: "claude",
      title: "Claude Code",
      where: "Run in a terminal",
      text: `claude mcp add --transport http second-unit ${url} --header "Authorization: ${headers.Authorization}"`,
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
        "tool_timeout_sec = 660",
      ].join("\n"),
    },
  ];
}
