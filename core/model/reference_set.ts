import type {
  CharacterId,
  JobId,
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

/** A Character owns its voice set. Its pictures belong to its Looks, each of which may have a voice set too. */
export type SetOwnerId = LookId | WardrobeItemId | PropId | LocationId | CharacterId;

export const SETTINGS = ["interior", "exterior"] as const;

/** Whether a Location is seen from inside or from outside. */
export type Setting = typeof SETTINGS[number];

export interface Tile {
  readonly id: TileId;
  readonly name: string;
  /** Absent means the newest version is current. */
  readonly chosen_version_id?: VersionId;
  /** Versions, and Jobs whose versions are yet to come, that are not current for being the newest. They can be chosen. */
  readonly passed_over?: readonly (VersionId | JobId)[];
  /** An angle that was added under another Lighting. */
  readonly shared?: true;
}

/**
 * The references of one owner (for a Location, its inside or outside under one Lighting). A set that nobody has edited is not stored: its id
 * and first Tiles follow from its owner, so a generated version can arrive without an authored change.
 */
export interface ReferenceSet {
  readonly id: ReferenceSetId;
  readonly owner_id: SetOwnerId;
  /** It is a Look's own voice, and not its pictures. */
  readonly voice?: true;
  readonly lighting_id?: LightingId;
  /** Only for the second of a Location's two sets under a Lighting. `FirstSetting` says what the first shows. */
  readonly setting?: Setting;
  /** The angles of other Lightings that were removed from this one, in folded form. */
  readonly dropped_angles?: readonly string[];
  readonly notes: string;
  readonly tiles: readonly Tile[];
  readonly active_lock_id?: LockId;
}

/**
 * What a Location's first set under a Lighting shows. It is fixed when work begins, so that no change to the script
 * turns a landscape into an interior. It is a fact, as a generated version is.
 */
export interface FirstSetting {
  /** The id of that set. */
  readonly id: ReferenceSetId;
  /** Absent while no Scene says. */
  readonly setting?: Setting;
  /** Format 1 locked one picture for both inside and outside, which stands in until each has its own. */
  readonly serves_both?: true;
}

/** The current versions of a Reference set, frozen. Only these feed production. */
export interface LockSnapshot {
  readonly id: LockId;
  readonly set_id: ReferenceSetId;
  readonly number: number;
  readonly tiles: readonly { readonly tile_id: TileId; readonly name: string; readonly version_id: VersionId }[];
  readonly created_at: Timestamp;
}
