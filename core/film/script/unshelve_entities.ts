import type { Transaction } from "../../model/transaction.ts";
import { entitiesOf, entityById } from "../entities/entity.ts";
import { mergeEntity } from "../entities/merge_entity.ts";
import { nameKey, namesOf } from "../entities/names.ts";
import { isWhole, type Shelf } from "./shelf.ts";

/** Puts back those of some Characters, Locations and Props that are on the shelf, and returns their ids. */
export function unshelveEntities(tx: Transaction, shelf: Shelf, ids: readonly (string | undefined)[]): string[] {
  const { film } = tx;
  const returned: string[] = [];
  for (const id of new Set(ids)) {
    if (!id || entityById(film, id) || film.merges.get(id)) continue;
    const [character, location, prop] = [
      shelf.film.characters.get(id),
      shelf.film.locations.get(id),
      shelf.film.props.get(id),
    ];
    // The shelf holds only what undone steps changed, so one that they did not create may lack its Look.
    if (character && shelf.film.looks.get(character.default_look_id)) tx.put("characters", character);
    else if (location) {
      tx.put("locations", { ...location, folder_id: film.location_folders.get(location.folder_id)?.id });
    } else if (prop) tx.put("props", prop);
    else continue;

    const owned = (["looks", "wardrobe_items"] as const)
      .flatMap((table) => shelf.film[table].by("character_id", id).map((record) => tx.put(table, record).id));
    for (const owner of [id, ...owned]) {
      unshelveReferences(tx, shelf, owner);
      unshelveMerges(tx, shelf, owner);
    }
    returned.push(id);
  }
  return returned;
}

/** One that has returned to find its name in use becomes that Entity, and its Takes follow it. */
export function mergeNamesakes(tx: Transaction, returned: readonly string[]): void {
  for (const id of returned) {
    const entity = entityById(tx.film, id);
    if (!entity) continue;
    const names = new Set(namesOf(entity).map(nameKey));
    const namesake = entitiesOf(tx.film, entity.kind)
      .find((other) => other.id !== id && namesOf(other).some((name) => names.has(nameKey(name))));
    if (namesake) mergeEntity(tx, entity, namesake);
  }
}

function unshelveReferences(tx: Transaction, shelf: Shelf, ownerId: string): void {
  const { film } = tx;
  const setIds = new Set([
    ...shelf.film.reference_sets.by("owner_id", ownerId).map(({ id }) => id),
    ...shelf.film.versions.all().map((version) => version.set_id)
      .filter((id) => `${id}_`.startsWith(`set_${ownerId}_`)),
  ]);
  for (const id of setIds) {
    for (const version of shelf.film.versions.by("set_id", id).filter((version) => isWhole(shelf, version))) {
      const { provenance } = tx.put("versions", version);
      const sheet = provenance.kind === "imported" && shelf.film.source_sheets.get(provenance.source_sheet_id);
      if (sheet && isWhole(shelf, sheet)) tx.put("source_sheets", sheet);
    }
    for (const lock of shelf.film.locks.by("set_id", id)) {
      if (!lock.tiles.every((tile) => film.versions.get(tile.version_id))) continue;
      unshelveMerges(tx, shelf, tx.put("locks", lock).id);
    }
    const set = shelf.film.reference_sets.get(id);
    if (!set || (set.lighting_id && !film.lightings.get(set.lighting_id))) continue;
    tx.put("reference_sets", {
      ...set,
      tiles: set.tiles.map(({ chosen_version_id, ...tile }) =>
        film.versions.get(chosen_version_id) ? { ...tile, chosen_version_id } : tile
      ),
      active_lock_id: film.locks.get(set.active_lock_id)?.id,
    });
  }
}

/** Takes know whatever was merged into it by the old id. */
function unshelveMerges(tx: Transaction, shelf: Shelf, id: string): void {
  for (const merge of shelf.film.merges.by("into_id", id)) {
    if (entityById(tx.film, merge.id) || tx.film.merges.get(merge.id)) continue;
    unshelveMerges(tx, shelf, tx.put("merges", merge).id);
  }
}
