import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Film } from "../model/film.ts";
import type { LastExport } from "../model/last_export.ts";
import { memoized } from "../model/memo.ts";
import type { Project } from "../store/project.ts";
import { shortDigest } from "../store/short_digest.ts";
import { MEDIA_FOLDER, timelineFileNames } from "./edit_package/file_names.ts";

/** The film as an export finds it. */
export type Edition = Required<Pick<LastExport, "stamp" | "masters">>;

export function editionOf(project: Project): Edition {
  return { stamp: project.stamp, masters: mastersDigest(project.film) };
}

/** The folder of the newest Edit package of the whole film, while an editor could still open it there. */
export function lastPackageFolder(project: Project): string | undefined {
  const last = project.film.last_export.get("package");
  const folder = last && resolve(project.folder, last.folder);
  return folder && holdsPackage(folder) ? folder : undefined;
}

/** The manifest is not asked for, since it is held back where prompts are private. */
export function holdsPackage(folder: string): boolean {
  return [MEDIA_FOLDER, timelineFileNames(basename(folder)).xmeml].every((name) => existsSync(join(folder, name)));
}

export function isPackageCurrent(project: Project): boolean {
  const { film, stamp } = project;
  const last = film.last_export.get("package");
  if (last?.stamp !== stamp || !lastPackageFolder(project)) return false;
  if (last.masters) return last.masters === mastersDigest(film);
  return film.renditions.all().every(({ created_at }) => created_at <= last.at);
}

/** A rebuilt Rendition keeps its id, so only its file tells that it is another picture. */
const mastersDigest = memoized((film: Film): string =>
  shortDigest(film.renditions.all().map(({ master }) => master.sha256).sort().join())
);
