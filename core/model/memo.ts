import type { Film, TableName } from "./film.ts";

/** Remembers a rule's answer for each key until one of the tables it reads changes. */
export function memoized<Value, Key = void>(
  tables: readonly TableName[],
  rule: (film: Film, key: Key) => Value,
): (film: Film, key: Key) => Value {
  const memos = new WeakMap<Film, { revision: number; values: Map<Key, Value> }>();
  return (film, key) => {
    // Revisions only rise, so their sum moves whenever any of them does.
    let revision = 0;
    for (const table of tables) revision += film[table].revision;
    let memo = memos.get(film);
    if (memo?.revision !== revision) memos.set(film, memo = { revision, values: new Map() });
    if (!memo.values.has(key)) memo.values.set(key, rule(film, key));
    return memo.values.get(key)!;
  };
}
