import { ProtocolError } from "@modelcontextprotocol/client";
import { StudioError } from "../../core/model/studio_error.ts";
import { configFolder } from "../config_folder.ts";
import { mcpUrl } from "../mcp_address.ts";
import { connectToStudio, NO_TIMEOUT } from "../studio_client.ts";
import { readToken } from "../token.ts";
import { cliNotices } from "./cli_notices.ts";
import type { Flags } from "./flags.ts";

/** Prints a result as JSON on stdout. A tool error also goes to stderr in words, and gives exit code 1. */
export async function call(tool: string, json: string, flags: Flags): Promise<number> {
  const args = parseJson(json === "-" ? await new Response(Deno.stdin.readable).text() : json);
  const folder = configFolder(flags.configDir);
  const client = await connectToStudio(mcpUrl(folder, flags.port), readToken(folder), "second-unit call");
  try {
    const onprogress = ({ message }: { message?: string }): void => console.error("%s", message ?? "");
    const { content, structuredContent, isError } = await client.callTool(
      { name: tool, arguments: args },
      { timeout: NO_TIMEOUT, ...(Deno.stderr.isTerminal() && { onprogress }) },
    );
    const text = content.find((block) => block.type === "text")?.text ?? "{}";
    console.log("%s", JSON.stringify(structuredContent ?? JSON.parse(text), null, 2));
    if (isError) console.error("%s", text);
    if (content.some((block) => block.type === "image")) {
      console.error("Pictures are not printed. Call view_image with save_to to get a file.");
    }
    return isError ? 1 : 0;
  } catch (error) {
    throw new StudioError(
      error instanceof ProtocolError ? "invalid_input" : "offline",
      cliNotices.call_not_answered({ cause: (error as Error).message }),
    );
  } finally {
    await client.close();
  }
}

function parseJson(json: string): Record<string, unknown> {
  try {
    const args = JSON.parse(json);
    if (typeof args === "object" && args !== null && !Array.isArray(args)) return args;
  } catch {
    // Refused below, like JSON that is not an object.
  }
  throw new StudioError("invalid_input", cliNotices.arguments_not_json());
}
