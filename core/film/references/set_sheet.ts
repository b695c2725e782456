import type { Film } from "../../model/film.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import type { LockSnapshot, ReferenceSet } from "../../model/reference_set.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { activeKeyframe } from "./active_keyframe.ts";
import { type HeldImage, heldImage } from "./held_image.ts";
import { pictureNotices } from "./picture_notices.ts";
import { setKind, setTitle } from "./sets.ts";
import { currentVersion, tileVersions } from "./versions.ts";

/** With more than this, no picture on a sheet is large enough to judge. */
const MAX_CELLS = 20;

/** Fewer, because these labels also name the set. */
const MAX_LINE_UP = 12;

/** What a labelled sheet shows. */
export interface SheetPlan {
  readonly title: string;
  readonly cells: readonly { readonly label: string; readonly image?: HeldImage }[];
  /** Older versions that there was no room for. */
  readonly leftOut: number;
}

/** Each Tile's newest versions, and always its current and locked ones. */
export function setSheet(film: Film, set: ReferenceSet): SheetPlan {
  const lock = film.locks.get(set.active_lock_id);
  const share = Math.floor(MAX_CELLS / set.tiles.length);
  let leftOut = 0;
  const cells = set.tiles.flatMap((tile) => {
    const versions = tileVersions(film, tile);
    if (versions.length === 0) return [{ label: `${tile.name}: empty` }];
    const current = currentVersion(film, tile);
    const shown = versions.flatMap((version, index) => {
      const locked = lock?.tiles.some(({ version_id }) => version_id === version.id);
      const marks = [version === current && "current", locked && "locked"].filter(Boolean).join(", ");
      if (!marks && index < versions.length - share) return [];
      return [{ label: `${tile.name}: ${version.id}${marks && ` (${marks})`}`, image: heldImage(film, version.id) }];
    });
    leftOut += versions.length - shown.length;
    return shown;
  });
  return { title: `${pictureSetTitle(film, set)}: ${lock ? `Lock ${lock.number}` : "not locked"}`, cells, leftOut };
}

/** What a lock would freeze, for as many of these sets as fit one sheet; `sets` says how many that is. */
export function lineUpSheet(film: Film, sets: readonly ReferenceSet[]): SheetPlan & { sets: number } {
  const cells: SheetPlan["cells"][number][] = [];
  let shown = 0;
  for (const set of sets) {
    if (shown > 0 && cells.length + set.tiles.length > MAX_LINE_UP) break;
    const title = pictureSetTitle(film, set);
    cells.push(...set.tiles.map((tile) => {
      const version = currentVersion(film, tile);
      return {
        label: `${title} ${tile.name}: ${version?.id ?? "empty"}`,
        image: version && heldImage(film, version.id),
      };
    }));
    shown++;
  }
  return { title: "Current references", cells, leftOut: 0, sets: shown };
}

/** The Keyframes that Takes would start and end on, for as many of these Shots as fit one sheet. */
export function keyframeSheet(film: Film, shots: readonly Shot[]): SheetPlan & { shots: number } {
  const cells: SheetPlan["cells"][number][] = [];
  let shown = 0;
  for (const shot of shots) {
    const own = ANCHORS.flatMap((anchor) => {
      const keyframe = activeKeyframe(film, shot, anchor);
      return keyframe
        ? [{ label: `${shot.label} ${anchor}: ${keyframe.id}`, image: heldImage(film, keyframe.id) }]
        : [];
    });
    const added = own.length > 0 ? own : [{ label: `${shot.label}: no Keyframe` }];
    if (cells.length + added.length > MAX_LINE_UP) break;
    cells.push(...added);
    shown++;
  }
  return { title: "Keyframes", cells, leftOut: 0, shots: shown };
}

export function lockSheet(film: Film, set: ReferenceSet, lock: LockSnapshot): SheetPlan {
  const cells = lock.tiles.map(({ name, version_id }) => ({
    label: `${name}: ${version_id}`,
    image: heldImage(film, version_id),
  }));
  return { title: `${pictureSetTitle(film, set)}: Lock ${lock.number}`, cells, leftOut: 0 };
}

function pictureSetTitle(film: Film, set: ReferenceSet): string {
  if (setKind(set) !== "voice") return setTitle(film, set);
  throw new StudioError("invalid_input", pictureNotices.voice_not_viewable({ film, set }));
}
