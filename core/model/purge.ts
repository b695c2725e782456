/** The classes of media that a Purge can be asked for. */
export const PURGE_KINDS = [
  "ng_takes",
  "unplayed_takes",
  "hidden_takes",
  "rehearsal_takes",
  "old_versions",
  "old_keyframes",
  "unused_files",
] as const;

export type PurgeKind = typeof PURGE_KINDS[number];

/** The tables that a Purge takes records out of. */
export const PURGED_TABLES = ["renditions", "versions", "keyframes"] as const;

export type PurgedTable = typeof PURGED_TABLES[number];
