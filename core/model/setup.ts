import type { CharacterId, PropId, SceneId, SetupId } from "./ids.ts";

/** A camera position in a Scene. */
export interface Setup {
  readonly id: SetupId;
  readonly scene_id: SceneId;
  /** `12A`. Never changes. */
  readonly label: string;
  /** Orders the Setups of a Scene. */
  readonly position: number;
  readonly framing: string;
  /** Why the planner made it; absent for one made by hand. A later plan adds to it rather than making another. */
  readonly planned_as?: "master" | "single" | "camera_slug";
  /** The name of a Tile of the Scene's Location; by name, so that it survives a change of Lighting. */
  readonly angle?: string;
  readonly subject_ids: readonly (CharacterId | PropId)[];
  /** Characters packed into one Atlas each; absent means they are packed only when the slots run out. */
  readonly atlas_groups?: readonly (readonly CharacterId[])[];
  readonly atlas_size?: number;
}
