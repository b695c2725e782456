import type { z } from "zod";
import { comfyCatalogue } from "../../comfy/catalogue.ts";
import { Dispatcher } from "../../core/commands/dispatcher.ts";
import { storageCommands } from "../../core/commands/storage/mod.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import { realPath, Roots } from "../../core/studio/roots.ts";
import { Studio } from "../../core/studio/studio.ts";
import { readSettings } from "../app_settings.ts";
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
  const config = configFolder(flags.configDir);
  const named = flags.project ?? readSettings(config).recent_projects[0]?.path;
  if (!named) throw new StudioError("no_project", "No Project has been opened yet. Name one with --project DIR.");

  const roots = new Roots({ read: [], write: [], configFolder: config });
  const studio = new Studio({ catalogue: comfyCatalogue, hosts: [], roots, log, queueStopped: true });
  const folder = realPath(named);
  await studio.open(folder);
  const dispatcher = new Dispatcher(studio, storageCommands);
  return {
    folder,
    call: (name, args) => dispatcher.dispatch(name, args, { caller: "filmmaker" }) as never,
    [Symbol.asyncDispose]: () => studio.close(),
  };
}
