import type { Notice } from "../../../notices/notice.ts";
import type { Identity } from "../../model/character.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { referenceSet } from "../references/active_lock.ts";
import { lookVoice } from "../references/voices.ts";
import { removeEntity } from "./delete_entity.ts";
import type { Entity, EntityOf } from "./entity.ts";
import { isWithin } from "./folders.ts";
import { addedTraits, effectiveIdentity } from "./identity.ts";
import { mergeNotices } from "./merge_notices.ts";
import { giveVoice, hasPictures, hasReferences, mergeReferences } from "./merge_references.ts";
import { distinctAliases, nameKey, namesOf } from "./names.ts";
import { relinkCast, relinkSubject } from "./relink.ts";

/**
 * Moves every link from one Entity to another of its kind. What the survivor has stands, and the other fills its blanks
 * unless that would change how it looks or sounds. Gives a notice of whatever was kept apart.
 */
export function mergeEntity(tx: Transaction, from: Entity, into: Entity): Notice[] {
  let outcome: Notice[] = [];
  if (from.kind === "character" && into.kind === "character") {
    outcome = mergeCharacter(tx, from, into);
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
    outcome = mergeLook(tx, from, into);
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
    throw new StudioError("invalid_input", mergeNotices.merge_across_kinds({ from, into }));
  }
  tx.put("merges", { id: from.id, into_id: into.id, name: from.name });
  removeEntity(tx, from);
  return outcome;
}

function mergeCharacter(tx: Transaction, from: EntityOf<"character">, into: typeof from): Notice[] {
  const { film } = tx;
  const [look, home] = [from, into].map((character) => film.looks.require(character.default_look_id));
  const [theirs, ours] = [look, home].map((each) => effectiveIdentity(film, each));
  // Words cannot be compared for sense: "Eight" and "a woman of seventy" can stand in different fields.
  const isSeen = (field: keyof Identity): boolean => field !== "voice";
  const added = addedTraits(theirs, ours);
  const describedApart = added.some((field) => ours[field]) ||
    (added.some(isSeen) && addedTraits(ours, {}).some(isSeen));
  const staysALook = describedApart || (hasReferences(film, look.id) && hasReferences(film, home.id));

  const identity = staysALook ? into.identity : { ...from.identity, ...into.identity };
  tx.patch("characters", into.id, { aliases: joinedAliases(from, into), identity });
  if (!staysALook) mergeReferences(tx, from, into.id);

  if (staysALook) {
    // YOUNG ADA stays, as a Look of ADA that the same Scenes go on using, and looks just as she did.
    for (const each of film.looks.by("character_id", from.id)) {
      // Given to the Character, a child's voice would be heard in every Scene.
      giveVoice(tx, referenceSet(film, from.id), from.name, each.id);
      const own = effectiveIdentity(film, each);
      const blank = addedTraits(into.identity, {}).filter((field) => !own[field]);
      tx.patch("looks", each.id, { identity: own, not_inherited: blank.length > 0 ? blank : undefined });
    }
  } else {
    tx.patch("looks", home.id, { identity: { ...look.identity, ...home.identity } });
    mergeReferences(tx, look, home.id);
    giveVoice(tx, lookVoice(film, look.id), from.name, home.id);
    relinkCast(tx, "look_id", look.id, home.id);
    tx.put("merges", { id: look.id, into_id: home.id, name: look.name });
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
  return staysALook ? [mergeNotices.merged_as_look({ from, into, look: film.looks.require(look.id) })] : [];
}

/** A blank in a Look means "as the Character", so the survivor's blanks are filled only if it is a blank extra Look. */
function mergeLook(tx: Transaction, from: EntityOf<"look">, into: typeof from): Notice[] {
  const { film } = tx;
  const isDefault = film.characters.require(into.character_id).default_look_id === into.id;
  const isBlank = !isDefault && Object.keys(into.identity).length === 0 && !hasReferences(film, into.id);
  if (isBlank) tx.patch("looks", into.id, { identity: from.identity, not_inherited: from.not_inherited });
  const theirs = effectiveIdentity(film, from);
  const dropped = addedTraits(theirs, effectiveIdentity(film, film.looks.require(into.id)));
  // Every Tile of a Look is sent, so another face beside the survivor's would be in all its Scenes.
  const looksOtherwise = dropped.some((field) => field !== "voice") || hasPictures(film, into.id);
  const setAside = mergeReferences(tx, from, into.id, { setAside: looksOtherwise });
  giveVoice(tx, lookVoice(film, from.id), from.name, into.id);
  relinkCast(tx, "look_id", from.id, into.id);
  const traits = Object.fromEntries(dropped.map((field) => [field, theirs[field]]));
  return [
    ...dropped.length > 0 ? [mergeNotices.merge_dropped_traits({ from, into, traits })] : [],
    ...setAside ? [mergeNotices.merge_set_aside({ film, set: setAside, from })] : [],
  ];
}

function mergeLocation(tx: Transaction, from: EntityOf<"location">, into: EntityOf<"location">): void {
  tx.patch("locations", into.id, {
    aliases: joinedAliases(from, into),
    description: into.description || from.description,
    ambience: into.ambience || from.ambience,
    folder_id: into.folder_id ?? from.folder_id,
  });
  mergeReferences(tx, from, into.id);
  for (const table of ["scenes", "setups"] as const) {
    for (const { id } of tx.film[table].by("location_id", from.id)) tx.patch(table, id, { location_id: into.id });
  }
}

function mergeFolder(tx: Transaction, from: EntityOf<"location_folder">, into: EntityOf<"location_folder">): void {
  if (isWithin(tx.film, into.id, from.id)) tx.patch("location_folders", into.id, { folder_id: from.folder_id });
  for (const table of ["locations", "location_folders"] as const) {
    for (const { id } of tx.film[table].by("folder_id", from.id)) tx.patch(table, id, { folder_id: into.id });
  }
}

function joinedAliases(from: { name: string; aliases: readonly string[] }, into: typeof from): string[] {
  return distinctAliases(into.name, [...into.aliases, ...namesOf(from)]);
}

function refuseAcrossCharacters(from: EntityOf<"look" | "wardrobe_item">, into: typeof from): void {
  if (from.character_id === into.character_id) return;
  throw new StudioError("invalid_input", mergeNotices.merge_across_characters({ from, into }));
}
