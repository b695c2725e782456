import { type Character, IDENTITY_FIELDS, type Look } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId, LocationFolderId, PropId } from "../../model/ids.ts";
import type { CastMember } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { framedIds } from "../coverage/shot_subjects.ts";
import { relinkSlots, slotEntityIds } from "../coverage/slot_sources.ts";
import { removeEntity } from "./delete_entity.ts";
import { type Entity, ENTITY_NOUNS, type EntityOf } from "./entity.ts";
import { effectiveIdentity } from "./identity.ts";
import { hasReferences, mergeReferences } from "./merge_references.ts";
import { distinctAliases, nameKey, namesOf } from "./names.ts";

/** Moves every link from one Entity to another of its kind. What the survivor has stands; the other fills its blanks. */
export function mergeEntity(tx: Transaction, from: Entity, into: Entity): void {
  if (from.kind === "character" && into.kind === "character") {
    mergeCharacter(tx, from, into);
  } else if (from.kind === "prop" && into.kind === "prop") {
    tx.patch("props", into.id, {
      aliases: joinedAliases(from, into),
      description: into.description || from.description,
    });
    mergeReferences(tx, from, into.id);
    relinkSubject(tx, from.id, into.id);
  } else if (from.kind === "location" && into.kind === "location") {
    mergeLocation(tx, from, into);
  } else if (from.kind === "look" && into.kind === "look") {
    refuseAcrossCharacters(from, into);
    mergeLook(tx, from, into);
    for (const { id } of tx.film.characters.by("default_look_id", from.id)) {
      tx.patch("characters", id, { default_look_id: into.id });
    }
  } else if (from.kind === "wardrobe_item" && into.kind === "wardrobe_item") {
    refuseAcrossCharacters(from, into);
    tx.patch("wardrobe_items", into.id, { description: into.description || from.description });
    mergeReferences(tx, from, into.id);
    relinkCast(tx, "wardrobe_item_id", from.id, into.id);
  } else if (from.kind === "location_folder" && into.kind === "location_folder") {
    mergeFolder(tx, from, into);
  } else {
    throw new StudioError(
      "invalid_input",
      `${from.name} is a ${ENTITY_NOUNS[from.kind]} and ${into.name} is a ${ENTITY_NOUNS[into.kind]}. ` +
        "Only Entities of one kind can be merged.",
    );
  }
  tx.put("merges", { id: from.id, into_id: into.id, name: from.name });
  removeEntity(tx, from);
}

/** Whether a folder is another, or lies inside it at any depth. */
export function isWithin(film: Film, folderId: LocationFolderId | undefined, outerId: string): boolean {
  for (let id = folderId; id; id = film.location_folders.require(id).folder_id) if (id === outerId) return true;
  return false;
}

function mergeCharacter(tx: Transaction, from: Character, into: Character): void {
  const { film } = tx;
  const staysALook = looksDifferent(film, from, into);
  const identity = staysALook ? into.identity : { ...from.identity, ...into.identity };
  tx.patch("characters", into.id, { aliases: joinedAliases(from, into), identity });
  mergeReferences(tx, from, into.id);

  if (staysALook) {
    for (const look of film.looks.by("character_id", from.id)) {
      tx.patch("looks", look.id, { identity: effectiveIdentity(film, look) });
    }
  } else {
    const look = film.looks.require(from.default_look_id);
    mergeLook(tx, look, film.looks.require(into.default_look_id));
    tx.put("merges", { id: look.id, into_id: into.default_look_id, name: look.name });
    removeEntity(tx, { kind: "look", id: look.id });
  }
  for (const table of ["looks", "wardrobe_items"] as const) {
    const taken = new Set(film[table].by("character_id", into.id).map(({ name }) => nameKey(name)));
    for (const { id, name } of film[table].by("character_id", from.id)) {
      const ownName = id === from.default_look_id ? from.name : name;
      const freeName = taken.has(nameKey(ownName)) ? `${name} (${from.name})` : ownName;
      tx.patch(table, id, { character_id: into.id, name: freeName });
    }
  }

  for (const scene of film.scenes.all()) {
    if (!scene.cast.some((member) => member.character_id === from.id)) continue;
    const cast = scene.cast.some((member) => member.character_id === into.id)
      ? scene.cast.filter((member) => member.character_id !== from.id)
      : scene.cast.map((member) => member.character_id === from.id ? { ...member, character_id: into.id } : member);
    tx.patch("scenes", scene.id, { cast });
  }
  relinkSubject(tx, from.id, into.id);
}

/**
 * Whether both have pictures, or their descriptions disagree. Then YOUNG ADA stays, as a Look of ADA that the same
 * Scenes go on using.
 */
