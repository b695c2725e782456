import Libsql from "libsql";
import { StudioError } from "../model/studio_error.ts";

type Parameter = string | number;

/** A Project's libSQL file. Calls are synchronous, so no reader can come between a change and its commit. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<Parameter[]>>();

  constructor(readonly path: string) {
    this.#connection = new Libsql(path);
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
        throw new StudioError(
          "refused",
          `${this.path} cannot be written (${message}), so nothing was changed. Free some disk space or make the ` +
            `folder writable, then try again.`,
        );
      }
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
        throw new StudioError("invalid_input", `${this.path} is damaged (${message}). Restore it from a backup.`);
      }
      throw error;
    }
  }
}
