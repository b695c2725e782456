import type { z } from "zod";
import type { storageCommands } from "../../core/commands/storage/mod.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import { realPath } from "../../core/studio/roots.ts";
import { App } from "../app.ts";
import { configFolder } from "../config_folder.ts";
import type { Flags } from "./flags.ts";
import { log } from "./log.ts";

type StorageCommand = typeof storageCommands[number];
type Named<Name> = Extract<StorageCommand, { name: Name }>;

/** A Project opened for the filmmaker's storage commands. No Job starts and no host is reached. */
export interface Upkeep extends AsyncDisposable {
  readonly folder: string;
  call<Name extends StorageCommand["name"]>(
    name: Name,
    args: z.input<Named<Name>["input"]>,
  ): Promise<Awaited<ReturnType<Named<Name>["run"]>>>;
}

/** Opens `--project`, or else the Project that was open last. */
export async function openForUpkeep(flags: Flags): Promise<Upkeep> {
  const overrides = { mcp_enabled: false };
  const app = await App.start({
    configFolder: configFolder(flags.configDir),
    overrides,
    log,
    renderers: [],
    upkeep: true,
  });
  const named = flags.project ?? app.settings.recent_projects[0]?.path;
  if (!named) throw new StudioError("no_project", "No Project has been opened yet. Name one with --project DIR.");

  const folder = realPath(named);
  await app.studio.open(folder);
  return {
    folder,
    call: (name, args) => app.dispatcher.dispatch(name, args, { caller: "filmmaker" }) as never,
    [Symbol.asyncDispose]: () => app.stop(),
  };
}
