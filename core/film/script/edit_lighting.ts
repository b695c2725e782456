import { tidy } from "../../../media/screenplay/paragraph.ts";
import type { LightingId } from "../../model/ids.ts";
import type { Lighting } from "../../model/lighting.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { foldName } from "../nearest.ts";
import { slugTable } from "./lighting.ts";
import { scriptNotices } from "./script_notices.ts";

/** A new Lighting is prompted by its name, and is what that name means in a heading, until told otherwise. */
export function addLighting(tx: Transaction, name: string): Lighting {
  const phrase = name.toLowerCase();
  const slugs = slugTable(tx.film).has(asSlug(name)) ? [] : [asSlug(name)];
  return tx.put("lightings", {
    id: tx.newId("lighting"),
    name,
    interior_phrase: phrase,
    exterior_phrase: phrase,
    slugs,
  });
}

export function renameLighting(tx: Transaction, lighting: Lighting, name: string): void {
  const holder = tx.film.lightings.all().find((other) => foldName(other.name) === foldName(name));
  if (holder && holder.id !== lighting.id) {
    throw new StudioError("conflict", scriptNotices.lighting_name_taken({ holder }));
  }
  tx.patch("lightings", lighting.id, { name });
}

/** A slug means one Lighting, so adding it to one takes it from any other. */
export function mapSlugs(
  tx: Transaction,
  id: LightingId,
  { add = [], remove = [] }: { add?: readonly string[]; remove?: readonly string[] },
): void {
  const [added, removed] = [new Set(add.map(asSlug)), new Set(remove.map(asSlug))];
  for (const lighting of tx.film.lightings.all()) {
    const own = new Set(lighting.slugs);
    const slugs = lighting.id === id ? own.union(added).difference(removed) : own.difference(added);
    tx.patch("lightings", lighting.id, { slugs: [...slugs] });
  }
}

/** Omitted Scenes do not hold a Lighting back: they take whatever the slug table then gives them. */
export function deleteLighting(tx: Transaction, lighting: Lighting): void {
  const scenes = tx.film.scenes.by("lighting_id", lighting.id);
  const setups = tx.film.setups.by("lighting_id", lighting.id);
  const lit = [...new Set([...scenes, ...setups.map((setup) => tx.film.scenes.require(setup.scene_id))])]
    .filter((scene) => !scene.omitted);
  if (lit.length > 0) throw new StudioError("refused", scriptNotices.lighting_in_use({ lighting, scenes: lit }));
  if (tx.film.lightings.size === 1) throw new StudioError("refused", scriptNotices.last_lighting());
  for (const scene of scenes) tx.patch("scenes", scene.id, { lighting_explicit: undefined });
  for (const setup of setups) tx.patch("setups", setup.id, { lighting_id: undefined });
  for (const set of tx.film.reference_sets.by("lighting_id", lighting.id)) tx.remove("reference_sets", set.id);
  tx.remove("lightings", lighting.id);
}

function asSlug(typed: string): string {
  return tidy(typed).toUpperCase().replace(/[‘’ʼ]/g, "'");
}
