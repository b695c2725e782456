import { compareIds } from "./ids.ts";

export interface Row {
  readonly id: string;
}

/** The fields of a record that hold one string, and so can be looked up by. */
export type TextField<R> = { [Key in keyof R]-?: NonNullable<R[Key]> extends string ? Key : never }[keyof R];

/** The records of one type, as rules read them. Records are immutable, and lists come oldest id first. */
export interface Table<R extends Row> {
  readonly size: number;
  /** Rises with every change. */
  readonly revision: number;
  get(id: string | undefined): R | undefined;
  /** For a link that cannot dangle. A caller's id goes through `find…`, which words a proper error. */
  require(id: R["id"]): R;
  all(): readonly R[];
  /** The records whose `field` is `value`, from an index that is built on first use. */
  by(field: TextField<R>, value: string): R[];
}

export class MemoryTable<R extends Row> implements Table<R> {
  revision = 0;
  readonly #rows = new Map<string, R>();
  readonly #indexes = new Map<TextField<R>, Map<unknown, R[]>>();
  #sorted?: readonly R[];

  get size(): number {
    return this.#rows.size;
  }

  get(id: string | undefined): R | undefined {
    return id === undefined ? undefined : this.#rows.get(id);
  }

  require(id: R["id"]): R {
    const row = this.#rows.get(id);
    if (!row) throw new Error(`The record ${id} is missing.`);
    return row;
  }

  all(): readonly R[] {
    return this.#sorted ??= [...this.#rows.values()].sort((a, b) => compareIds(a.id, b.id));
  }

  by(field: TextField<R>, value: string): R[] {
    let index = this.#indexes.get(field);
    if (!index) this.#indexes.set(field, index = Map.groupBy(this.all(), (row): unknown => row[field]));
    return index.get(value)?.slice() ?? [];
  }

  /** Stores a record, or with `undefined` removes it. Only the store calls this. */
  set(id: string, row: R | undefined): void {
    const old = this.#rows.get(id);
    if (row) this.#rows.set(id, row);
    else this.#rows.delete(id);
    for (const [field, index] of this.#indexes) {
      if (old) {
        const rows = index.get(old[field])!;
        if (rows.length === 1) index.delete(old[field]);
        else rows.splice(placeOf(rows, id), 1);
      }
      if (row) {
        const rows = index.get(row[field]);
        if (rows) rows.splice(placeOf(rows, id), 0, row);
        else index.set(row[field], [row]);
      }
    }
    this.#sorted = undefined;
    this.revision++;
  }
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
