import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
  type ServerContext,
  type Tool,
} from "@modelcontextprotocol/server";
import type { Command } from "../core/commands/command.ts";
import { toStudioError } from "../core/commands/command_error.ts";
import type { Dispatcher } from "../core/commands/dispatcher.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { ProgressThrottle } from "./progress.ts";
import { type LiveResource, RESOURCES } from "./resources.ts";
import { toTool } from "./tool_list.ts";
import { toolError, toolResult } from "./tool_result.ts";

const LIST_CACHE = { ttlMs: 600_000, cacheScope: "private" } as const;

export interface CallOptions {
  readonly signal: AbortSignal;
  readonly onProgress?: (done: number, total: number, message?: string) => void;
}

/** The studio behind a server: in this process, or one that is reached over HTTP. */
export interface StudioDoor {
  readonly commands: readonly Command[];
  call(name: string, args: Record<string, unknown>, options: CallOptions): Promise<CallToolResult>;
  /** A resource's JSON. */
  read(resource: LiveResource): Promise<string>;
}

export function doorTo(dispatcher: Dispatcher): StudioDoor {
  return {
    commands: dispatcher.commandsFor("agent"),
    read: async (resource) => JSON.stringify(await resource.read(dispatcher)),
    async call(name, args, options) {
      try {
        dispatcher.find(name, "agent");
      } catch (error) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, toStudioError(error).message);
      }
      try {
        return toolResult(await dispatcher.dispatch(name, args, { caller: "agent", ...options }));
      } catch (error) {
        return toolError(toStudioError(error, (stack) => dispatcher.studio.log(`${name} failed: ${stack}`)));
      }
    },
  };
}

/** Makes the SDK server that answers one request. `cancelled` stops a call from outside the SDK. */
export function serverFactory(door: StudioDoor, version: string): (cancelled?: AbortSignal) => Server {
  let tools: Tool[] | undefined;
  return (cancelled) => {
    const server = new Server({ name: "second-unit", title: "Second Unit", version }, {
      capabilities: { tools: {}, resources: {} },
      instructions: INSTRUCTIONS,
      cacheHints: {
        "tools/list": LIST_CACHE,
        "resources/list": LIST_CACHE,
        "resources/templates/list": LIST_CACHE,
        "resources/read": { ttlMs: 0, cacheScope: "private" },
      },
    });
    server.setRequestHandler("tools/list", () => ({ tools: tools ??= door.commands.map(toTool) }));
    server.setRequestHandler(
      "tools/call",
      ({ params }, context) => callTool(door, params.name, params.arguments ?? {}, context, cancelled),
    );
    server.setRequestHandler("resources/list", () => ({ resources: RESOURCES.map(({ listing }) => listing) }));
    server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
    server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
      const resource = RESOURCES.find(({ listing }) => listing.uri === uri);
      if (!resource) throw new ResourceNotFoundError(uri);
      const text = await door.read(resource);
      return { contents: [{ uri, mimeType: resource.listing.mimeType, text }] };
    });
    return server;
  };
}

async function callTool(
  door: StudioDoor,
  name: string,
  args: Record<string, unknown>,
  { mcpReq }: ServerContext,
  cancelled?: AbortSignal,
): Promise<CallToolResult> {
  const progressToken = mcpReq._meta?.progressToken;
  using throttle = progressToken === undefined ? undefined : new ProgressThrottle((progress) => {
    // A caller that has gone is found out through the signal.
    mcpReq.notify({ method: "notifications/progress", params: { progressToken, ...progress } }).catch(() => {});
  });
  const signal = cancelled ? AbortSignal.any([mcpReq.signal, cancelled]) : mcpReq.signal;
  return await door.call(name, args, { signal, onProgress: throttle?.report.bind(throttle) });
}
