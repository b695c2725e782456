import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { moveFile } from "../../media/move_file.ts";

/** A file as ComfyUI names it in results and in `/view`. */
export interface HostFile {
  filename: string;
  subfolder: string;
  type: string;
}

const FOLDERS = ["input", "output", "temp"];

/** A host's input and output folders. No name can reach outside them. */
export class HostFiles {
  constructor(readonly root: string) {}

  pathOf({ filename, subfolder, type }: HostFile): string | undefined {
    if (!FOLDERS.includes(type) || `${subfolder}${filename}`.includes("\0")) return undefined;
    const folder = join(this.root, type);
    const path = join(folder, subfolder, filename);
    return path.startsWith(folder + sep) ? path : undefined;
  }

  /** The file a loader node means by `subfolder/name` or `subfolder/name [output]`, if it is there. */
  find(name: string): string | undefined {
    const [, filename, type = "input"] = /^(.*?)(?: \[(input|output|temp)\])?$/s.exec(name)!;
    const path = this.pathOf({ filename, subfolder: "", type });
    return path && existsSync(path) ? path : undefined;
  }

  /** Stores an upload. Other bytes under a name that is taken become `name (1).png`. */
  async upload(file: HostFile, bytes: Uint8Array, { overwrite }: { overwrite: boolean }): Promise<HostFile> {
    const { name, ext } = posix.parse(file.filename);
    for (let copy = 0;; copy++) {
      const candidate = { ...file, filename: copy === 0 ? file.filename : `${name} (${copy})${ext}` };
      const path = this.pathOf(candidate)!;
      if (overwrite || !existsSync(path)) return await this.#write(candidate, bytes);
      if (Buffer.compare(await Deno.readFile(path), bytes) === 0) return candidate;
    }
  }

  /** Stores a result as `prefix_00001_.ext`, or under the first free number. */
  save(prefix: string, extension: string, bytes: Uint8Array): Promise<HostFile> {
    const { dir: subfolder, base } = posix.parse(posix.normalize(prefix));
    for (let counter = 1;; counter++) {
      const file = { filename: `${base}_${String(counter).padStart(5, "0")}_.${extension}`, subfolder, type: "output" };
      const path = this.pathOf(file);
      if (!path) throw new Error("Saving image outside the output folder is not allowed.");
      if (!existsSync(path)) return this.#write(file, bytes);
    }
  }

  async #write(file: HostFile, bytes: Uint8Array): Promise<HostFile> {
    const path = this.pathOf(file)!;
    await Deno.mkdir(dirname(path), { recursive: true });
    const partial = join(this.root, `${crypto.randomUUID()}.part`);
    await Deno.writeFile(partial, bytes);
    await moveFile(partial, path);
    return file;
  }
}
