/** A short typed id such as `shot_41`. Ids are never reused. */
export type Id<Prefix extends string> = `${Prefix}_${string}`;

export type SceneId = Id<"scene">;
export type LineId = Id<"line">;
export type LightingId = Id<"lighting">;
export type CharacterId = Id<"character">;
export type LookId = Id<"look">;
export type WardrobeItemId = Id<"wardrobe">;
export type LocationId = Id<"location">;
export type LocationFolderId = Id<"folder">;
export type PropId = Id<"prop">;
export type ReferenceSetId = Id<"set">;
export type TileId = Id<"tile">;
export type VersionId = Id<"version">;
export type SourceSheetId = Id<"sheet">;
export type LockId = Id<"lock">;
export type AtlasId = Id<"atlas">;
export type PanelId = Id<"panel">;
export type SetupId = Id<"setup">;
export type ShotId = Id<"shot">;
export type KeyframeId = Id<"keyframe">;
export type TakeId = Id<"take">;
export type RenditionId = Id<"rendition">;
export type SoundId = Id<"sound">;
export type NoteId = Id<"note">;
export type JobId = Id<"job">;
export type ShiftId = Id<"shift">;

export function isId<Prefix extends string>(prefix: Prefix, text: string): text is Id<Prefix> {
  return text.startsWith(`${prefix}_`);
}

/** Orders ids of one type as they were given out: `shot_9` before `shot_10`. */
export function compareIds(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : a > b ? 1 : 0);
}
