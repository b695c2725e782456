import Libsql from "libsql";
import { dirname } from "node:path";
import { StudioError } from "../model/studio_error.ts";
import { listBackups } from "./backups.ts";
import { storeNotices } from "./store_notices.ts";

type Parameter = string | number;

/** Gives SQLite's version, by way of a query that only a working library can answer. */
export function sqliteVersion(): string {
  const database = new Database(":memory:");
  const [{ version }] = database.all<{ version: string }>("SELECT sqlite_version() AS version");
  database.close();
  return version;
}

/** A Project's libSQL file. Calls are synchronous, so no reader can come between a change and its commit. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<Parameter[]>>();

  constructor(readonly path: string) {
    this.#connection = this.#explained(() => new Libsql(path));
  }

  exec(sql: string): void {
    this.#explained(() => this.#connection.exec(sql));
  }

  run(sql: string, ...parameters: Parameter[]): void {
    this.#explained(() => this.#prepared(sql).run(...parameters));
  }

  all<Result>(sql: string, ...parameters: Parameter[]): Result[] {
    return this.#explained(() => this.#prepared(sql).all(...parameters) as Result[]);
  }

  /** On return, all of `write` is on the disk; on a throw, none of it. */
  transaction(write: () => void): void {
    this.exec("BEGIN IMMEDIATE");
    try {
      write();
      this.exec("COMMIT");
    } catch (error) {
      if (this.#connection.inTransaction) this.exec("ROLLBACK");
      throw error;
    }
  }

  /** Moves the log's commits into the database's own file. False if another program's read stood in the way. */
  checkpoint(): boolean {
    return this.all<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")[0].busy === 0;
  }

  damaged(cause: string): StudioError {
    const [path, folder] = [this.path, dirname(this.path)];
    const hasBackup = listBackups(folder).length > 0;
    return new StudioError("invalid_input", storeNotices.database_damaged({ path, folder, cause, hasBackup }));
  }

  close(): void {
    this.#statements.clear();
    this.#connection.close();
  }

  #prepared(sql: string): Libsql.Statement<Parameter[]> {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, statement = this.#connection.prepare(sql));
    return statement;
  }

  #explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      // A statement that failed keeps failing until it is prepared again.
      this.#statements.clear();
      const { code = "", message } = error as { code?: string; message: string };
      if (/^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY)/.test(code)) {
        throw new StudioError("refused", storeNotices.database_unwritable({ path: this.path, cause: message }));
      }
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) throw this.damaged(message);
      throw error;
    }
  }
}
