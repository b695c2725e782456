import { z } from "zod";
import { entitiesOf, type Entity, type EntityKind } from "../../film/entities/entity.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { unframedNotice } from "../../film/entities/framing.ts";
import { shotModels } from "../../film/profiles/project_profile.ts";
import { neededSets, referenceProgress } from "../../film/progress/reference_progress.ts";
import { referenceSet } from "../../film/references/active_lock.ts";
import { isWorthLocking, lockableTiles } from "../../film/references/lock_snapshot.ts";
import { type SetState, setState } from "../../film/references/set_state.ts";
import { locationSets, standsInFor } from "../../film/references/location_sets.ts";
import { placeLabel, setKind, tilesOf } from "../../film/references/sets.ts";
import { comingPicture, isWanted } from "../../film/references/tile_source.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import { defineCommand, READS } from "../command.ts";
import { entityRow } from "../entities/entity_views.ts";
import { findOwnedSets } from "./find_set.ts";

export interface ListedEntity {
  id: string;
  kind: EntityKind;
  name: string;
  aliases: readonly string[];
  /** What its URL holds: its name, or its id where the name will not do. */
  address: string;
  /** The id of its Character or folder. */
  parent?: string;
  scene_count?: number;
  lacks?: string[];
  /** The version that stands for it. */
  cover?: string;
  /** Of its sets, the state that most wants attention. */
  state?: SetState;
  /** The set in that state, where it is not the Entity's only or default one: "Young", "Voice", "Night". */
  part?: string;
  /** Shots that should be sent its picture are not. */
  unsent?: true;
}

export interface ReferencesListing {
  entities: ListedEntity[];
  /** Of what the script needs: the Tiles with no picture made or coming, and the sets that a lock would change. */
  empty_tiles: number;
  sets_to_lock: number;
}

const KINDS: readonly EntityKind[] = ["character", "look", "wardrobe_item", "location_folder", "location", "prop"];
const MOST_PRESSING: readonly SetState[] = ["pending", "empty", "unlocked", "changed", "locked"];

export const listReferences = defineCommand({
  name: "list_references",
  title: "List every Entity with its references",
  description: "Each Entity with a picture and what it lacks, and how much is left to generate and to lock.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run(_, { film, studio }): ReferencesListing {
    const sets = neededSets(film);
    const host = { realHost: studio.hasRealHost };
    const progress = Object.entries(referenceProgress(film, host.realHost)) as [SetState, ReferenceSet[]][];
    const needed = new Map(progress.flatMap(([state, sets]) => sets.map(({ id }) => [id, state] as const)));
    const modelOf = shotModels(film, studio.catalogue);
    const sendsVoices = film.shots.all().some((shot) => modelOf(shot).slots.audios > 0);
    return {
      entities: KINDS.flatMap((kind) => entitiesOf(film, kind)).map((entity) => listedEntity(film, entity, needed))
        .map((listed) => sendsVoices ? listed : needingNoVoice(listed)),
      empty_tiles: sets.filter((set) => setKind(set) !== "voice").flatMap(tilesOf)
        .filter((placed) => !comingPicture(film, placed.tile, host) && isWanted(film, placed)).length,
      sets_to_lock: sets.filter((set) => isWorthLocking(film, set)).length,
    };
  },
});

function listedEntity(film: Film, entity: Entity, needed: ReadonlyMap<string, SetState>): ListedEntity {
  const sets = pictureSets(film, entity);
  // A Character answers for every Look, costume and voice of theirs that a Scene uses.
  const used = entity.kind === "character"
    ? findOwnedSets(film, { owner: entity.id }).filter(({ id }) => needed.has(id))
    : [];
  const judged = used.length > 0 ? used : sets;
  const states = judged.map((set) => needed.get(set.id) ?? setState(film, set));
  const state = MOST_PRESSING.find((state) => states.includes(state));
  const pressing = state && state !== "locked" ? judged[states.indexOf(state)] : undefined;
  const isUnsent = entity.kind === "location"
    ? sets.some((set) => standsInFor(film, set))
    : unframedNotice(film, entity);
  return {
    ...entityRow(film, entity),
    kind: entity.kind,
    aliases: "aliases" in entity ? entity.aliases : [],
    address: isFoundByName(film, entity) ? entity.name : entity.id,
    cover: sets.flatMap((set) => lockableTiles(film, set))[0]?.version_id,
    state,
    part: pressing && (sets.length > 1 || pressing.id !== sets[0].id) ? partName(film, pressing) : undefined,
    unsent: isUnsent ? true : undefined,
  };
}

function needingNoVoice(listed: ListedEntity): ListedEntity {
  const lacks = listed.lacks?.filter((what) => what !== "voice");
  return { ...listed, lacks: lacks?.length ? lacks : undefined };
}

function partName(film: Film, set: ReferenceSet): string {
  if (setKind(set) === "location") return placeLabel(film, set);
  if (set.voice) return `Voice (${film.looks.get(set.owner_id)?.name})`;
  return (film.looks.get(set.owner_id) ?? film.wardrobe_items.get(set.owner_id))?.name ?? "Voice";
}

function pictureSets(film: Film, entity: Entity): ReferenceSet[] {
  if (entity.kind === "location_folder") return [];
  if (entity.kind === "location") return locationSets(film, entity.id);
  return [referenceSet(film, entity.kind === "character" ? entity.default_look_id : entity.id)];
}

/** Only what keeps its old name as an alias, so that a rename does not pull the page away. A URL drops "." and "..". */
function isFoundByName(film: Film, entity: Entity): boolean {
  if (!("aliases" in entity) || /^\.+$/.test(entity.name)) return false;
  try {
    return findEntity(film, entity.name).id === entity.id;
  } catch (error) {
    if (error instanceof StudioError) return false;
    throw error;
  }
}
