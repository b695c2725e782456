import type { Film } from "../../../core/model/film.ts";
import { recordsOf } from "../../support/records.ts";

/** The tables whose links are followed without a check. The others may outlive what they name. */
const LINKING = [
  "scenes",
  "lines",
  "characters",
  "looks",
  "wardrobe_items",
  "locations",
  "location_folders",
  "reference_sets",
  "setups",
  "shots",
] as const;

const LINK = /"(\w+_ids?)":(\[[^\]]*\]|"[^"]*")/g;

/** Each `…_id` or `…_ids` field that names a record which is not there. */
export function danglingLinks(film: Film): string[] {
  const exists = (id: string): boolean => Object.values(film).some((table) => table.get(id));
  return Object.entries(recordsOf(film, LINKING)).flatMap(([table, records]) =>
    [...JSON.stringify(records).matchAll(LINK)].flatMap(([, field, ids]) =>
      [JSON.parse(ids)].flat().filter((id) => !exists(id)).map((id) => `${table}.${field}: ${id}`)
    )
  );
}
