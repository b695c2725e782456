import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { runCli } from "../support/studio_process.ts";

Deno.test("the commands that add the server to Claude Code and Gemini CLI add it for every folder", async () => {
  await using studio = await startStudio({ project: false });
  const printed = async (client: string) =>
    (await runCli(["connect", client, "--config-dir", studio.app.configFolder])).stdout.trim();
  const header = `--header "Authorization: Bearer ${studio.token}"`;

  expect(await printed("claude")).toBe(
    `claude mcp add --scope user --transport http second-unit ${studio.url} ${header}`,
  );
  expect(await printed("gemini")).toBe(
    `gemini mcp add --scope user --transport http --timeout 660000 ${header} second-unit ${studio.url}`,
  );
});

Deno.test("Claude Desktop's set-up works as pasted: before the studio listens, and after its token changes", async () => {
  await using studio = await startStudio();
  const { stdout } = await runCli(["connect", "claude-desktop", "--config-dir", studio.app.configFolder]);
  const { tools } = await studio.client.listTools();
  // The saved port is the one that is tried while no studio listens, so it must be nobody else's.
  await studio.filmmaker("update_app_settings", { mcp_enabled: false, mcp_port: Number(new URL(studio.url).port) });
  const desktop = new Client({ name: "claude-ai", version: "1" });
  await using stack = new AsyncDisposableStack();
  stack.defer(() => desktop.close());
  const env = { ...Deno.env.toObject(), PATH: "" };
  await desktop.connect(new StdioClientTransport({ ...JSON.parse(stdout).mcpServers["second-unit"], env, cwd: "/" }));
  const call = (name: string, args = {}): Promise<Json> => desktop.callTool({ name, arguments: args });

  expect(stdout).not.toContain(studio.token);
  expect((await desktop.listTools()).tools).toEqual(tools);
  expect((await call("get_project")).structuredContent.error.kind).toBe("offline");

  await studio.filmmaker("update_app_settings", { mcp_enabled: true });
  await studio.filmmaker("regenerate_token");
  expect((await call("update_project", { title: "By way of stdio" })).structuredContent.title).toBe("By way of stdio");
  expect((await call("get_shot", { shot: "1A.1" })).structuredContent.error.kind).toBe("not_found");
  await expect(call("purge")).rejects.toMatchObject({ code: -32602 });
  const { contents: [status] }: Json = await desktop.readResource({ uri: "second-unit://status" });
  expect(JSON.parse(status.text).project.title).toBe("By way of stdio");
  expect(studio.app.mcp.clients).toContain("claude-ai");
});
