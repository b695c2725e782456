import { existsSync } from "node:fs";
import { join } from "node:path";

export interface FolderFile {
  /** Relative to the Project's folder, with forward slashes. */
  readonly path: string;
  readonly bytes: number;
  readonly modified: number;
  /** Its inode, if it has other names too. It then takes its room once, and deleting this name frees none. */
  readonly sharedAs?: number;
}

/** The files under one of a Project's folders. Links inside it are not followed, and not listed. */
export function folderFiles(projectFolder: string, folder: string): FolderFile[] {
  if (!existsSync(join(projectFolder, folder))) return [];
  return [...Deno.readDirSync(join(projectFolder, folder))].flatMap(({ name, isDirectory, isFile }) => {
    const path = `${folder}/${name}`;
    if (isDirectory) return folderFiles(projectFolder, path);
    try {
      const { size, mtime, nlink, ino } = Deno.lstatSync(join(projectFolder, path));
      const sharedAs = ino && nlink && nlink > 1 ? ino : undefined;
      return isFile ? [{ path, bytes: size, modified: mtime?.getTime() ?? Date.now(), sharedAs }] : [];
    } catch (error) {
      // A render's scratch file can go between the listing and the look.
      if (error instanceof Deno.errors.NotFound) return [];
      throw error;
    }
  });
}
