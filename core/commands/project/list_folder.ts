import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { z } from "zod";
import { isProjectFolder } from "../../store/project_folder.ts";
import { pathArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";

export const listFolder = defineCommand({
  name: "list_folder",
  title: "List a folder's folders",
  description: "For the folder picker. Starts at the home folder, and leaves out hidden folders.",
  input: z.strictObject({ path: pathArgument.optional() }),
  hints: { ...READS, openWorldHint: true },
  filmmakerOnly: true,
  worksWithoutProject: true,
  paths: { path: "read" },
  async run({ path = homedir() }) {
    const folders: { name: string; path: string; is_project: boolean }[] = [];
    for await (const { name, isDirectory, isSymlink } of Deno.readDir(path)) {
      const child = join(path, name);
      const leadsToFolder = isDirectory || (isSymlink && (await Deno.stat(child).catch(() => undefined))?.isDirectory);
      if (leadsToFolder && !name.startsWith(".")) {
        folders.push({ name, path: child, is_project: isProjectFolder(child) });
      }
    }
    folders.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const parent = dirname(path) === path ? undefined : dirname(path);
    return { path, parent, is_project: isProjectFolder(path), folders };
  },
});
