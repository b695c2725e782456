import { statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { filesIn, totalBytes } from "../../film/storage/held_files.ts";
import { PURGE_KINDS } from "../../model/purge.ts";
import { BACKUPS_FOLDER } from "../../store/backups.ts";
import { folderFiles } from "../../store/folder_files.ts";
import type { Project } from "../../store/project.ts";
import { DATABASE_FILE } from "../../store/project_folder.ts";
import { REMOVED_FOLDER, RemovedFolder } from "../../store/removed_folder.ts";
import { timeOfName } from "../../store/time_in_name.ts";
import { shortfallNotice } from "../../studio/recovery.ts";
import { defineCommand, READS } from "../command.ts";
import { Inventory } from "./inventory.ts";
import { planPurge } from "./purge_plan.ts";
import { removedRenditions, renditionsAmong } from "./restore_purge.ts";

export const getStorage = defineCommand({
  name: "get_storage",
  title: "Storage",
  description: "The Project's size on disk by folder, what each kind of Purge would move, and the Source sheets.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run(_args, { project }) {
    const sizeOf = (folder: string): number => {
      const files = folderFiles(project.folder, folder);
      return totalBytes([...new Map(files.map((file) => [file.sharedAs ?? file.path, file])).values()]);
    };
    const inventory = new Inventory(project);
    const { film, shortfall } = project;
    const removed = new RemovedFolder(project.folder);
    const restorable = new Set([...removedRenditions(project).values()].flat().map(({ id }) => id));
    return {
      folder: project.folder,
      bytes: {
        database: databaseBytes(project),
        media: sizeOf("media"),
        // A clip that a package shares counts as the package's.
        cache: totalBytes(folderFiles(project.folder, "cache").filter((file) => !file.sharedAs)),
        exports: sizeOf("exports"),
        backups: sizeOf(BACKUPS_FOLDER),
        removed: sizeOf(REMOVED_FOLDER),
      },
      shortfall: shortfall && shortfallNotice(shortfall),
      purgeable: PURGE_KINDS.map((kind) => {
        const { items, unusedFiles, files } = planPurge(inventory, { kinds: [kind] });
        return { kind, count: items.length + unusedFiles.length, bytes: totalBytes(files) };
      }),
      purges: removed.purges().map((purge) => {
        const records = removed.readableRecords(purge);
        const renditions = renditionsAmong(records);
        const takes = renditions.flatMap(({ id, take_id }) =>
          restorable.has(id) ? film.takes.require(take_id).label : []
        );
        return {
          purge,
          at: timeOfName(purge),
          bytes: sizeOf(`${REMOVED_FOLDER}/${purge}`),
          takes: [...new Set(takes)],
          pictures: records.length - renditions.length,
        };
      }),
      source_sheets: film.source_sheets.all()
        .map((sheet) => ({ id: sheet.id, name: sheet.name, bytes: totalBytes(filesIn(sheet)) })),
    };
  },
});

/** With its write-ahead log. */
export function databaseBytes({ folder }: Project): number {
  const sizeOf = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  return sizeOf(DATABASE_FILE) + sizeOf(`${DATABASE_FILE}-wal`);
}
