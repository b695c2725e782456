import type { PlacedTile } from "../../film/references/sets.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";
import type { Transaction } from "../../model/transaction.ts";
import { withTile } from "./update_reference_set.ts";

/** Records an imported version. It becomes current, so an earlier choice is let go. */
export function importVersion(
  tx: Transaction,
  { set, tile }: PlacedTile,
  content: Omit<ReferenceVersion, "id" | "set_id" | "tile_id" | "created_at">,
): ReferenceVersion {
  if (tile.chosen_version_id) tx.put("reference_sets", withTile(set, { id: tile.id, name: tile.name }));
  const created_at = new Date().toISOString();
  return tx.put("versions", { id: tx.newId("version"), set_id: set.id, tile_id: tile.id, ...content, created_at });
}
