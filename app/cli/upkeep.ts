import type { z } from "zod";
import type { storageCommands } from "../../core/commands/storage/mod.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import { realPath } from "../../core/studio/roots.ts";
import type { Notice } from "../../notices/notice.ts";
import { App } from "../app.ts";
import { configFolder } from "../config_folder.ts";
import { cliNotices } from "./cli_notices.ts";
import type { Flags } from "./flags.ts";
import { log } from "./log.ts";

type StorageCommand = typeof storageCommands[number];
type Named<Name> = Extract<StorageCommand, { name: Name }>;

/** A result's type once its notices have been worded as the command line prints them. */
export type Told<Value> = Value extends Notice ? string
  : Value extends object ? { [Key in keyof Value]: Told<Value[Key]> }
  : Value;

/** A Project opened for the filmmaker's storage commands. No Job starts and no host is reached. */
export interface Upkeep extends AsyncDisposable {
  readonly folder: string;
  call<Name extends StorageCommand["name"]>(
    name: Name,
    args: z.input<Named<Name>["input"]>,
  ): Promise<Told<Awaited<ReturnType<Named<Name>["run"]>>>>;
}

/** Opens `--project`, or else the Project that was open last. One that is to be restored may not open, so it is left shut. */
export async function openForUpkeep(flags: Flags, { shut = false } = {}): Promise<Upkeep> {
  const overrides = { mcp_enabled: false };
  const app = await App.start({
    configFolder: configFolder(flags.configDir),
    overrides,
    log,
    renderers: [],
    upkeep: true,
  });
  const named = flags.project ?? app.settings.recent_projects[0]?.path;
  if (!named) throw new StudioError("no_project", cliNotices.no_project_named());

  const folder = realPath(named);
  if (!shut) await app.studio.open(folder);
  return {
    folder,
    call: (name, args) => app.dispatcher.dispatch(name, args, { caller: "filmmaker" }) as never,
    [Symbol.asyncDispose]: () => app.stop(),
  };
}
