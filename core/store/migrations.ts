import { TABLE_NAMES } from "../model/film.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Database } from "./database.ts";
import { storeNotices } from "./store_notices.ts";

/** Takes a database from the format version of its place in the list to the next. */
export type Migration = (database: Database) => void;

/** A released migration never changes. Add one whenever stored records change shape. */
export const MIGRATIONS: readonly Migration[] = [
  (database) =>
    database.exec(`
      CREATE TABLE undo_steps (number INTEGER PRIMARY KEY, undone INTEGER NOT NULL, step TEXT NOT NULL, changes TEXT NOT NULL);
      CREATE INDEX undo_steps_undone ON undo_steps (undone, number);
      CREATE TABLE requests (key TEXT PRIMARY KEY, request TEXT NOT NULL);
    `),
  // Format 2 also adds optional fields and record types. A program of format 1 would misread them, and purge their files.
  (database) =>
    // Format 1 did not say which of a Take's videos was played. What it called seen stays so, and a later final is new.
    database.exec(`
      CREATE TABLE bookkeeping (key TEXT PRIMARY KEY, value TEXT NOT NULL);
      UPDATE seen SET record = json_set(record, '$.rendition', iif(
        id IN (SELECT record ->> 'take_id' FROM renditions WHERE record ->> 'kind' = 'final'), 'final', 'draft'
      ));
    `),
];

export function formatVersion(database: Database): number {
  return database.all<{ user_version: number }>("PRAGMA user_version")[0].user_version;
}

export function refuseNewerFormat(database: Database, known = MIGRATIONS.length): void {
  const format = formatVersion(database);
  if (format > known) {
    throw new StudioError("refused", storeNotices.format_newer({ path: database.path, format, known }));
  }
}

/** Brings a database to the current format, keeping a copy of it as it was. A newer format is left untouched. */
export function migrate(database: Database, migrations: readonly Migration[] = MIGRATIONS): void {
  refuseNewerFormat(database, migrations.length);
  const version = formatVersion(database);
  // On macOS a plain sync may be reordered by the drive, so that a power cut in a checkpoint would damage the file.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA checkpoint_fullfsync = ON");
  if (version > 0 && version < migrations.length) {
    database.run("VACUUM INTO ?", `${database.path}.format-${version}.${Date.now()}.backup`);
  }
  database.transaction(() => {
    // Every record type has the same shape of table, so a new type needs no SQL of its own.
    database.exec(
      TABLE_NAMES.map((name) => `CREATE TABLE IF NOT EXISTS ${name} (id TEXT PRIMARY KEY, record TEXT NOT NULL);`)
        .join(""),
    );
    if (version === migrations.length) return;
    for (const migration of migrations.slice(version)) migration(database);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}
