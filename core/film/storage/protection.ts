import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { LockSnapshot } from "../../model/reference_set.ts";
import type { Provenance } from "../../model/reference_version.ts";
import type { Take } from "../../model/take.ts";
import { startOf } from "../takes/continuation.ts";
import { lineTakes } from "../cut/mod.ts";
import { heldFiles } from "./held_files.ts";
import { isCurrent, isInUse } from "./purgeable.ts";
import { keptBecause } from "./storage_notices.ts";

/** What the records alone do not say. */
export interface ProtectionSources {
  /** Lock snapshots that an undo or a redo could bring back. */
  readonly restorableLocks: readonly LockSnapshot[];
  /** The files a Take was rendered from, or nothing when its frozen inputs cannot be read. */
  inputFiles(take: Take): readonly string[] | undefined;
}

/** Why each thing must stay, by the id of its Take, version, Keyframe or Source sheet, or by its file's path. */
export type Protection = ReadonlyMap<string, Notice>;

/** Keeps what is circled, pinned, locked or in use, and all that went into it, however many steps back. */
export function protection(film: Film, sources: ProtectionSources): Protection {
  const holders = Map.groupBy(heldFiles(film), ({ file }) => file.path);
  const inputsOf = (id: string): readonly string[] => {
    const take = film.takes.get(id);
    if (take) {
      const inputs = sources.inputFiles(take) ?? film.keyframes.by("shot_id", take.shot_id).map(({ id }) => id);
      const start = startOf(take);
      return start ? [...inputs, start.take_id] : inputs;
    }
    const image = film.versions.get(id) ?? film.keyframes.get(id);
    if (image) return madeFrom(image.provenance);
    return holders.get(id)?.map((holder) => film.renditions.get(holder.id)?.take_id ?? holder.id) ?? [];
  };

  const reasons = new Map<string, Notice>();
  for (const [id, reason] of keptForItself(film, sources)) {
    if (!reasons.has(id)) reasons.set(id, reason);
  }
  // A Map's iterator also visits what is added on the way.
  for (const [id, reason] of reasons) {
    const inherited = holders.has(id) ? reason : keptBecause.kept_as_input({ id, slate: film.takes.get(id)?.label });
    for (const input of inputsOf(id)) {
      if (!reasons.has(input)) reasons.set(input, inherited);
    }
  }
  return reasons;
}

function* keptForItself(film: Film, { restorableLocks }: ProtectionSources): Generator<[id: string, reason: Notice]> {
  for (const marks of film.take_marks.all()) {
    if (marks.pinned || marks.circled) {
      yield [marks.id, marks.pinned ? keptBecause.kept_pinned() : keptBecause.kept_circled()];
    }
  }
  for (const cut of film.cuts.all()) {
    for (const take of lineTakes(film, cut.id).values()) yield [take.id, keptBecause.kept_for_line()];
  }
  for (const tile of film.locks.all().flatMap((lock) => lock.tiles)) yield [tile.version_id, keptBecause.kept_locked()];
  for (const tile of restorableLocks.flatMap((lock) => lock.tiles)) {
    yield [tile.version_id, keptBecause.kept_for_undo()];
  }
  for (const version of film.versions.all()) {
    if (isCurrent(film, version)) yield [version.id, keptBecause.kept_current()];
  }
  for (const keyframe of film.keyframes.all()) {
    if (isInUse(film, keyframe)) yield [keyframe.id, keptBecause.kept_in_use()];
  }
  for (const shot of film.shots.all()) {
    for (const source of Object.values(shot.slots ?? {}).flat()) {
      const id = source.kind === "take" ? source.take_id : source.kind === "image" && source.image_id;
      if (id) yield [id, keptBecause.kept_in_slot({ shot: shot.label })];
    }
  }
  for (const { id, work } of [...film.jobs.by("state", "queued"), ...film.jobs.by("state", "running")]) {
    if ("take" in work) yield [work.take, keptBecause.kept_in_work({ job: id })];
    for (const input of "order" in work ? work.order.references : []) {
      const image = "image" in input ? input.image : film.jobs.get(input.job)?.result;
      if (image) yield [image, keptBecause.kept_for_job({ job: id })];
    }
  }
}

/** A Source sheet is not counted: what was cropped from it stands alone. */
function madeFrom(provenance: Provenance): readonly string[] {
  if (provenance.kind === "take") return [provenance.take_id];
  if (provenance.kind !== "imported") return provenance.references;
  return provenance.image && provenance.image !== provenance.source_sheet_id ? [provenance.image] : [];
}
