import { type Client, ProtocolError } from "@modelcontextprotocol/client";
import { type CallToolResult, ProtocolError as ServerError } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { once } from "node:events";
import process from "node:process";
import { COMMANDS } from "../../core/commands/all_commands.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import { serverFactory, type StudioDoor } from "../../mcp/server.ts";
import { toolError } from "../../mcp/tool_result.ts";
import { configFolder } from "../config_folder.ts";
import { mcpUrl } from "../mcp_address.ts";
import { connectToStudio, NO_TIMEOUT } from "../studio_client.ts";
import { readToken } from "../token.ts";
import { VERSION } from "../version.ts";
import { cliNotices } from "./cli_notices.ts";
import type { Flags } from "./flags.ts";

/**
 * MCP on standard input and output, for a client that can only start programs. It lists the tools by itself and finds the
 * studio afresh for each call, so the client may start first, and outlives a restart or a new token.
 */
export async function stdio(flags: Flags): Promise<void> {
  const folder = configFolder(flags.configDir);
  let clientName = (): string | undefined => undefined;

  async function withStudio<Result>(use: (client: Client) => Promise<Result>): Promise<Result> {
    const client = await connectToStudio(mcpUrl(folder, flags.port), readToken(folder), clientName() ?? "stdio");
    return await use(client).finally(() => client.close());
  }

  const door: StudioDoor = {
    commands: COMMANDS.filter((command) => !command.filmmakerOnly),
    read: ({ listing: { uri } }) =>
      withStudio(async (client) => ((await client.readResource({ uri })).contents[0] as { text: string }).text),
    call: (name, args, { signal, onProgress }) =>
      withStudio((client) =>
        client.callTool({ name, arguments: args }, {
          signal,
          timeout: NO_TIMEOUT,
          onprogress: onProgress && (({ progress, total = progress, message }) => onProgress(progress, total, message)),
        }) as Promise<CallToolResult>
      ).catch(failedCall),
  };
  const createServer = serverFactory(door, VERSION);
  const served = serveStdio(() => {
    const server = createServer();
    clientName = () => server.getClientVersion()?.name;
    return server;
  });
  await once(process.stdin, "end");
  await served.close();
}

function failedCall(error: Error): CallToolResult {
  if (error instanceof ProtocolError) throw new ServerError(error.code, error.message);
  if (error instanceof StudioError) return toolError(error);
  return toolError(new StudioError("offline", cliNotices.call_not_answered({ cause: error.message })));
}
