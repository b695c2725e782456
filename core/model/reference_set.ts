import type {
  CharacterId,
  LightingId,
  LocationId,
  LockId,
  LookId,
  PropId,
  ReferenceSetId,
  TileId,
  VersionId,
  WardrobeItemId,
} from "./ids.ts";
import type { Timestamp } from "./media_file.ts";

/** A Character owns its voice set; its pictures belong to its Looks. */
export type SetOwnerId = LookId | WardrobeItemId | PropId | LocationId | CharacterId;

export interface Tile {
  readonly id: TileId;
  readonly name: string;
  /** Absent means the newest version is current. */
  readonly chosen_version_id?: VersionId;
}

/**
 * The references of one owner (for a Location, under one Lighting). A set that nobody has edited is not stored: its id
 * and first Tiles follow from its owner, so a generated version can arrive without an authored change.
 */
export interface ReferenceSet {
  readonly id: ReferenceSetId;
  readonly owner_id: SetOwnerId;
  readonly lighting_id?: LightingId;
  readonly notes: string;
  readonly tiles: readonly Tile[];
  readonly active_lock_id?: LockId;
}

/** The current versions of a Reference set, frozen. Only these feed production. */
export interface LockSnapshot {
  readonly id: LockId;
  readonly set_id: ReferenceSetId;
  readonly number: number;
  readonly tiles: readonly { readonly tile_id: TileId; readonly name: string; readonly version_id: VersionId }[];
  readonly created_at: Timestamp;
}
