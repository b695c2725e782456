import type { Database } from "./database.ts";

/** The first answer to a call that carried a `request_key`. */
export interface AnsweredRequest {
  readonly tool: string;
  /** A digest of the call's arguments. Format 1 kept none, so its answers go to any repeat. */
  readonly arguments?: string;
  readonly answer: object;
}

export class RequestLog {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get(key: string): AnsweredRequest | undefined {
    const sql = "SELECT request FROM requests WHERE key = ?";
    const [row] = this.#database.all<{ request: string }>(sql, JSON.stringify(key));
    return row && JSON.parse(row.request);
  }

  set(key: string, request: AnsweredRequest): void {
    this.#database.run("REPLACE INTO requests VALUES (?, ?)", JSON.stringify(key), JSON.stringify(request));
  }
}
