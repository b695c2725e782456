import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { WritableFilm } from "../model/film.ts";
import { StudioError } from "../model/studio_error.ts";
import { listBackups } from "./backups.ts";
import { Database } from "./database.ts";
import { formatVersion, migrate, refuseNewerFormat } from "./migrations.ts";
import { loadFilm } from "./records.ts";
import { storeNotices } from "./store_notices.ts";

/** Opens a database that should hold a film, and changes nothing in one that is empty, damaged or too new. */
export function openWhole(path: string, { glance = false } = {}): Database {
  const unopened = (code: "database_missing" | "database_empty"): StudioError => {
    const folder = dirname(path);
    const hasBackup = listBackups(folder).length > 0;
    return new StudioError("invalid_input", storeNotices[code]({ path, folder, hasBackup }));
  };
  if (!existsSync(path)) throw unopened("database_missing");
  // Looked at first, because SQLite deletes the log of an empty file, and that log may be all that is left.
  if (Deno.statSync(path).size === 0) throw unopened("database_empty");
  using onFailure = new DisposableStack();
  const database = onFailure.adopt(new Database(path), (database) => database.close());
  if (formatVersion(database) === 0) throw unopened("database_empty");
  refuseNewerFormat(database);
  const verdict = glance ? "ok" : database.all<{ quick_check: string }>("PRAGMA quick_check(1)")[0].quick_check;
  if (verdict !== "ok") throw database.damaged(verdict.split("\n").at(-1)!);
  onFailure.move();
  return database;
}

/** A Project's database in the current format, and its film. */
export function openFilm(path: string, { isNew }: { isNew: boolean }): { database: Database; film: WritableFilm } {
  using onFailure = new DisposableStack();
  const database = onFailure.adopt(isNew ? new Database(path) : openWhole(path), (database) => database.close());
  migrate(database);
  const film = loadFilm(database);
  onFailure.move();
  return { database, film };
}
