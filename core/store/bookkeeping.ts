import type { Shortfall } from "../model/shortfall.ts";
import type { Database } from "./database.ts";

interface Entries {
  /** The number of the last commit. Of two copies of a film, the one with the higher number is the later. */
  serial: number;
  shortfall: Shortfall;
}

/** What a database holds about itself, apart from the film. */
export class Bookkeeping {
  constructor(private readonly database: Database) {}

  get<Key extends keyof Entries>(key: Key): Entries[Key] | undefined {
    const [row] = this.database.all<{ value: string }>("SELECT value FROM bookkeeping WHERE key = ?", key);
    return row && JSON.parse(row.value);
  }

  set<Key extends keyof Entries>(key: Key, value: Entries[Key] | undefined): void {
    if (value === undefined) this.database.run("DELETE FROM bookkeeping WHERE key = ?", key);
    else this.database.run("REPLACE INTO bookkeeping VALUES (?, ?)", key, JSON.stringify(value));
  }
}
