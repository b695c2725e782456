import type { Character, Look, WardrobeItem } from "./character.ts";
import type { Counter } from "./counter.ts";
import type { SceneCut } from "./cut.ts";
import type { Export } from "./export.ts";
import type { Job, QueueControls } from "./job.ts";
import type { Keyframe } from "./keyframe.ts";
import type { LastExport } from "./last_export.ts";
import type { Lighting } from "./lighting.ts";
import type { Line } from "./line.ts";
import type { Location, LocationFolder } from "./location.ts";
import type { Merge } from "./merge.ts";
import type { NightShift } from "./night_shift.ts";
import type { Panel } from "./panel.ts";
import type { Performance } from "./performance.ts";
import type { GenerationProfile } from "./profile.ts";
import type { ProjectSettings } from "./project_settings.ts";
import type { Prop } from "./prop.ts";
import type { FirstSetting, LockSnapshot, ReferenceSet } from "./reference_set.ts";
import type { ReferenceVersion, SourceSheet } from "./reference_version.ts";
import type { Rendition } from "./rendition.ts";
import type { Scene } from "./scene.ts";
import type { Setup } from "./setup.ts";
import type { OverrideBaseline, Shot } from "./shot.ts";
import type { Sound } from "./sound.ts";
import { MemoryTable, type Row, type Table } from "./table.ts";
import type { Seen, Take } from "./take.ts";
import type { TakeMarks } from "./take_marks.ts";
import type { Timing } from "./timing.ts";

/** The record type of each table. */
export interface Records {
  settings: ProjectSettings;
  profiles: GenerationProfile;
  scenes: Scene;
  lines: Line;
  lightings: Lighting;
  characters: Character;
  looks: Look;
  wardrobe_items: WardrobeItem;
  locations: Location;
  location_folders: LocationFolder;
  props: Prop;
  merges: Merge;
  reference_sets: ReferenceSet;
  first_settings: FirstSetting;
  locks: LockSnapshot;
  versions: ReferenceVersion;
  source_sheets: SourceSheet;
  panels: Panel;
  setups: Setup;
  shots: Shot;
  override_baselines: OverrideBaseline;
  keyframes: Keyframe;
  performances: Performance;
  cuts: SceneCut;
  sounds: Sound;
  takes: Take;
  take_marks: TakeMarks;
  renditions: Rendition;
  seen: Seen;
  jobs: Job;
  night_shifts: NightShift;
  queue_controls: QueueControls;
  timings: Timing;
  last_export: LastExport;
  exports: Export;
  counters: Counter;
}

export type TableName = keyof Records;

/**
 * How undo treats each table. `authored` records change only in an undo step; a `fact` is never part of one. An `either`
 * record is authored when a person imports it and a fact when a render makes it, and does not change afterwards.
 */
export const TABLES: Readonly<Record<TableName, "authored" | "fact" | "either">> = {
  settings: "authored",
  profiles: "authored",
  scenes: "authored",
  lines: "authored",
  lightings: "authored",
  characters: "authored",
  looks: "authored",
  wardrobe_items: "authored",
  locations: "authored",
  location_folders: "authored",
  props: "authored",
  merges: "authored",
  reference_sets: "authored",
  first_settings: "fact",
  locks: "authored",
  versions: "either",
  source_sheets: "either",
  panels: "authored",
  setups: "authored",
  shots: "authored",
  override_baselines: "fact",
  keyframes: "either",
  performances: "authored",
  cuts: "authored",
  sounds: "authored",
  takes: "fact",
  take_marks: "authored",
  renditions: "fact",
  seen: "fact",
  jobs: "fact",
  night_shifts: "fact",
  queue_controls: "fact",
  timings: "fact",
  last_export: "fact",
  exports: "fact",
  counters: "fact",
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** Every record of the open Project, in memory. */
export type Film = { readonly [Name in TableName]: Table<Records[Name]> };

export type WritableFilm = { readonly [Name in TableName]: MemoryTable<Records[Name]> };

export function emptyFilm(): WritableFilm {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, new MemoryTable()])) as unknown as WritableFilm;
}

export function copyOfFilm(film: Film): WritableFilm {
  const tables = TABLE_NAMES.map((name) => [name, new MemoryTable<Row>(film[name].all())]);
  return Object.fromEntries(tables) as WritableFilm;
}

export function settingsOf(film: Film): ProjectSettings {
  return film.settings.require("project");
}
