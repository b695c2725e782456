import type { Identity } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { addCharacter, addLocation, castWith } from "./add_entity.ts";
import { entitiesOf, type Entity, ENTITY_TABLES, entityById, type EntityKind } from "./entity.ts";
import { entityNotices } from "./entity_notices.ts";
import { findEntity } from "./find_entity.ts";
import { isWithin } from "./folders.ts";
import { distinctAliases, nameKey, namesOf } from "./names.ts";

/** What a person can set on an Entity. An empty or null text clears it. */
export interface EntityFields {
  readonly name?: string;
  readonly aliases?: readonly string[];
  readonly description?: string;
  readonly identity?: { readonly [Field in keyof Identity]?: string | null };
  readonly ambience?: string;
  readonly folder?: string | null;
  readonly default_look?: string;
}

const FIELDS: Readonly<Record<EntityKind, readonly (keyof EntityFields)[]>> = {
  character: ["name", "aliases", "description", "identity", "default_look"],
  look: ["name", "description", "identity"],
  wardrobe_item: ["name", "description"],
  location: ["name", "aliases", "description", "ambience", "folder"],
  location_folder: ["name", "folder"],
  prop: ["name", "aliases", "description"],
};

/** @param parent The Character of a Look or Wardrobe item, or the folder of a Location or folder. */
export function createEntity(tx: Transaction, kind: EntityKind, name: string, parent?: string): Entity {
  const entity = entityById(tx.film, addBlank(tx, kind, name, parent).id)!;
  refuseTakenNames(tx.film, entity, [name]);
  if (parent === undefined || "character_id" in entity) return entity;
  if (FIELDS[kind].includes("folder")) return updateEntity(tx, entity, { folder: parent });
  throw new StudioError("invalid_input", entityNotices.parent_unwanted({ kind }));
}

function addBlank(tx: Transaction, kind: EntityKind, name: string, parent: string | undefined): { id: string } {
  const owner = (): CharacterId => {
    if (parent !== undefined) return findEntity(tx.film, parent, ["character"]).id;
    throw new StudioError("invalid_input", entityNotices.parent_needed({ kind }));
  };
  switch (kind) {
    case "character":
      return addCharacter(tx, name);
    case "look":
      return tx.put("looks", { id: tx.newId("look"), character_id: owner(), name, identity: {} });
    case "wardrobe_item":
      return tx.put("wardrobe_items", { id: tx.newId("wardrobe"), character_id: owner(), name, description: "" });
    case "location":
      return addLocation(tx, name);
    case "location_folder":
      return tx.put("location_folders", { id: tx.newId("folder"), name });
    case "prop":
      return tx.put("props", { id: tx.newId("prop"), name, aliases: [], description: "" });
  }
}

/** Links a Prop or Character to a Line whatever its words come to be, and casts the Character in that Scene. */
export function linkToLine(tx: Transaction, entity: Entity, line: Line): void {
  if (entity.kind !== "character" && entity.kind !== "prop") {
    throw new StudioError("invalid_input", entityNotices.not_from_a_line());
  }
  tx.patch("lines", line.id, { mention_ids: [...line.mention_ids ?? [], entity.id] });
  if (entity.kind === "prop") return;
  const { cast } = tx.film.scenes.require(line.scene_id);
  tx.patch("scenes", line.scene_id, { cast: castWith(tx.film, cast, [entity.id]) });
}

export function updateEntity(tx: Transaction, entity: Entity, fields: EntityFields): Entity {
  refuseForeignFields(entity.kind, fields);
  const name = fields.name ?? entity.name;
  const changes: Record<string, unknown> = { name };
  refuseTakenNames(tx.film, entity, [name, ...fields.aliases ?? []]);
  // The old name stays as an alias, because the script and slot tags go on using it.
  if ("aliases" in entity) changes.aliases = distinctAliases(name, [...fields.aliases ?? entity.aliases, entity.name]);
  if ("identity" in entity) changes.identity = revisedIdentity(entity.identity, fields);
  if (entity.kind === "look" && entity.not_inherited) {
    // Saying anything of a field, or clearing it, makes it an ordinary one.
    const given = { ...fields.identity, ...(fields.description !== undefined && { description: fields.description }) };
    const rest = entity.not_inherited.filter((field) => given[field] === undefined);
    changes.not_inherited = rest.length > 0 ? rest : undefined;
  }
  if ("description" in entity) changes.description = fields.description?.trim() ?? entity.description;
  if (fields.ambience !== undefined) changes.ambience = fields.ambience.trim();
  if (fields.folder !== undefined) changes.folder_id = folderFor(tx.film, entity, fields.folder);
  if (fields.default_look !== undefined) changes.default_look_id = lookOf(tx.film, entity, fields.default_look);
  tx.patch(ENTITY_TABLES[entity.kind], entity.id, changes);
  return entityById(tx.film, entity.id)!;
}

function revisedIdentity(identity: Identity, { identity: given, description }: EntityFields): Identity {
  const merged = { ...identity, ...given, ...(description !== undefined && { description }) };
  return Object.fromEntries(
    Object.entries(merged).map(([field, text]) => [field, text?.trim()]).filter(([, text]) => text),
  );
}

function folderFor(film: Film, entity: Entity, typed: string | null): string | undefined {
  if (!typed) return undefined;
  const folder = findEntity(film, typed, ["location_folder"]);
  if (!isWithin(film, folder.id, entity.id)) return folder.id;
  throw new StudioError("invalid_input", entityNotices.folder_inside_itself({ name: entity.name, inner: folder.name }));
}

function lookOf(film: Film, character: Entity, typed: string): string {
  const looks = film.looks.by("character_id", character.id);
  const look = looks.find(({ id, name }) => id === typed || nameKey(name) === nameKey(typed));
  if (look) return look.id;
  const names = looks.map(({ name }) => name);
  throw new StudioError(
    "not_found",
    entityNotices.look_unknown({ character: character.name, typed, looks: names }),
    names,
  );
}

function refuseForeignFields(kind: EntityKind, fields: EntityFields): void {
  const valid: readonly string[] = FIELDS[kind];
  const foreign = Object.entries(fields).find(([field, value]) => value !== undefined && !valid.includes(field));
  if (!foreign) return;
  throw new StudioError(
    "invalid_input",
    entityNotices.field_of_other_kind({ kind, field: foreign[0], fields: valid }),
    valid,
  );
}

function refuseTakenNames(film: Film, entity: Entity, names: readonly string[]): void {
  const keys = new Set(names.map(nameKey));
  const ownerOf = (one: Entity): string | undefined => "character_id" in one ? one.character_id : undefined;
  const holder = entitiesOf(film, entity.kind).find((other) =>
    other.id !== entity.id && ownerOf(other) === ownerOf(entity) &&
    namesOf(other).some((name) => keys.has(nameKey(name)))
  );
  if (!holder) return;
  const taken = namesOf(holder).find((name) => keys.has(nameKey(name)));
  throw new StudioError("conflict", entityNotices.entity_name_taken({ name: taken!, holder }));
}
