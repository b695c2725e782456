import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { type Entity, ENTITY_TABLES } from "./entity.ts";
import { entityNotices } from "./entity_notices.ts";
import { usesOf } from "./uses.ts";

/** Deletes an Entity that nothing uses. Its Reference versions are hidden, not removed, so an undo brings them back. */
export function deleteEntity(tx: Transaction, entity: Entity): void {
  refuseIfUsed(tx.film, entity);
  if (entity.kind === "character") {
    for (const look of tx.film.looks.by("character_id", entity.id)) removeEntity(tx, { ...look, kind: "look" });
    for (const item of tx.film.wardrobe_items.by("character_id", entity.id)) {
      removeEntity(tx, { ...item, kind: "wardrobe_item" });
    }
  }
  for (const line of tx.film.lines.all()) {
    const kept = line.mention_ids?.filter((id) => id !== entity.id);
    if (kept?.length !== line.mention_ids?.length) tx.patch("lines", line.id, { mention_ids: kept });
  }
  removeEntity(tx, entity);
}

/** Removes an Entity's own records, once nothing links to it. */
export function removeEntity(tx: Transaction, entity: Pick<Entity, "kind" | "id">): void {
  for (const set of tx.film.reference_sets.by("owner_id", entity.id)) tx.remove("reference_sets", set.id);
  tx.remove(ENTITY_TABLES[entity.kind], entity.id);
}

function refuseIfUsed(film: Film, entity: Entity): void {
  const uses = usesOf(film, entity);
  if (uses.length > 0) throw new StudioError("refused", entityNotices.entity_in_use({ entity, uses }));
}
