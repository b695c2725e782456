import type { Remedy } from "../../notices/fix.ts";
import { defineNotices, type Words } from "../../notices/notice.ts";

interface Folder {
  folder: string;
}

interface Unopened extends Folder {
  path: string;
  hasBackup: boolean;
}

const STORAGE: Remedy = { label: "Open Storage", place: { screen: "settings", tab: "storage" } };
const OPEN_ANOTHER: Remedy = { label: "Open a Project", place: { screen: "start" } };

/** The Project folder and its database. */
export const storeNotices = defineNotices({
  not_a_project: ({ folder, exists }: Folder & { exists: boolean }) => {
    const cause = `${folder} ${exists ? "is not a Project folder: it holds no project.db" : "does not exist"}.`;
    return { agent: `${cause} Check the path, or start a Project with create_project.`, window: cause };
  },
  already_a_project: ({ folder }: Folder) => ({
    agent: `${folder} already holds a Project. Open it with open_project.`,
    window: `${folder} already holds a Project. Choose another name, or open that one.`,
    fix: { tool: "open_project", arguments: { path: folder } },
  }),
  folder_is_a_file: ({ folder }: Folder) => ({ both: `${folder} is a file. Give the path of a new or empty folder.` }),
  folder_not_empty: ({ folder }: Folder) => ({
    both: `${folder} is not empty. Give a new or empty folder, such as one inside it.`,
  }),
  project_in_use: ({ folder }: Folder) => ({
    both: `${folder} is open in another Second Unit process. Stop that one first.`,
  }),
  project_closed: ({ folder }: Folder) => ({
    agent: `The Project at ${folder} was closed during this call.`,
    window: `The Project at ${folder} was closed before this was done.`,
  }),
  format_newer: ({ path, format, known }: { path: string; format: number; known: number }) => ({
    both: `${path} is in format ${format}, and this Second Unit reads up to format ${known}. ` +
      `Update Second Unit to open it.`,
  }),
  libsql_not_loaded: ({ cause, system }: { cause: string; system: string }) => ({
    both: `libSQL, which keeps Projects, does not load on this machine, so none can be opened. ${
      system === "windows"
        ? "Install the Microsoft Visual C++ Redistributable (winget install Microsoft.VCRedist.2015+.x64)"
        : "Install Second Unit again, on Linux with glibc or on macOS"
    }, then start Second Unit again. (${cause})`,
  }),

  database_unwritable: ({ path, cause }: { path: string; cause: string }) => ({
    both: `${path} cannot be written (${cause}), so nothing was changed. Free some disk space or make the folder ` +
      `writable, then try again.`,
  }),
  database_damaged: (facts: Unopened & { cause: string }) =>
    wayBack(`${facts.path} is damaged (${facts.cause}).`, facts),
  database_missing: (facts: Unopened) => wayBack(`${facts.path} is missing.`, facts),
  database_empty: (facts: Unopened) =>
    wayBack(`${facts.path} is empty, as it is in a copy that left out project.db-wal or was cut short.`, facts),
  folder_gone: ({ folder }: Folder) => {
    const cause = `The Project's folder, ${folder}, has been moved, renamed or deleted, or its disk is gone. Nothing ` +
      `can be saved and the queue is paused; finished renders wait on their hosts. Put the folder back, or`;
    return {
      agent: `${cause} call open_project with its new path.`,
      window: `${cause} open it where it is now.`,
      remedy: OPEN_ANOTHER,
    };
  },
  database_gone: ({ folder }: Folder) => {
    const cause = `The project.db in ${folder} has been deleted or replaced while it was open. Nothing can be saved ` +
      `and the queue is paused.`;
    return {
      agent: `${cause} Ask the filmmaker to restore the newest backup, in Settings under Storage, or call ` +
        `open_project to go on with what is there.`,
      window: `${cause} Restore the newest backup, or open the Project again to go on with what is there.`,
      remedy: restore(folder),
    };
  },
  database_older: ({ takesBack, unrecorded }: { takesBack: number; unrecorded: readonly string[] }) => {
    const back = takesBack === 1 ? " 1 Take rendered since was" : ` ${takesBack} Takes rendered since were`;
    const more = unrecorded.length > 6 ? ` and ${unrecorded.length - 6} more` : "";
    const lost = ` No record is left of ${unrecorded.slice(0, 6).join(", ")}${more}, whose video is in media/takes.`;
    const cause = `project.db is older than the rest of its folder, so it may lack the latest edits.` +
      `${takesBack > 0 ? `${back} taken back.` : ""}${unrecorded.length > 0 ? lost : ""}`;
    return {
      agent: `${cause} Tell the filmmaker, who can put back a later copy, restore a backup or keep the film as it ` +
        `is, in Settings under Storage or with second-unit storage.`,
      window: `${cause} Put back a later copy, restore a backup, or keep the film as it is.`,
      remedy: STORAGE,
    };
  },
  files_from_later: () => ({
    both: "Some files belong to edits that were made after the restored backup. They are kept, and not called " +
      "unused, until the film is kept as it is.",
    remedy: STORAGE,
  }),
  paused_for_older_database: () => ({
    both: "The database is older than its media, so waiting Jobs may have been rendered already.",
    remedy: STORAGE,
  }),

  purge_records_damaged: ({ path }: { path: string }) => ({
    both: `${path} is damaged, so this Purge cannot be restored. Its media is beside it.`,
  }),
  removed_is_link: ({ path }: { path: string }) => ({
    both: `${path} is a link to another folder, so it was left. Empty it by hand.`,
  }),

  backup_failed: ({ cause }: { cause: string }) => ({
    both: `The last backup could not be made, and will be tried again. (${cause})`,
    remedy: STORAGE,
  }),
  no_backup: ({ folder }: Folder) => ({ both: `${folder} has no backup that can be restored.` }),
  backup_damaged: ({ path }: { path: string }) => ({
    both: `${path} is damaged or too new, so nothing was restored. Choose another backup.`,
  }),
});

function restore(folder: string): Remedy {
  return { label: "Restore a backup…", place: { screen: "start", restore: folder } };
}

function wayBack(cause: string, { folder, hasBackup }: Unopened): Words {
  if (!hasBackup) {
    return { both: `${cause} The Project has no backup. Copy the whole folder again from where it came from.` };
  }
  return {
    agent: `${cause} Ask the filmmaker to restore a backup, in the window or with: second-unit storage ` +
      `restore-backup --project "${folder}". That also takes back the Takes rendered since.`,
    window: `${cause} Restore a backup, which also takes back the Takes rendered since.`,
    remedy: restore(folder),
  };
}
