import { TABLE_NAMES } from "../model/film.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Database } from "./database.ts";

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
  // Format 2 adds optional fields and tables only. A program of format 1 would misread them, and purge their files.
  () => {},
];

export function formatVersion(database: Database): number {
  return database.all<{ user_version: number }>("PRAGMA user_version")[0].user_version;
}

/** Brings a database to the current format, keeping a copy of it as it was. A newer format is left untouched. */
export function migrate(database: Database, migrations: readonly Migration[] = MIGRATIONS): void {
  const version = formatVersion(database);
  if (version > migrations.length) {
    throw new StudioError(
      "refused",
      `${database.path} is in format ${version}, and this Second Unit reads up to format ${migrations.length}. ` +
        `Update Second Unit to open it.`,
    );
  }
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
