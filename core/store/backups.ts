import { existsSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import type { Timestamp } from "../model/media_file.ts";
import { nameForTime, timeOfName } from "./time_in_name.ts";

export const BACKUPS_FOLDER = "backups";

/** SQLite keeps part of a database in files beside it, which go wherever it goes. */
export const DATABASE_SUFFIXES = ["", "-wal", "-shm", "-journal"] as const;

/** Only `rolling` ones are deleted as they age. `replaced` is a database that a restore took the place of. */
export type BackupKind = "rolling" | "manual" | "replaced";

/** A copy of a Project's database. Its name says all this, so that listing them opens none. */
export interface Backup {
  readonly name: string;
  readonly path: string;
  readonly kind: BackupKind;
  readonly at: Timestamp;
  /** The number of its last commit; 0 if it could not be read. */
  readonly serial: number;
}

const NAME = /^(([^_]+)_(\d+)_(rolling|manual|replaced))\.db$/;

const MINUTE = 60_000;
const NEWEST_KEPT = 3;
const SPANS = [{ ms: 10 * MINUTE, kept: 6 }, { ms: 60 * MINUTE, kept: 8 }, { ms: 24 * 60 * MINUTE, kept: 5 }];

/** Oldest first, by their commits and not by a clock, which can be set back. */
export function listBackups(projectFolder: string): Backup[] {
  const folder = join(projectFolder, BACKUPS_FOLDER);
  if (!existsSync(join(folder, sep))) return [];
  return [...Deno.readDirSync(folder)].flatMap((file): Backup | [] => {
    const [, name, time = "", serial, kind] = file.name.match(NAME) ?? [];
    const at = timeOfName(time);
    if (!at || !file.isFile) return [];
    return { name, path: join(folder, file.name), kind: kind as BackupKind, at, serial: Number(serial) };
  }).sort((a, b) => a.serial - b.serial || a.at.localeCompare(b.at));
}

/** Names a backup of this moment, and makes sure of the folder for it. */
export function newBackup(projectFolder: string, kind: BackupKind, serial: number): Backup {
  const folder = join(projectFolder, BACKUPS_FOLDER);
  if (!existsSync(folder)) Deno.mkdirSync(folder);
  const at = new Date().toISOString();
  const name = `${nameForTime(at)}_${serial}_${kind}`;
  return { name, path: join(folder, `${name}.db`), kind, at, serial };
}

export function deleteDatabase(path: string): void {
  for (const suffix of DATABASE_SUFFIXES) rmSync(path + suffix, { force: true });
}

/**
 * The rolling backups that can go. The newest stay, and the first of each of the last few ten minutes, hours and days in
 * which there was work, so that a film that has rested for a month does not lose them all on its first morning.
 */
export function outdatedBackups<Dated extends Pick<Backup, "kind" | "at">>(backups: readonly Dated[]): Dated[] {
  const rolling = backups.filter(({ kind }) => kind === "rolling");
  const firsts = SPANS.flatMap(({ ms, kept }) =>
    [...Map.groupBy(rolling, ({ at }) => Math.floor(Date.parse(at) / ms)).values()].slice(-kept).map(([first]) => first)
  );
  const kept = new Set([...firsts, ...rolling.slice(-NEWEST_KEPT)]);
  return rolling.filter((backup) => !kept.has(backup));
}
