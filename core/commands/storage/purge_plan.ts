import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { findTake, notFound } from "../../film/find.ts";
import { filesIn, totalBytes } from "../../film/storage/held_files.ts";
import {
  isPlayed,
  itemsOfKind,
  keyframeItem,
  type PurgeItem,
  takeItem,
  versionItem,
} from "../../film/storage/purgeable.ts";
import { storageNotices } from "../../film/storage/storage_notices.ts";
import type { Film } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import { PURGE_KINDS, type PurgeKind } from "../../model/purge.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Project } from "../../store/project.ts";
import { shortDigest } from "../../store/short_digest.ts";
import { idsArgument } from "../arguments.ts";
import { Inventory } from "./inventory.ts";

export const choiceArguments = {
  kinds: z.array(z.enum(PURGE_KINDS)).optional(),
  items: idsArgument.optional().describe("Takes, Reference versions and Keyframes"),
};

export interface PurgeChoice {
  kinds?: readonly PurgeKind[];
  items?: readonly string[];
}

export interface PurgePlan {
  /** Changes whenever what would go does. */
  readonly digest: string;
  readonly items: readonly PurgeItem[];
  readonly kept: readonly KeptItem[];
  readonly files: readonly { path: string; bytes: number }[];
  readonly unusedFiles: readonly { path: string; bytes: number }[];
}

export interface KeptItem {
  id: string;
  label: string;
  title: string;
  reason: Notice;
}

export interface PlannedItem {
  id: string;
  label: string;
  title: string;
  bytes: number;
  /** The Cut plays this Take now. */
  played?: true;
}

/** The plan for what the filmmaker has asked for, or the reason why there can be none. */
export function planChosenPurge(project: Project, { kinds = [], items = [] }: PurgeChoice): PurgePlan {
  if (kinds.length + items.length === 0) {
    throw new StudioError("invalid_input", storageNotices.nothing_to_purge({ kinds: PURGE_KINDS }), [...PURGE_KINDS]);
  }
  if (kinds.includes("unused_files") && project.shortfall) {
    throw new StudioError("refused", storageNotices.unused_files_unknown());
  }
  return planPurge(new Inventory(project), { kinds, items });
}

export function planPurge(inventory: Inventory, { kinds = [], items: named = [] }: PurgeChoice): PurgePlan {
  const { protection, project: { film } } = inventory;
  const asked = [...kinds.flatMap((kind) => itemsOfKind(film, kind)), ...named.map((name) => findItem(film, name))];
  const chosen = [...new Map(asked.map((item) => [item.id, item])).values()];
  const items = chosen.filter(({ id, records }) => !protection.has(id) && records.length > 0);
  const kept = chosen.flatMap(({ id, label, title }) =>
    protection.has(id) ? [{ id, label, title, reason: protection.get(id)! }] : []
  );

  const records = items.flatMap((item) => item.records);
  const recordIds = new Set(records.map(({ id }) => id));
  const freed = new Map(filesIn(records).map((file) => [file.path, file])).values()
    .filter(({ path }) => inventory.isFreedBy(path, recordIds));
  const unusedFiles = kinds.includes("unused_files") ? inventory.unusedFiles() : [];
  const files = [...freed, ...unusedFiles];
  const contents = [[...recordIds].sort(), files.map(({ path }) => path).sort()];
  const digest = shortDigest(JSON.stringify(contents), 16);
  return { digest, items, kept, files, unusedFiles };
}

/** What would go, a line each. */
export function plannedItems(film: Film, plan: PurgePlan): PlannedItem[] {
  const moving = new Set(plan.files.map(({ path }) => path));
  const items = plan.items.map(({ id, label, title, records }): PlannedItem => {
    const take = film.takes.get(id);
    const bytes = totalBytes(filesIn(records).filter(({ path }) => moving.has(path)));
    return { id, label, title, bytes, ...take && isPlayed(film, take) && { played: true } };
  });
  return [...items, ...plan.unusedFiles.map(({ path, bytes }) => ({ id: path, label: path, title: path, bytes }))];
}

function findItem(film: Film, typed: string): PurgeItem {
  if (isId("version", typed)) {
    const version = film.versions.get(typed);
    if (!version) throw notFound("Reference version", typed, [], "get_reference_sets");
    return versionItem(film, version);
  }
  if (isId("keyframe", typed)) {
    const keyframe = film.keyframes.get(typed);
    if (!keyframe) throw notFound("Keyframe", typed, [], "get_shot");
    return keyframeItem(film, keyframe);
  }
  if (!/\d/.test(typed)) throw notFound("kind of Purge", typed, PURGE_KINDS, "get_storage");
  return takeItem(film, findTake(film, typed));
}
