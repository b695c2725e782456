import { toSeconds } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { standsInFor } from "../../film/references/location_sets.ts";
import { placeOf } from "../../film/references/places.ts";
import { type SetState, setState } from "../../film/references/set_state.ts";
import { type SetKind, setKind, setTitle } from "../../film/references/sets.ts";
import { currentVersion, tileVersions } from "../../film/references/versions.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import { shortened } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { LockSnapshot, ReferenceSet, Setting, Tile } from "../../model/reference_set.ts";
import type { Crop, Provenance, ReferenceVersion } from "../../model/reference_version.ts";
import { failureNotice } from "../../render/queue/faults.ts";

export interface SetSummary {
  id: string;
  name: string;
  kind: SetKind;
  owner: string;
  lighting?: string;
  setting?: Setting;
  /** The set that Scenes on the other side of the door are meant to have. Until it is locked, they are sent this one. */
  stands_in_for?: string;
  state: SetState;
  /** The number of the Lock snapshot that production uses. */
  active_snapshot?: number;
  notes?: string;
  /** Left out of an overview, as are `notes` and `snapshots`. */
  tiles?: TileView[];
  snapshots?: SnapshotView[];
}

export interface TileView {
  name: string;
  current?: string;
  /** `current` was chosen, so a newer version does not replace it. */
  chosen?: true;
  versions: VersionView[];
  /** How many were left out to keep the result small. */
  more_versions?: number;
  pending_jobs?: string[];
  /** Why its last Job failed. */
  failure?: Notice;
}

export interface VersionView {
  id: string;
  width?: number;
  height?: number;
  seconds?: number;
  rehearsal?: true;
  provenance: ProvenanceView;
}

export interface ProvenanceView {
  kind: Provenance["kind"];
  prompt?: string;
  instruction?: string;
  references?: readonly string[];
  seed?: number;
  model?: string;
  name?: string;
  source_sheet?: string;
  image?: string;
  crop?: Crop;
  take?: string;
  at?: number;
  line?: string;
}

export interface SnapshotView {
  id: string;
  number: number;
  /** Version ids by Tile name. */
  tiles: Record<string, string>;
}

/** How much of a set's history to show: so many of the newest versions and snapshots, and characters of each text. */
export interface Detail {
  readonly newest: number;
  readonly characters: number;
}

export const FULL_DETAIL: Detail = { newest: Infinity, characters: Infinity };

export function setSummary(film: Film, set: ReferenceSet): SetSummary {
  return {
    id: set.id,
    name: setTitle(film, set),
    kind: setKind(set),
    owner: set.owner_id,
    lighting: film.lightings.get(set.lighting_id)?.name,
    ...(setKind(set) === "location" &&
      { setting: placeOf(film, set).setting, stands_in_for: standsInFor(film, set)?.id }),
    state: setState(film, set),
    active_snapshot: film.locks.get(set.active_lock_id)?.number,
  };
}

export function setView(film: Film, set: ReferenceSet, detail: Detail): SetSummary {
  const locks = film.locks.by("set_id", set.id);
  return {
    ...setSummary(film, set),
    notes: shortened(set.notes, detail.characters * 10) || undefined,
    tiles: set.tiles.map((tile) => tileView(film, tile, detail)),
    snapshots: newestAnd(locks, detail.newest, set.active_lock_id).map(snapshotView),
  };
}

export function tileView(film: Film, tile: Tile, detail: Detail): TileView {
  const versions = tileVersions(film, tile);
  const current = currentVersion(film, tile)?.id;
  const shown = newestAnd(versions, detail.newest, current);
  const pending = pendingJobs(film, tile.id).map((job) => job.id);
  const lastJob = film.jobs.by("subject_id", tile.id).at(-1);
  return {
    name: tile.name,
    current,
    ...(current && current === tile.chosen_version_id && { chosen: true }),
    versions: shown.map((version) => versionView(film, version, detail)),
    more_versions: versions.length - shown.length || undefined,
    pending_jobs: pending.length > 0 ? pending : undefined,
    failure: lastJob?.state === "failed" && !lastJob.dismissed
      ? lastJob.failure && failureNotice(lastJob.failure)
      : undefined,
  };
}

export function versionView(film: Film, version: ReferenceVersion, detail = FULL_DETAIL): VersionView {
  return {
    id: version.id,
    width: version.width,
    height: version.height,
    seconds: version.frames && toSeconds(version.frames),
    ...(version.rehearsal && { rehearsal: true }),
    provenance: provenanceView(film, version.provenance, detail),
  };
}

export function provenanceView(film: Film, provenance: Provenance, { characters } = FULL_DETAIL): ProvenanceView {
  switch (provenance.kind) {
    case "generated":
      return { ...provenance, prompt: shortened(provenance.prompt, characters) };
    case "edited":
      return { ...provenance, instruction: shortened(provenance.instruction, characters) };
    case "imported": {
      const { source_sheet_id, ...rest } = provenance;
      return { ...rest, source_sheet: source_sheet_id };
    }
    case "take": {
      const { take_id, frame, line_id } = provenance;
      const at = frame === undefined ? undefined : toSeconds(frame);
      return { kind: "take", take: film.takes.get(take_id)?.label ?? take_id, at, line: line_id };
    }
  }
}

export function snapshotView({ id, number, tiles }: LockSnapshot): SnapshotView {
  return { id, number, tiles: Object.fromEntries(tiles.map((tile) => [tile.name, tile.version_id])) };
}

function newestAnd<Item extends { id: string }>(items: readonly Item[], count: number, alsoId?: string): Item[] {
  return items.filter((item, index) => index >= items.length - count || item.id === alsoId);
}
