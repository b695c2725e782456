import { rmSync } from "node:fs";
import { z } from "zod";
import { filesIn, totalBytes } from "../../film/storage/held_files.ts";
import { storageNotices } from "../../film/storage/storage_notices.ts";
import { StudioError } from "../../model/studio_error.ts";
import { folderFiles } from "../../store/folder_files.ts";
import { TRANSCODES_FOLDER } from "../../store/media_store.ts";
import type { Project } from "../../store/project.ts";
import { REMOVED_FOLDER, RemovedFolder } from "../../store/removed_folder.ts";
import { dryRunArgument, idsArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { findSourceSheet } from "../references/source_sheets.ts";
import { databaseBytes } from "./get_storage.ts";
import { Inventory } from "./inventory.ts";

export const compact = defineCommand({
  name: "compact",
  title: "Compact",
  description: "Shrinks the database. Nothing in it is lost, the undo history included.",
  input: z.strictObject({}),
  hints: { ...SETS, destructiveHint: false },
  filmmakerOnly: true,
  run(_args, { project }) {
    const bytes_before = databaseBytes(project);
    project.compact();
    return { bytes_before, bytes_after: databaseBytes(project) };
  },
});

export const emptyRemoved = defineCommand({
  name: "empty_removed",
  title: "Empty _Removed/",
  description: "Deletes everything in _Removed/. This is final.",
  input: z.strictObject({ dry_run: dryRunArgument }),
  hints: SETS,
  filmmakerOnly: true,
  run({ dry_run }, { project }) {
    const files = folderFiles(project.folder, REMOVED_FOLDER);
    if (!dry_run) new RemovedFolder(project.folder).empty();
    return { files: files.length, bytes: totalBytes(files) };
  },
});

export const deleteTranscodes = defineCommand({
  name: "delete_transcodes",
  title: "Delete cached transcodes",
  description: "Deletes the clips kept for the next Edit package, which makes them again. Packages are not touched.",
  input: z.strictObject({ dry_run: dryRunArgument }),
  hints: { ...SETS, destructiveHint: false },
  filmmakerOnly: true,
  run({ dry_run }, { project }) {
    refuseDuringExport(project);
    const files = folderFiles(project.folder, TRANSCODES_FOLDER);
    if (!dry_run) rmSync(project.media.path(TRANSCODES_FOLDER), { recursive: true, force: true });
    return { files: files.length, bytes: totalBytes(files.filter((file) => !file.sharedAs)) };
  },
});

export const deleteSourceSheets = defineCommand({
  name: "delete_source_sheets",
  title: "Delete Source sheets",
  description: "Deletes Source sheets and their files. What was cropped from them stays. This is final.",
  input: z.strictObject({ sheets: idsArgument, dry_run: dryRunArgument }),
  hints: SETS,
  filmmakerOnly: true,
  run({ sheets: named, dry_run }, { project }) {
    const inventory = new Inventory(project);
    const sheets = [...new Set(named.map((typed) => findSourceSheet(project.film, typed)))];
    for (const { id, name } of sheets) {
      const reason = inventory.protection.get(id);
      if (reason) throw new StudioError("refused", storageNotices.sheet_must_stay({ name, reason }));
    }
    const ids = new Set(sheets.map(({ id }) => id));
    const files = filesIn(sheets).filter(({ path }) => inventory.isFreedBy(path, ids));
    if (!dry_run) {
      project.record((tx) => ids.forEach((id) => tx.remove("source_sheets", id)), {
        alongside: () => project.history.forget([...ids]),
      });
      for (const file of files) rmSync(project.media.path(file), { force: true });
    }
    return { sheets: sheets.map(({ id, name }) => ({ id, name })), bytes: totalBytes(files) };
  },
});

export function refuseDuringExport({ media }: Project): void {
  if (media.isLent) throw new StudioError("conflict", storageNotices.export_is_reading());
}
