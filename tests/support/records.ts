import { type Film, TABLE_NAMES, type TableName, TABLES } from "../../core/model/film.ts";
import type { Json } from "./mcp_client.ts";

export const AUTHORED_TABLES = TABLE_NAMES.filter((name) => TABLES[name] === "authored");

/** A film's records as JSON, by table and id. */
export function recordsOf(film: Film, tables: readonly TableName[] = TABLE_NAMES): Record<string, Json> {
  const byId = (name: TableName): object => Object.fromEntries(film[name].all().map((row) => [row.id, row]));
  return JSON.parse(JSON.stringify(Object.fromEntries(tables.map((name) => [name, byId(name)]))));
}
