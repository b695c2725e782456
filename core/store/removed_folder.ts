import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { PURGED_TABLES } from "../model/purge.ts";
import { StudioError } from "../model/studio_error.ts";
import { folderFiles } from "./folder_files.ts";
import { unlessUnsupported } from "./media_store.ts";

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
    const name = new Date().toISOString().replaceAll(/[:.]/g, "-");
    Deno.mkdirSync(this.#path(name), { recursive: true });
    using file = Deno.openSync(this.#path(name, RECORDS_FILE), { write: true, createNew: true });
    Deno.writeTextFileSync(this.#path(name, RECORDS_FILE), JSON.stringify(records));
    try {
      file.syncSync();
    } catch (error) {
      unlessUnsupported(error);
    }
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
      const message = `${
        this.#path(name, RECORDS_FILE)
      } is damaged, so this Purge cannot be restored. Its media is beside it.`;
      throw new StudioError("invalid_input", message);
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
      throw new StudioError(
        "refused",
        `${this.#path()} is a link to another folder, so it was left. Empty it by hand.`,
      );
    }
    for (const { name } of [...Deno.readDirSync(this.#path())]) this.discard(name);
  }

  #path(...parts: string[]): string {
    return join(this.projectFolder, REMOVED_FOLDER, ...parts);
  }
}

function move(from: string, to: string): void {
  Deno.mkdirSync(dirname(to), { recursive: true });
  Deno.renameSync(from, to);
}
