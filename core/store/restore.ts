import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Film, WritableFilm } from "../model/film.ts";
import type { Step } from "../model/step.ts";
import { type Backup, DATABASE_SUFFIXES, deleteDatabase, listBackups, newBackup } from "./backups.ts";
import { Bookkeeping } from "./bookkeeping.ts";
import { applyChanges } from "./changes.ts";
import type { Database } from "./database.ts";
import { Ledger } from "./ledger.ts";
import { openWhole } from "./open_database.ts";
import { DATABASE_FILE, lockFolder } from "./project_folder.ts";
import { loadFilm } from "./records.ts";
import { releaseClosedDatabases } from "./release_handles.ts";
import { syncNow } from "./sync.ts";
import { UndoLog } from "./undo_log.ts";

/** The film's facts as they last stood, from outside its database. */
export interface LaterFacts {
  readonly serial: number;
  /** Only its facts are up to date. */
  readonly film: Film;
}

/** What the backups and the ledger know that a database of this serial does not, if they know anything. */
export function laterFacts(folder: string, own: { serial: number; database: Database }): LaterFacts | undefined {
  const ledger = new Ledger(folder);
  const later = listBackups(folder).filter((backup) => backup.serial > own.serial);
  const serial = Math.max(ledger.lastSerial(), later.at(-1)?.serial ?? 0);
  if (serial <= own.serial) return undefined;

  const base = later.toReversed().values()
    .map(({ path, serial }) => ({ serial, film: readIfWhole(path, loadFilm) }))
    .find(({ film }) => film);
  const film: WritableFilm = base?.film ?? loadFilm(own.database);
  for (const { changes } of ledger.after(base?.serial ?? own.serial)) applyChanges(film, changes);
  return { serial, film };
}

export interface BackupContents {
  readonly bytes: number;
  readonly damaged: boolean;
  readonly lastStep?: Step;
}

/** A glance at a backup, for choosing among them. Only a restore reads all of one. */
export function backupContents({ path }: Backup): BackupContents {
  const read = readIfWhole(path, (database) => ({ lastStep: new UndoLog(database).nextUndo() }), { glance: true });
  return { bytes: statSync(path, { throwIfNoEntry: false })?.size ?? 0, damaged: !read, ...read };
}

export function isWholeBackup({ path }: Backup): boolean {
  return readIfWhole(path, loadFilm) !== undefined;
}

/**
 * Puts a backup in the place of a closed Project's database, which is kept among the backups. Cut short, it leaves a
 * folder with no database, which is reported with the way back.
 */
export async function replaceDatabase(folder: string, backup: Backup): Promise<Backup | undefined> {
  using _lock = lockFolder(folder);
  const path = join(folder, DATABASE_FILE);
  const serial = readIfWhole(path, (database) => new Bookkeeping(database).get("serial"));
  await releaseClosedDatabases();

  const arriving = `${path}.restoring`;
  try {
    Deno.copyFileSync(backup.path, arriving);
    // A database that was replaced while it could not be closed has commits in its log.
    if (existsSync(`${backup.path}-wal`)) Deno.copyFileSync(`${backup.path}-wal`, `${arriving}-wal`);
    syncNow(arriving);
    const replaced = newBackup(folder, "replaced", serial ?? 0);
    const isKept = existsSync(path);
    moveDatabase(path, replaced.path);
    moveDatabase(arriving, path);
    return isKept ? replaced : undefined;
  } finally {
    deleteDatabase(arriving);
  }
}

function moveDatabase(from: string, to: string): void {
  for (const suffix of DATABASE_SUFFIXES) if (existsSync(from + suffix)) Deno.renameSync(from + suffix, to + suffix);
}

function readIfWhole<Read>(path: string, read: (database: Database) => Read, options = {}): Read | undefined {
  let database: Database | undefined;
  try {
    return read(database = openWhole(path, options));
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}
