import type { Resource } from "@modelcontextprotocol/server";
import { commandAvailability } from "../core/commands/availability.ts";
import type { Dispatcher } from "../core/commands/dispatcher.ts";

export interface LiveResource {
  readonly listing: Resource;
  read(dispatcher: Dispatcher): object | Promise<object>;
}

export const RESOURCES: readonly LiveResource[] = [
  {
    listing: {
      uri: "second-unit://status",
      name: "status",
      title: "Call sheet",
      description: "Where the film stands and what to do next, as get_status gives it.",
      mimeType: "application/json",
    },
    read: (dispatcher) => dispatcher.dispatch("get_status", {}, { caller: "agent" }),
  },
  {
    listing: {
      uri: "second-unit://commands",
      name: "commands",
      title: "Tools and whether they can run",
      description: "Every tool, whether it can run now, and if not why.",
      mimeType: "application/json",
    },
    read: (dispatcher) => ({ commands: commandAvailability(dispatcher.commandsFor("agent"), dispatcher.studio) }),
  },
];
