import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { notFound } from "../../film/find.ts";
import { storageNotices } from "../../film/storage/storage_notices.ts";
import { isHidden, playedRendition } from "../../film/takes/played_take.ts";
import { StudioError } from "../../model/studio_error.ts";
import { type Backup, deleteDatabase, listBackups } from "../../store/backups.ts";
import { requireProjectFolder } from "../../store/project_folder.ts";
import { storeNotices } from "../../store/store_notices.ts";
import { loadStore } from "../../studio/load_store.ts";
import { projectTroubles } from "../../studio/recovery.ts";
import { dryRunArgument, idArgument, pathArgument } from "../arguments.ts";
import { ADDS, CHANGES, type Context, defineCommand, READS, SETS } from "../command.ts";
import { Inventory } from "./inventory.ts";

const path = pathArgument.optional().describe("A Project's folder; the open one by default");

export const getBackups = defineCommand({
  name: "get_backups",
  title: "List the backups",
  description: "The backups of a Project's database, newest first. The Project need not open.",
  input: z.strictObject({ path }),
  hints: READS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  paths: { path: "read" },
  async run({ path }, context) {
    const folder = projectFolder(path, context);
    const { backupContents } = await loadStore();
    const backups = listBackups(folder).toReversed().map((backup) => {
      const { bytes, damaged, lastStep } = backupContents(backup);
      return { backup: backup.name, kind: backup.kind, at: backup.at, bytes, damaged, last_step: lastStep?.label };
    });
    return { folder, backups };
  },
});

export const makeBackup = defineCommand({
  name: "make_backup",
  title: "Back up now",
  description: "Makes a backup of the database that stays until it is deleted.",
  input: z.strictObject({}),
  hints: ADDS,
  filmmakerOnly: true,
  run: (_, { project }) => ({ backup: project.safekeeping.backUp("manual").name }),
});

export const deleteBackup = defineCommand({
  name: "delete_backup",
  title: "Delete a backup",
  description: "This is final.",
  input: z.strictObject({ backup: idArgument }),
  hints: SETS,
  filmmakerOnly: true,
  run({ backup }, { project }) {
    deleteDatabase(findBackup(project.folder, backup).path);
    return { deleted: backup };
  },
});

interface Restored {
  backup: string;
  /** The backup that the replaced database has become. */
  replaced?: string;
  takes_back?: number;
  /** Rendered Takes whose Shots are not in the film. */
  hidden_takes?: number;
  warnings?: Notice[];
}

export const restoreBackup = defineCommand({
  name: "restore_backup",
  title: "Restore a backup",
  description: "Takes a Project's edits back to a backup, and opens it. The database that it replaces is kept among " +
    "the backups, and Takes rendered since are taken back.",
  input: z.strictObject({
    path,
    backup: idArgument.optional().describe("The newest whole one by default"),
    dry_run: dryRunArgument,
  }),
  hints: CHANGES,
  filmmakerOnly: true,
  worksWithoutProject: true,
  paths: { path: "project" },
  async run({ path, backup: named, dry_run }, context): Promise<Restored> {
    const folder = projectFolder(path, context);
    const { isWholeBackup } = await loadStore();
    const backup = named
      ? findBackup(folder, named)
      : listBackups(folder).findLast((backup) => backup.kind !== "replaced" && isWholeBackup(backup));
    if (!backup) throw new StudioError("not_found", storeNotices.no_backup({ folder }));
    if (named && !isWholeBackup(backup)) throw new StudioError("invalid_input", storeNotices.backup_damaged(backup));
    if (dry_run) return { backup: backup.name };

    const { project, replaced } = await context.studio.restore(folder, backup);
    const { film, shortfall } = project;
    if (shortfall?.cause === "restored" && new Inventory(project).unheldFiles().length === 0) project.acceptShortfall();
    const hidden_takes = film.takes.all().filter((take) => isHidden(film, take) && playedRendition(film, take)).length;
    const warnings = [
      ...projectTroubles(project) ?? [],
      ...hidden_takes > 0 ? [storageNotices.restore_hides_takes({ count: hidden_takes })] : [],
    ];
    return {
      backup: backup.name,
      replaced: replaced?.name,
      takes_back: shortfall?.takes_back ?? 0,
      hidden_takes,
      warnings: warnings.length > 0 ? warnings : undefined,
    };
  },
});

export const acceptDatabase = defineCommand({
  name: "accept_database",
  title: "Keep the film as it is",
  description: "Goes on with a database that knows less than its folder. Files that it does not hold count as unused.",
  input: z.strictObject({}),
  hints: SETS,
  filmmakerOnly: true,
  run(_, { project }) {
    const accepted = project.shortfall !== undefined;
    project.acceptShortfall();
    return { accepted };
  },
});

function projectFolder(path: string | undefined, context: Context): string {
  const folder = path ?? context.project.folder;
  requireProjectFolder(folder);
  return folder;
}

function findBackup(folder: string, name: string): Backup {
  const backups = listBackups(folder);
  const backup = backups.find((backup) => backup.name === name);
  if (backup) return backup;
  throw notFound("backup", name, backups.map((backup) => backup.name), "second-unit storage backups");
}
