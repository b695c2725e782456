import { appearances, speakerIds } from "../../film/entities/appearances.ts";
import type { Entity, EntityKind } from "../../film/entities/entity.ts";
import { folderContents } from "../../film/entities/folders.ts";
import { effectiveIdentity } from "../../film/entities/identity.ts";
import { lineMentions } from "../../film/entities/mentions.ts";
import { activeLock, referenceSet, type SoleOwnerId } from "../../film/references/active_lock.ts";
import { placeOf } from "../../film/references/places.ts";
import { type SetState, setState } from "../../film/references/set_state.ts";
import { isBegun, locationSets, neededLocationSets } from "../../film/references/location_sets.ts";
import { placeLabel } from "../../film/references/sets.ts";
import { lookVoice } from "../../film/references/voices.ts";
import { offeredDescription } from "../../film/prompting/first_description.ts";
import { sceneLines } from "../../film/script_order.ts";
import type { Identity, Look } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Lighting } from "../../model/lighting.ts";
import type { ReferenceSet, Setting } from "../../model/reference_set.ts";

export interface EntityRow extends Partial<Pick<Lighting, "interior_phrase" | "exterior_phrase" | "slugs">> {
  id: string;
  kind: EntityKind | "lighting";
  name: string;
  /** The id of its Character or folder. */
  parent?: string;
  scene_count?: number;
  /** `description`, `lock`, `voice`; for a Location, `lock (Night)`. */
  lacks?: string[];
}

export interface SetSummary {
  id: string;
  state: SetState;
  lighting?: string;
  setting?: Setting;
}

export interface LookView {
  id: string;
  name: string;
  default?: true;
  identity?: Identity;
  effective_identity?: Identity;
  reference_set: SetSummary;
  /** Its own, once it has a clip. */
  voice_set?: SetSummary;
}

export interface EntityView extends Omit<EntityRow, "scene_count">, Partial<Omit<LookView, "id" | "name">> {
  aliases?: readonly string[];
  description?: string;
  ambience?: string;
  looks?: LookView[];
  wardrobe?: { id: string; name: string; description?: string; reference_set: SetSummary }[];
  /** How the script brings in a Character whom nobody has described. update_entity takes `identity` as it is. */
  script_description?: { line: string; identity: Identity };
  reference_sets?: SetSummary[];
  /** What a folder holds. */
  contents?: { id: string; name: string }[];
  /** Scene numbers. */
  scenes?: string[];
  /** The Lines that mention a Prop, or a Character who does not speak. */
  line_ids?: string[];
  note?: string;
}

const MAX_LISTED = 300;

export function entityRow(film: Film, entity: Entity): EntityRow {
  const { id, kind, name } = entity;
  const lacks = lacksOf(film, entity);
  return {
    id,
    kind,
    name,
    parent: "character_id" in entity ? entity.character_id : "folder_id" in entity ? entity.folder_id : undefined,
    scene_count: kind === "location_folder" ? undefined : appearances(film, id).length,
    lacks: lacks.length > 0 ? lacks : undefined,
  };
}

export function lightingRow(film: Film, lighting: Lighting): EntityRow {
  return { ...lighting, kind: "lighting", scene_count: appearances(film, lighting.id).length };
}

export function entityView(film: Film, entity: Entity, budget: number): EntityView {
  const { scene_count, ...row } = entityRow(film, entity);
  const view: EntityView = {
    ...row,
    aliases: "aliases" in entity && entity.aliases.length > 0 ? entity.aliases : undefined,
    ...particulars(film, entity),
    scenes: scene_count ? appearances(film, entity.id).slice(0, MAX_LISTED).map((scene) => scene.number) : undefined,
  };
  if (!view.looks || JSON.stringify(view).length <= budget) return view;
  return {
    ...view,
    looks: view.looks.map((look) => ({ ...look, identity: undefined, effective_identity: undefined })),
    wardrobe: view.wardrobe?.map((item) => ({ ...item, description: undefined })),
    note: "The Looks and Wardrobe items are too long to describe here. Read each with get_entity.",
  };
}

