import { counted } from "../../core/film/wording.ts";
import { list, nothing, print, type Proposal, row } from "./storage_action.ts";
import type { Upkeep } from "./upkeep.ts";

export async function showBackups(project: Upkeep): Promise<number> {
  const { backups } = await project.call("get_backups", { path: project.folder });
  if (backups.length === 0) return nothing("There is no backup yet.");
  list(
    "Backups, newest first",
    backups.map(({ backup, bytes, damaged, last_step }) =>
      row(bytes, `${backup}  ${damaged ? "damaged" : last_step ? `after: ${last_step}` : "before any edit"}`)
    ),
  );
  return 0;
}

export async function backUp(project: Upkeep): Promise<number> {
  return nothing(`Backed up as ${(await project.call("make_backup", {})).backup}.`);
}

export async function restoreBackup(project: Upkeep, [named]: string[]): Promise<Proposal> {
  const path = project.folder;
  const plan = await project.call("restore_backup", { path, backup: named, dry_run: true });
  print(`To restore: ${plan.backup}. Edits made since then leave the film; Takes rendered since stay.`);
  return {
    question: "Restore it? The present database is kept among the backups.",
    async carryOut(): Promise<string> {
      const done = await project.call("restore_backup", { path, backup: plan.backup });
      return [
        `Restored. ${counted(done.takes_back ?? 0, "Take")} taken back.`,
        done.hidden_takes && `${counted(done.hidden_takes, "Take")} hidden, as their Shots are not in the film.`,
        done.replaced && `The database that it replaced is the backup ${done.replaced}.`,
      ].filter(Boolean).join(" ");
    },
  };
}

export function deleteBackup(project: Upkeep, [backup]: string[]): Proposal {
  print(`To delete: ${backup}`);
  return {
    question: "Delete it for good?",
    carryOut: async () => `Deleted ${(await project.call("delete_backup", { backup })).deleted}.`,
  };
}

export async function accept(project: Upkeep): Promise<Proposal | number> {
  const { shortfall } = await project.call("get_storage", {});
  if (!shortfall) return nothing("The database knows all that is in its folder.");
  print(shortfall);
  return {
    question: "Keep the film as it is? Files that it does not hold will count as unused.",
    async carryOut(): Promise<string> {
      await project.call("accept_database", {});
      return "The film is kept as it is.";
    },
  };
}
