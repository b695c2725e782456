import type { Command } from "commander";
import { PURGE_KINDS } from "../../core/model/purge.ts";
import type { Flags } from "./flags.ts";
import type { StorageAction } from "./storage.ts";

/** `second-unit storage` and what is under it. */
export function addStorageCommands(program: Command, flags: () => Flags, exitWith: (code: number) => void): void {
  const run = async (action: StorageAction, words: string[], options: object): Promise<void> =>
    exitWith(await (await import("./storage.ts")).runStorage(action, words, { ...flags(), ...options }));
  const storage = program.command("storage")
    .description(
      "see and free a Project's disk space, and restore its backups, with the studio stopped; alone, it prints the sizes",
    )
    .showHelpAfterError()
    .action(() => run("show", [], {}));
  const add = (action: StorageAction, usage: string, description: string): Command => {
    const command = storage.command(`${action} ${usage}`.trim()).description(description);
    return command.action(() => run(action, command.args, command.opts()));
  };
  const confirmed = (command: Command): Command =>
    command.option("--dry-run", "only print the plan").option("--yes", "go ahead without asking");

  confirmed(add("purge", "<what...>", "move Takes, versions or Keyframes to _Removed/, by name or by kind"))
    .addHelpText("after", `\nKinds: ${PURGE_KINDS.join(", ")}`);
  add("restore", "[what...]", "bring a Purge, or Takes by slate, back from _Removed/; the last Purge by default");
  confirmed(add("empty", "", "delete everything in _Removed/, for good"));
  confirmed(add("delete-sheets", "<sheets...>", "delete Source sheets, for good"));
  confirmed(add("delete-transcodes", "", "delete the clips cached for the next Edit package"));
  confirmed(add("compact", "", "shrink the database"));
  add("check", "", "look for missing and damaged media").option("--quick", "compare sizes, not checksums");
  add("backups", "", "list the backups of the database");
  add("back-up", "", "make a backup that stays until it is deleted");
  confirmed(add("restore-backup", "[backup]", "take the edits back to a backup; the newest whole one by default"));
  confirmed(add("delete-backup", "<backup>", "delete a backup, for good"));
  confirmed(add("accept", "", "go on with a database that is older than its media"));
}
