import type { CharacterId, LightingId, LocationId, PropId, SceneId, SetupId } from "./ids.ts";
import type { Setting } from "./reference_set.ts";

export const SHOT_SIZES = ["extreme_wide", "wide", "medium", "medium_close", "close", "insert"] as const;
export type ShotSize = typeof SHOT_SIZES[number];

export const SIDES = ["left", "right"] as const;
export type Side = typeof SIDES[number];

export const CAMERA_HEIGHTS = ["low", "eye", "high", "overhead"] as const;
export type CameraHeight = typeof CAMERA_HEIGHTS[number];

export const CAMERA_MOVEMENTS = [
  "static",
  "push_in",
  "pull_out",
  "pan_left",
  "pan_right",
  "tilt_up",
  "tilt_down",
  "track",
  "arc",
  "handheld",
] as const;
export type CameraMovement = typeof CAMERA_MOVEMENTS[number];

/** How the camera sees its subjects. What is absent is left to the framing note. */
export interface Camera {
  readonly size?: ShotSize;
  /** The side of the frame towards which the first subject looks. */
  readonly looks?: Side;
  readonly height?: CameraHeight;
  readonly movement?: CameraMovement;
}

/** A camera position in a Scene. */
export interface Setup extends Camera {
  readonly id: SetupId;
  readonly scene_id: SceneId;
  /** `12A`. Never changes. */
  readonly label: string;
  /** Orders the Setups of a Scene. */
  readonly position: number;
  /** Absent for a Setup of format 1 that has not been given a camera or a place. Its prompts stay as they were. */
  readonly format?: 2;
  readonly framing: string;
  /** Where it stands, each only if that is not as the Scene has it. */
  readonly location_id?: LocationId;
  readonly setting?: Setting;
  readonly lighting_id?: LightingId;
  /** The crowd or other people in the background, who are rendered from these words alone. */
  readonly extras?: string;
  /** Why the planner made it; absent for one made by hand. A later plan adds to it rather than making another. */
  readonly planned_as?: "cut" | "master" | "single" | "camera_slug";
  /** The name of a Tile of its Location; by name, so that it survives a change of Lighting. */
  readonly angle?: string;
  readonly subject_ids: readonly (CharacterId | PropId)[];
  /** Characters packed into one Atlas each; absent means they are packed only when the slots run out. */
  readonly atlas_groups?: readonly (readonly CharacterId[])[];
  readonly atlas_size?: number;
}
