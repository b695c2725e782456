import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { PURGED_TABLES } from "../model/purge.ts";
import { StudioError } from "../model/studio_error.ts";
import { folderFiles } from "./folder_files.ts";
import { isInMedia } from "./media_store.ts";
import { storeNotices } from "./store_notices.ts";
import { syncNow } from "./sync.ts";
import { nameForTime } from "./time_in_name.ts";

export const REMOVED_FOLDER = "_Removed";
const RECORDS_FILE = "records.json";

const purgedRecords = z.array(z.object({ table: z.enum(PURGED_TABLES), record: z.looseObject({ id: z.string() }) }));

export type PurgedRecords = z.infer<typeof purgedRecords>;

/**
 * `_Removed/` holds a folder for each Purge: its files under their old paths, and the records that held them. Moves are
 * synchronous, so that no render can keep the same bytes again in between.
 */
export class RemovedFolder {
  constructor(private readonly projectFolder: string) {}

  /** Names, oldest first. */
  purges(): string[] {
    if (!existsSync(this.#path())) return [];
    return [...Deno.readDirSync(this.#path())].map(({ name }) => name)
      .filter((name) => existsSync(this.#path(name, RECORDS_FILE))).sort();
  }

  /** Starts a Purge's folder with what it takes to restore it, and gives its name. */
  begin(records: PurgedRecords): string {
    const name = nameForTime(new Date().toISOString());
    Deno.mkdirSync(this.#path(name), { recursive: true });
    this.#writeRecords(name, records);
    return name;
  }

  /** Moves files in, and gives those that are still where they were, as one that is open on Windows will be. */
  moveIn(name: string, paths: readonly string[]): string[] {
    return paths.filter((path) => {
      const source = join(this.projectFolder, path);
      try {
        move(source, this.#path(name, path));
        return false;
      } catch {
        return existsSync(source);
      }
    });
  }

  records(name: string): PurgedRecords {
    try {
      return purgedRecords.parse(JSON.parse(Deno.readTextFileSync(this.#path(name, RECORDS_FILE))));
    } catch {
      const path = this.#path(name, RECORDS_FILE);
      throw new StudioError("invalid_input", storeNotices.purge_records_damaged({ path }));
    }
  }

  /** For a listing, which one damaged Purge must not stop. */
  readableRecords(name: string): PurgedRecords {
    try {
      return this.records(name);
    } catch {
      return [];
    }
  }

  holds(name: string, path: string): boolean {
    return isInMedia(path) && existsSync(this.#path(name, path));
  }

  /** Moves these files back, each from the newest Purge that holds it, and counts those that moved. */
  moveFilesBack(paths: readonly string[]): number {
    const purges = this.purges();
    return paths.filter((path) => {
      const name = purges.findLast((name) => this.holds(name, path));
      if (name) move(this.#path(name, path), join(this.projectFolder, path));
      return name;
    }).length;
  }

  /** Takes restored records out of their Purges, and discards a Purge that has nothing left. */
  forget(ids: ReadonlySet<string>): void {
    for (const name of this.purges()) {
      const records = this.readableRecords(name);
      const left = records.filter(({ record }) => !ids.has(record.id));
      if (left.length === records.length) continue;
      if (left.length === 0 && folderFiles(this.#path(name), "media").length === 0) this.discard(name);
      else this.#writeRecords(name, left);
    }
  }

  /** Moves a Purge's files back to where they were, and counts them. */
  moveBack(name: string): number {
    const files = folderFiles(this.#path(name), "media");
    for (const { path } of files) move(this.#path(name, path), join(this.projectFolder, path));
    return files.length;
  }

  /** Deletes one Purge's folder, or anything else in `_Removed/`, for good. */
  discard(name: string): void {
    Deno.removeSync(this.#path(name), { recursive: true });
  }

  empty(): void {
    if (!existsSync(this.#path())) return;
    if (Deno.lstatSync(this.#path()).isSymlink) {
      throw new StudioError("refused", storeNotices.removed_is_link({ path: this.#path() }));
    }
    for (const { name } of [...Deno.readDirSync(this.#path())]) this.discard(name);
  }

  #writeRecords(name: string, records: PurgedRecords): void {
    const unfinished = this.#path(name, `${RECORDS_FILE}.unfinished`);
    Deno.writeTextFileSync(unfinished, JSON.stringify(records));
    syncNow(unfinished);
    Deno.renameSync(unfinished, this.#path(name, RECORDS_FILE));
  }

  #path(...parts: string[]): string {
    return join(this.projectFolder, REMOVED_FOLDER, ...parts);
  }
}

function move(from: string, to: string): void {
  Deno.mkdirSync(dirname(to), { recursive: true });
  Deno.renameSync(from, to);
}
