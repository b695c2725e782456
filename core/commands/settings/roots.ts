import { statSync } from "node:fs";
import { z } from "zod";
import { StudioError } from "../../model/studio_error.ts";
import { MAX_LISTED } from "../../studio/app_settings.ts";
import type { Studio } from "../../studio/studio.ts";
import { studioNotices } from "../../studio/studio_notices.ts";
import { pathArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";

const input = z.strictObject({ access: z.enum(["read", "write"]), path: pathArgument });

export const addRoot = defineCommand({
  name: "add_root",
  title: "Allow a folder",
  description: "Lets agents read, or read and write, a folder. The first takes the place of the defaults.",
  input,
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run({ access, path }, { studio }) {
    const added = rootFolder(path, studio);
    const roots = [...new Set([...studio.app.settings[`${access}_roots`], added])];
    if (roots.length > MAX_LISTED) throw new StudioError("refused", studioNotices.list_full({ limit: MAX_LISTED }));
    await studio.app.changeSettings({ [`${access}_roots`]: roots });
    return { added };
  },
});

export const removeRoot = defineCommand({
  name: "remove_root",
  title: "Stop allowing a folder",
  description: "Removing the last one leaves agents no folder. It does not bring back the defaults.",
  input,
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run({ access, path }, { studio }) {
    const { [`${access}_roots` as const]: named, closed_roots } = studio.app.settings;
    if (!named.includes(path)) return { removed: path };
    await studio.app.changeSettings({
      [`${access}_roots`]: named.filter((root) => root !== path),
      ...named.length === 1 && { closed_roots: [...new Set([...closed_roots, access])] },
    });
    const isNoneLeft = studio.roots.folders(access).length === 0;
    return { removed: path, warnings: isNoneLeft ? [studioNotices.no_roots_left({ access })] : undefined };
  },
});

export function rootFolder(typed: string, { roots }: Studio): string {
  const path = roots.check(typed, "read", "filmmaker");
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  throw new StudioError("invalid_input", studioNotices.not_a_folder({ typed }));
}