function particulars(film: Film, entity: Entity): Partial<EntityView> {
  const ownSet = (id: SoleOwnerId): SetSummary => setSummary(film, referenceSet(film, id));
  switch (entity.kind) {
    case "character":
      return {
        description: entity.identity.description,
        identity: entity.identity,
        looks: film.looks.by("character_id", entity.id).map((look) => lookView(film, look)),
        wardrobe: film.wardrobe_items.by("character_id", entity.id)
          .map(({ id, name, description }) => ({ id, name, description, reference_set: ownSet(id) })),
        script_description: scriptDescription(film, entity.id),
        voice_set: ownSet(entity.id),
        line_ids: speakerIds(film).has(entity.id) ? undefined : mentioningLines(film, entity.id),
      };
    case "look":
      return { ...lookView(film, entity), description: entity.identity.description };
    case "wardrobe_item":
      return { description: entity.description, reference_set: ownSet(entity.id) };
    case "prop":
      return {
        description: entity.description,
        reference_set: ownSet(entity.id),
        line_ids: mentioningLines(film, entity.id),
      };
    case "location": {
      const reference_sets = locationSets(film, entity.id).map((set) => setSummary(film, set));
      return { description: entity.description, ambience: entity.ambience, reference_sets };
    }
    case "location_folder":
      return { contents: folderContents(film, entity.id).slice(0, MAX_LISTED).map(({ id, name }) => ({ id, name })) };
  }
}

function lookView(film: Film, look: Look): LookView {
  return {
    id: look.id,
    name: look.name,
    default: film.characters.require(look.character_id).default_look_id === look.id || undefined,
    identity: look.identity,
    effective_identity: effectiveIdentity(film, look),
    reference_set: setSummary(film, referenceSet(film, look.id)),
    voice_set: isBegun(film, lookVoice(film, look.id)) ? setSummary(film, lookVoice(film, look.id)) : undefined,
  };
}

function scriptDescription(film: Film, id: CharacterId): EntityView["script_description"] {
  const offered = offeredDescription(film, id);
  return offered && { line: offered.line.id, identity: offered.identity };
}

function setSummary(film: Film, set: ReferenceSet): SetSummary {
  const { setting } = placeOf(film, set);
  return { id: set.id, state: setState(film, set), lighting: film.lightings.get(set.lighting_id)?.name, setting };
}

function mentioningLines(film: Film, id: string): string[] {
  return appearances(film, id).flatMap((scene) => sceneLines(film, scene))
    .filter((line) => lineMentions(film, line).some((mentioned) => mentioned === id))
    .slice(0, MAX_LISTED).map((line) => line.id);
}

function lacksOf(film: Film, entity: Entity): string[] {
  const unless = (has: unknown, what: string): string[] => has ? [] : [what];
  const lookLacks = (look: Look): string[] => [
    ...unless(Object.keys(effectiveIdentity(film, look)).some((field) => field !== "voice"), "description"),
    ...unless(activeLock(film, look.id), "lock"),
  ];
  switch (entity.kind) {
    case "character": {
      const needsNoVoice = activeLock(film, entity.id) || !speakerIds(film).has(entity.id);
      return [...lookLacks(film.looks.require(entity.default_look_id)), ...unless(needsNoVoice, "voice")];
    }
    case "look":
      return lookLacks(entity);
    case "location": {
      const locks = neededLocationSets(film, entity.id)
        .flatMap((set) => unless(set.active_lock_id, `lock (${placeLabel(film, set)})`));
      return [...unless(entity.description, "description"), ...locks];
    }
    case "location_folder":
      return [];
    default:
      return [...unless(entity.description, "description"), ...unless(activeLock(film, entity.id), "lock")];
  }
}