function looksDifferent(film: Film, from: Character, into: Character): boolean {
  const looks = [from, into].map((character) => film.looks.require(character.default_look_id));
  const [one, other] = looks.map((look) => effectiveIdentity(film, look));
  return looks.every((look) => hasReferences(film, look.id)) ||
    IDENTITY_FIELDS.some((field) => one[field] && other[field] && one[field] !== other[field]);
}

function mergeLook(tx: Transaction, from: Look, into: Look): void {
  tx.patch("looks", into.id, { identity: { ...from.identity, ...into.identity } });
  mergeReferences(tx, from, into.id);
  relinkCast(tx, "look_id", from.id, into.id);
}

function mergeLocation(tx: Transaction, from: EntityOf<"location">, into: EntityOf<"location">): void {
  tx.patch("locations", into.id, {
    aliases: joinedAliases(from, into),
    description: into.description || from.description,
    ambience: into.ambience || from.ambience,
    folder_id: into.folder_id ?? from.folder_id,
  });
  mergeReferences(tx, from, into.id);
  for (const { id } of tx.film.scenes.by("location_id", from.id)) tx.patch("scenes", id, { location_id: into.id });
}

function mergeFolder(tx: Transaction, from: EntityOf<"location_folder">, into: EntityOf<"location_folder">): void {
  if (isWithin(tx.film, into.id, from.id)) tx.patch("location_folders", into.id, { folder_id: from.folder_id });
  for (const table of ["locations", "location_folders"] as const) {
    for (const { id } of tx.film[table].by("folder_id", from.id)) tx.patch(table, id, { folder_id: into.id });
  }
}

function relinkCast<Field extends keyof CastMember>(
  tx: Transaction,
  field: Field,
  fromId: CastMember[Field],
  intoId: CastMember[Field],
): void {
  for (const scene of tx.film.scenes.all()) {
    if (!scene.cast.some((member) => member[field] === fromId)) continue;
    const cast = scene.cast.map((member) => member[field] === fromId ? { ...member, [field]: intoId } : member);
    tx.patch("scenes", scene.id, { cast });
  }
}

/** Lines, Setups and Slot lists. Slot tags need no change, since they also resolve by alias. */
function relinkSubject(tx: Transaction, fromId: CharacterId | PropId, intoId: CharacterId | PropId): void {
  const moved = <Id extends string>(
    ids: readonly Id[],
  ): Id[] => [...new Set(ids.map((id) => id === fromId ? intoId as Id : id))];
  const holds = (...lists: (readonly string[] | undefined)[]): boolean => lists.some((ids) => ids?.includes(fromId));

  for (const { id, character_ids, mention_ids } of tx.film.lines.all()) {
    if (!holds(character_ids, mention_ids)) continue;
    tx.patch("lines", id, { character_ids: moved(character_ids), mention_ids: mention_ids && moved(mention_ids) });
  }
  for (const shot of tx.film.shots.all()) {
    if (!shot.out_of_frame?.some((id) => id === fromId || id === intoId)) continue;
    // Whoever was in frame under either name still is.
    const framed = moved(framedIds(tx.film.setups.require(shot.setup_id), shot));
    const out = moved(shot.out_of_frame).filter((id) => !framed.includes(id));
    tx.patch("shots", shot.id, { out_of_frame: out.length > 0 ? out : undefined });
  }
  for (const { id, subject_ids, atlas_groups } of tx.film.setups.all()) {
    if (!holds(subject_ids, ...atlas_groups ?? [])) continue;
    // A Character stands in one Atlas only.
    const grouped = new Set<CharacterId>();
    const groups = atlas_groups?.map((group) =>
      moved(group).filter((member) => !grouped.has(member) && grouped.add(member))
    );
    tx.patch("setups", id, {
      subject_ids: moved(subject_ids),
      atlas_groups: groups?.filter((group) => group.length > 0),
    });
  }
  for (const { id, slots } of tx.film.shots.all()) {
    if (slots && holds(slotEntityIds(slots))) tx.patch("shots", id, { slots: relinkSlots(slots, fromId, intoId) });
  }
}

function joinedAliases(from: { name: string; aliases: readonly string[] }, into: typeof from): string[] {
  return distinctAliases(into.name, [...into.aliases, ...namesOf(from)]);
}

function refuseAcrossCharacters(from: EntityOf<"look" | "wardrobe_item">, into: typeof from): void {
  if (from.character_id === into.character_id) return;
  throw new StudioError(
    "invalid_input",
    `${from.name} and ${into.name} belong to different Characters. Merge the Characters first, if they are one person.`,
  );
}
