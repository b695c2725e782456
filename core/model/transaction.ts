import type { Film, Records, TableName } from "./film.ts";
import type { Id } from "./ids.ts";

/** Changes that are stored together or not at all. `film` shows each one at once. */
export interface Transaction {
  readonly film: Film;
  put<Name extends TableName>(table: Name, record: Records[Name]): Records[Name];
  /** Changes some fields of a record that exists. A field given as `undefined` is cleared. */
  patch<Name extends TableName>(table: Name, id: Records[Name]["id"], fields: Partial<Records[Name]>): Records[Name];
  remove<Name extends TableName>(table: Name, id: Records[Name]["id"]): void;
  newId<Prefix extends string>(prefix: Prefix): Id<Prefix>;
  /** The next number, from 1, of the named counter. */
  count(counter: string): number;
  /** Names the undo step: "Circle 12A-3". */
  label(text: string): void;
}
