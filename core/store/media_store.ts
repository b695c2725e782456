import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { digestFile } from "../../media/digest_file.ts";
import { moveFile } from "../../media/move_file.ts";
import type { MediaFile } from "../model/media_file.ts";
import { syncFolder, syncToDisk } from "./sync.ts";

/** Unfinished files live here, on the same disk as the media so that a rename moves them. Emptied at every opening. */
export const SCRATCH_FOLDER = "cache/scratch";

/** The clips of earlier Edit packages, kept so that the next need not transcode them. */
export const TRANSCODES_FOLDER = "cache/edit";

/**
 * A Project's files. Media is immutable: it is written under a temporary name, synced and renamed, and only then is
 * its record committed. Names end in a content hash, so the same bytes are kept once and nothing is overwritten.
 */
export class MediaStore {
  #exports = 0;

  /** @param requireInPlace Throws if the Project has left `folder`, which a write would then make afresh. */
  constructor(readonly folder: string, readonly requireInPlace: () => void) {}

  /** Whether an export is counting on files that it has looked for and not yet read. */
  get isLent(): boolean {
    return this.#exports > 0;
  }

  lendToExport(): Disposable {
    this.#exports++;
    return { [Symbol.dispose]: () => void this.#exports-- };
  }

  /** The absolute path of a held file, or of a path relative to the Project. */
  path(file: MediaFile | string): string {
    if (typeof file === "string") return join(this.folder, file);
    // A held file's path is tidy already, and lists ask for thousands.
    return this.folder + sep + (sep === "/" ? file.path : file.path.replaceAll("/", sep));
  }

  /** Whether a file is there, and not cut short by a copy that stopped. */
  holds(file: MediaFile | undefined): boolean {
    try {
      return file !== undefined && Deno.statSync(this.path(file)).size === file.bytes;
    } catch (error) {
      if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return false;
      throw error;
    }
  }

  /** A path as a record should hold it: relative if it is inside the Project, so that it follows a move. */
  portable(path: string): string {
    const inside = relative(this.folder, path);
    return isAbsolute(inside) || inside.split(sep)[0] === ".." ? path : inside.replaceAll(sep, "/");
  }

  /** A fresh absolute path for an unfinished file. `extension` has its dot. */
  scratchPath(extension: string): string {
    return join(this.folder, SCRATCH_FOLDER, crypto.randomUUID() + extension);
  }

  /** Moves a finished scratch file to `media/<name>`, with its hash put before the extension: `takes/12A-3.mp4`. */
  async keep(scratchPath: string, name: string): Promise<MediaFile> {
    const { sha256, bytes } = await digestFile(scratchPath);
    this.requireInPlace();
    const path = `media/${name.replace(/(\.[^./]*)?$/, `.${sha256.slice(0, 16)}$1`)}`;
    await moveDurably(scratchPath, this.path(path));
    return { path, sha256, bytes };
  }

  keepBytes(bytes: Uint8Array, name: string): Promise<MediaFile> {
    return this.withScratch("", async (scratch) => {
      await Deno.writeFile(scratch, bytes);
      return this.keep(scratch, name);
    });
  }

  /** Keeps a copy of a file from outside the Project. */
  keepCopy(source: string, name: string): Promise<MediaFile> {
    return this.withScratch("", async (scratch) => {
      // Streamed, not copied, so that a read-only source does not give a read-only file.
      await Deno.writeFile(scratch, (await Deno.open(source)).readable);
      return this.keep(scratch, name);
    });
  }

  /** The absolute path of `cache/<name>`, made first if it is not there. `make` writes to the path it is given. */
  async cached(name: string, make: (path: string) => Promise<void>): Promise<string> {
    const path = this.path(`cache/${name}`);
    if (await Deno.stat(path).catch(() => undefined)) return path;
    await this.withScratch(name.match(/\.[^./]*$/)?.[0] ?? "", async (scratch) => {
      await make(scratch);
      this.requireInPlace();
      await moveDurably(scratch, path);
    });
    return path;
  }

  /** Makes sure of a folder inside the Project, and gives its absolute path. */
  async makeFolder(name: string): Promise<string> {
    this.requireInPlace();
    await Deno.mkdir(this.path(name), { recursive: true });
    return this.path(name);
  }

  /** Lends a scratch path, and removes whatever is left at it afterwards. */
  async withScratch<Result>(extension: string, use: (path: string) => Promise<Result>): Promise<Result> {
    await this.makeFolder(SCRATCH_FOLDER);
    const scratch = this.scratchPath(extension);
    try {
      return await use(scratch);
    } catch (error) {
      // Work that lost its folder midway fails in ways that would be blamed on its file.
      this.requireInPlace();
      throw error;
    } finally {
      await Deno.remove(scratch, { recursive: true }).catch(() => {});
    }
  }

  /** Lends an empty folder in the same way. */
  withScratchFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
    return this.withScratch("", (folder) => Deno.mkdir(folder).then(() => use(folder)));
  }
}

/** A Project may come from someone else, so a stored path is not trusted with a move or a delete. */
export function isInMedia(path: string): boolean {
  return path.startsWith("media/") && !path.split(/[/\\]/).includes("..");
}

async function moveDurably(from: string, to: string): Promise<void> {
  await syncToDisk(from, { write: true });
  await Deno.mkdir(dirname(to), { recursive: true });
  await moveFile(from, to).catch(async (error) => {
    // Windows will not replace a file that is being played, and here it may well hold the same bytes already.
    if (!existsSync(to) || (await digestFile(to)).sha256 !== (await digestFile(from)).sha256) throw error;
    await Deno.remove(from);
  });
  await syncFolder(dirname(to));
}
