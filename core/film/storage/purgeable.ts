import type { Film } from "../../model/film.ts";
import type { Keyframe } from "../../model/keyframe.ts";
import type { PurgedTable, PurgeKind } from "../../model/purge.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";
import type { Take } from "../../model/take.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { currentVersion } from "../references/versions.ts";
import { keyframeTitle, versionTitle } from "./titles.ts";
import { isHidden, marksOf, playedTake } from "../takes/played_take.ts";

/** A Take's Renditions, a Reference version or a Keyframe: what is purged or kept as a whole. */
export interface PurgeItem {
  readonly id: string;
  readonly label: string;
  /** The same with no id, for the window. */
  readonly title: string;
  readonly table: PurgedTable;
  readonly records: readonly { readonly id: string }[];
}

/** The Take itself stays, with its seed and frozen inputs, so that it can be rebuilt. An imported one cannot be. */
export function takeItem(film: Film, take: Take): PurgeItem {
  return {
    id: take.id,
    label: `Take ${take.label}`,
    title: `Take ${take.label}${take.imported ? `, with its original ${take.imported.name}` : ""}`,
    table: "renditions",
    records: film.renditions.by("take_id", take.id),
  };
}

export function versionItem(film: Film, version: ReferenceVersion): PurgeItem {
  const title = versionTitle(film, version);
  return { id: version.id, label: `Reference ${version.id}`, title, table: "versions", records: [version] };
}

export function keyframeItem(film: Film, keyframe: Keyframe): PurgeItem {
  const label = `${keyframe.id} of Shot ${film.shots.get(keyframe.shot_id)?.label ?? keyframe.shot_id}`;
  return { id: keyframe.id, label, title: keyframeTitle(film, keyframe), table: "keyframes", records: [keyframe] };
}

/** What a kind stands for, before anything is protected. Unused files have no records, so they are not items. */
export function itemsOfKind(film: Film, kind: PurgeKind): PurgeItem[] {
  const takes = (chosen: (take: Take) => unknown): PurgeItem[] =>
    film.takes.all().filter(chosen).map((take) => takeItem(film, take)).filter((item) => item.records.length > 0);
  switch (kind) {
    case "ng_takes":
      return takes((take) => marksOf(film, take).ng);
    case "unplayed_takes":
      // Nobody has judged these, so what could not be rendered again is left.
      return takes((take) => !take.imported && !isHidden(film, take) && !isPlayed(film, take));
    case "hidden_takes":
      return takes((take) => isHidden(film, take));
    case "rehearsal_takes":
      return takes((take) => film.renditions.by("take_id", take.id).every((rendition) => rendition.rehearsal));
    case "old_versions":
      return film.versions.all().filter((version) => !isCurrent(film, version)).map((version) =>
        versionItem(film, version)
      );
    case "old_keyframes":
      return film.keyframes.all().filter((keyframe) => !isInUse(film, keyframe))
        .map((keyframe) => keyframeItem(film, keyframe));
    case "unused_files":
      return [];
  }
}

export function isPlayed(film: Film, take: Take): boolean {
  const shot = film.shots.get(take.shot_id);
  return shot !== undefined && playedTake(film, shot) === take;
}

/** A deleted Tile can come back, so its newest version counts. */
export function isCurrent(film: Film, version: ReferenceVersion): boolean {
  const tile = film.reference_sets.get(version.set_id)?.tiles.find(({ id }) => id === version.tile_id);
  return currentVersion(film, tile ?? { id: version.tile_id, name: "" }) === version;
}

/** A deleted Shot can come back, so all its Keyframes count. */
export function isInUse(film: Film, keyframe: Keyframe): boolean {
  const shot = film.shots.get(keyframe.shot_id);
  return !shot || activeKeyframe(film, shot, keyframe.anchor) === keyframe;
}
