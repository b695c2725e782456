import type { CharacterId, LightingId, LineId, LocationId, LookId, SceneId, WardrobeItemId } from "./ids.ts";

export interface CastMember {
  readonly character_id: CharacterId;
  readonly look_id: LookId;
  readonly wardrobe_item_id?: WardrobeItemId;
}

/** A stretch of the script in one place and time. An omitted Scene keeps its number and is left out of production. */
export interface Scene {
  readonly id: SceneId;
  /** Its label: `12` or `12A`. Never changes. */
  readonly number: string;
  /** The number in the latest draft, where that is not its label. */
  readonly script_number?: string;
  /** Orders the Scenes as the script does. */
  readonly position: number;
  readonly heading: string;
  /** The transition above the script's first heading, such as `FADE IN:`. Any other is a Line. */
  readonly opens_with?: string;
  readonly location_id?: LocationId;
  readonly setting?: "interior" | "exterior" | "interior_exterior";
  /** The heading's time words, as the slug table knows them. */
  readonly time_slug?: string;
  readonly lighting_id?: LightingId;
  /** The Lighting was chosen by a person, so the slug table and revisions leave it alone. */
  readonly lighting_explicit?: boolean;
  /** Overrides the Location's. */
  readonly ambience?: string;
  readonly omitted: boolean;
  /** The latest draft drops or omits it. `omitted` follows this when it changes, and is otherwise a person's choice. */
  readonly dropped?: boolean;
  /** In script order, skipped Lines included. */
  readonly line_ids: readonly LineId[];
  readonly cast: readonly CastMember[];
}
