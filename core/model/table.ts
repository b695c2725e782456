import { compareIds } from "./ids.ts";
import { Readings } from "./reading.ts";

export interface Row {
  readonly id: string;
}

/** The fields of a record that hold one string, and so can be looked up by. */
export type TextField<R> = { [Key in keyof R]-?: NonNullable<R[Key]> extends string ? Key : never }[keyof R];

/** The records of one type, as rules read them. Records are immutable, and lists come oldest id first. */
export interface Table<R extends Row> {
  readonly size: number;
  get(id: string | undefined): R | undefined;
  /** For a link that cannot dangle. A caller's id goes through `find…`, which words a proper error. */
  require(id: R["id"]): R;
  all(): readonly R[];
  /** The records whose `field` is `value`, from an index that is built on first use. */
  by(field: TextField<R>, value: string): R[];
}

interface Index<R> {
  readonly rows: Map<unknown, R[]>;
  readonly readings: Readings;
}

/** Every read is noted, so that a change outdates just the memos that depend on it. */
export class MemoryTable<R extends Row> implements Table<R> {
  readonly #rows = new Map<string, R>();
  readonly #indexes = new Map<TextField<R>, Index<R>>();
  readonly #rowReadings = new Readings();
  readonly #wholeReadings = new Readings();
  #sorted?: readonly R[];

  constructor(rows: readonly R[] = []) {
    for (const row of rows) this.#rows.set(row.id, row);
  }

  get size(): number {
    this.#wholeReadings.note();
    return this.#rows.size;
  }

  get(id: string | undefined): R | undefined {
    if (id === undefined) return undefined;
    this.#rowReadings.note(id);
    return this.#rows.get(id);
  }

  require(id: R["id"]): R {
    const row = this.get(id);
    if (!row) throw new Error(`The record ${id} is missing.`);
    return row;
  }

  all(): readonly R[] {
    this.#wholeReadings.note();
    return this.#inOrder();
  }

  by(field: TextField<R>, value: string): R[] {
    let index = this.#indexes.get(field);
    if (!index) {
      index = { rows: Map.groupBy(this.#inOrder(), (row): unknown => row[field]), readings: new Readings() };
      this.#indexes.set(field, index);
    }
    index.readings.note(value);
    return index.rows.get(value)?.slice() ?? [];
  }

  /** Stores a record, or with `undefined` removes it. Only the store calls this. */
  set(id: string, row: R | undefined): void {
    const old = this.#rows.get(id);
    if (row) this.#rows.set(id, row);
    else this.#rows.delete(id);
    for (const [field, index] of this.#indexes) {
      if (old) leave(index, old[field], old);
      if (row) enter(index, row[field], row);
    }
    this.#sorted = undefined;
    this.#rowReadings.outdate(id);
    this.#wholeReadings.outdate();
  }

  #inOrder(): readonly R[] {
    return this.#sorted ??= [...this.#rows.values()].sort((a, b) => compareIds(a.id, b.id));
  }
}

function enter<R extends Row>(index: Index<R>, value: unknown, row: R): void {
  const rows = index.rows.get(value);
  if (rows) rows.splice(placeOf(rows, row.id), 0, row);
  else index.rows.set(value, [row]);
  index.readings.outdate(value);
}

function leave<R extends Row>(index: Index<R>, value: unknown, row: R): void {
  const rows = index.rows.get(value)!;
  if (rows.length === 1) index.rows.delete(value);
  else rows.splice(placeOf(rows, row.id), 1);
  index.readings.outdate(value);
}

function placeOf(rows: readonly Row[], id: string): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareIds(rows[middle].id, id) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
