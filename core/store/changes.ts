import { isDeepStrictEqual } from "node:util";
import { type Records, type TableName, TABLES, type WritableFilm } from "../model/film.ts";
import type { Id } from "../model/ids.ts";
import type { MemoryTable, Row } from "../model/table.ts";
import type { Transaction } from "../model/transaction.ts";

/** One record before and after. Undo replays these backwards, so no command writes an inverse. */
export interface Change {
  readonly table: TableName;
  readonly id: string;
  readonly before?: Row;
  readonly after?: Row;
}

export function applyChanges(film: WritableFilm, changes: Iterable<Change>): void {
  for (const { table, id, after } of changes) tableOf(film, table).set(id, after);
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }));
}

/** A transaction that writes straight to the film in memory and remembers how to take it all back. */
export class StagedChanges implements Transaction {
  stepLabel?: string;
  readonly #changes = new Map<string, Change>();

  /** @param authored Whether this is an undo step, and so may change authored records. */
  constructor(readonly film: WritableFilm, readonly authored: boolean) {}

  put<Name extends TableName>(table: Name, record: Records[Name]): Records[Name] {
    const stored = withoutUndefined(record);
    this.#set(table, stored.id, stored);
    return stored;
  }

  patch<Name extends TableName>(table: Name, id: Records[Name]["id"], fields: Partial<Records[Name]>): Records[Name] {
    return this.put(table, { ...tableOf(this.film, table).require(id), ...fields } as Records[Name]);
  }

  remove<Name extends TableName>(table: Name, id: Records[Name]["id"]): void {
    this.#set(table, id, undefined);
  }

  newId<Prefix extends string>(prefix: Prefix): Id<Prefix> {
    return `${prefix}_${this.count(prefix)}`;
  }

  count(counter: string): number {
    return this.put("counters", { id: counter, value: (this.film.counters.get(counter)?.value ?? 0) + 1 }).value;
  }

  label(text: string): void {
    this.stepLabel = text;
  }

  /** What really differs from before the transaction. */
  changes(): Change[] {
    return [...this.#changes.values()].filter(({ before, after }) => !isDeepStrictEqual(before, after));
  }

  repeatIn(tx: Transaction): void {
    for (const { table, id, after } of this.#changes.values()) {
      if (after) tx.put(table, after as never);
      else tx.remove(table, id as never);
    }
  }

  rollBack(): void {
    applyChanges(this.film, reversed([...this.#changes.values()]));
  }

  #set(table: TableName, id: string, after: Row | undefined): void {
    if (!this.authored && TABLES[table] === "authored") throw new Error(`${table} can change only in an undo step.`);
    const key = `${table} ${id}`;
    const earlier = this.#changes.get(key);
    const before = earlier ? earlier.before : tableOf(this.film, table).get(id);
    this.#changes.set(key, { table, id, before, after });
    tableOf(this.film, table).set(id, after);
  }
}

function tableOf(film: WritableFilm, table: TableName): MemoryTable<Row> {
  return film[table] as unknown as MemoryTable<Row>;
}

/** Makes a record in memory the same as it will be when read back from JSON. */
function withoutUndefined<R extends object>(record: R): R {
  if (!Object.values(record).includes(undefined)) return record;
  const stored = {} as R;
  for (const field in record) if (record[field] !== undefined) stored[field] = record[field];
  return stored;
}
