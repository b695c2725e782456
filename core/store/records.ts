import { emptyFilm, TABLE_NAMES, type WritableFilm } from "../model/film.ts";
import type { MemoryTable, Row } from "../model/table.ts";
import type { Change } from "./changes.ts";
import type { Database } from "./database.ts";

/** Crossing into libSQL costs far more than a row does, so rows cross as a JSON array; a longer one only makes more garbage. */
const ROWS_A_READ = 200;

export function loadFilm(database: Database): WritableFilm {
  const film = emptyFilm();
  // A backup is read as it was left, without the tables that have been added since.
  const present = new Set(database.all<{ name: string }>("SELECT name FROM sqlite_schema").map(({ name }) => name));
  for (const name of TABLE_NAMES.filter((name) => present.has(name))) {
    const table = film[name] as unknown as MemoryTable<Row>;
    const sql = `SELECT max(rowid) AS last, count(*) AS count, '[' || group_concat(record) || ']' AS records
      FROM (SELECT rowid, record FROM ${name} WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_A_READ})`;
    for (let after = 0, more = true; more;) {
      const [{ last, count, records }] = database.all<{ last: number; count: number; records: string }>(sql, after);
      if (count > 0) { for (const row of parseRows(database, records)) table.set(row.id, row); }
      [after, more] = [last, count === ROWS_A_READ];
    }
  }
  return film;
}

function parseRows(database: Database, json: string): Row[] {
  try {
    return JSON.parse(json);
  } catch {
    throw database.damaged("a record cannot be read");
  }
}

export function storeChanges(database: Database, changes: readonly Change[]): void {
  for (const [table, ofTable] of Map.groupBy(changes, (change) => change.table)) {
    const stored = ofTable.flatMap((change) => change.after ?? []);
    const removed = ofTable.filter((change) => !change.after).map((change) => change.id);
    if (stored.length > 0) {
      database.run(
        `INSERT INTO ${table} (id, record) SELECT value ->> 'id', value FROM json_each(?) WHERE true
          ON CONFLICT (id) DO UPDATE SET record = excluded.record`,
        JSON.stringify(stored),
      );
    }
    if (removed.length > 0) {
      database.run(`DELETE FROM ${table} WHERE id IN (SELECT value FROM json_each(?))`, JSON.stringify(removed));
    }
  }
}
