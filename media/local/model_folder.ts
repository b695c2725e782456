import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { digestFile } from "../digest_file.ts";
import { MediaError } from "../media_error.ts";
import { moveFile } from "../move_file.ts";
import { type Library, type ModelFile, type PackName, partsOf } from "./catalogue.ts";
import { localModelNotices } from "./model_notices.ts";

/** Where the local models are kept. It has no index of its own, so files put there by hand count as installed. */
export class ModelFolder {
  constructor(readonly path: string) {}

  pathOf(file: ModelFile): string {
    return join(this.path, file.path);
  }

  /** By its size, which is quick. Its checksum is compared whenever it is loaded. */
  holds(file: ModelFile): boolean {
    return sizeOf(this.pathOf(file)) === file.bytes;
  }

  has(pack: PackName): boolean {
    return partsOf([pack]).every(({ files }) => files.every((file) => this.holds(file)));
  }

  async isWhole(file: ModelFile): Promise<boolean> {
    return this.holds(file) && (await digestFile(this.pathOf(file))).sha256 === file.sha256;
  }

  /** Its path, once it is known to be the very file that the catalogue names. */
  async verified(file: ModelFile): Promise<string> {
    const path = this.pathOf(file);
    if (await this.isWhole(file)) return path;
    throw new MediaError("missing_tool", localModelNotices.model_file_damaged({ path }));
  }

  /** The folder of each of a library's packages. They are unpacked on first use, or `afresh`. */
  async unpacked(library: Library, { afresh = false }: { afresh?: boolean } = {}): Promise<string[]> {
    // A folder may be shared between machines, and each kind keeps other files.
    const key = createHash("sha256").update(library.map(({ sha256, keep }) => sha256 + keep).join()).digest("hex");
    const home = join(this.path, "unpacked", key.slice(0, 16));
    if (afresh && existsSync(home)) await Deno.remove(home, { recursive: true });
    if (!existsSync(home)) await this.#unpack(library, home);
    return library.map(({ name }) => join(home, "node_modules", name));
  }

  async #unpack(library: Library, home: string): Promise<void> {
    const { extract } = await import("tar");
    await Deno.mkdir(dirname(home), { recursive: true });
    const unfinished = await Deno.makeTempDir({ dir: dirname(home), prefix: "unfinished-" });
    try {
      for (const file of library) {
        const cwd = join(unfinished, "ready", "node_modules", file.name);
        await Deno.mkdir(cwd, { recursive: true });
        const filter = (path: string): boolean => file.keep.test(path.replace(/^[^/]+\//, ""));
        await extract({ file: await this.verified(file), cwd, strip: 1, filter, strict: true, preserveOwner: false });
      }
      await moveFile(join(unfinished, "ready"), home).catch((error) => {
        // Another studio may have got there first.
        if (!existsSync(home)) throw error;
      });
    } finally {
      await Deno.remove(unfinished, { recursive: true });
    }
  }
}

/** Of a file; 0 if there is none to be read. */
export function sizeOf(path: string): number {
  return existsSync(path) ? statSync(path).size : 0;
}
