import { homedir, tmpdir } from "node:os";
import paths from "node:path";
import type { Notice } from "../../notices/notice.ts";
import type { Author } from "../model/step.ts";
import { StudioError } from "../model/studio_error.ts";
import { absolutePath, leadsThroughHidden, namesBelow } from "./path_rules.ts";
import { studioNotices } from "./studio_notices.ts";

/** `project` is a Project's own folder, which is both read and written. */
export type PathAccess = "read" | "write" | "project";

export interface RootSettings {
  /** Empty means the home, working and temporary folders. */
  readonly read: readonly string[];
  readonly write: readonly string[];
  /** For these, an empty list means no folder at all. */
  readonly closed?: readonly ("read" | "write")[];
  /** Holds the token, so no command reaches it. */
  readonly configFolder: string;
}

const MAX_LINKS = 40;

/** The folders that an agent's paths must lie under. The filmmaker, at their own machine, is not held to them. */
export class Roots {
  readonly #settings: RootSettings;

  constructor(settings: RootSettings) {
    this.#settings = settings;
  }

  /** The folders allowed for this access, as they were named. */
  folders(access: "read" | "write"): string[] {
    const named = this.#settings[access];
    const own = named.length > 0 || this.#settings.closed?.includes(access) ? named : defaultRoots();
    return [...new Set(access === "read" ? [...own, ...this.#settings.write] : own)];
  }

  /** The real path behind what a caller typed, or a refusal. Commands use only the path returned. */
  check(typed: string, access: PathAccess, caller: Author, projectFolder?: string): string {
    const path = realPath(absolutePath(typed, homedir(), paths));
    if (namesBelow(realPath(this.#settings.configFolder), path, paths)) {
      throw forbidden(studioNotices.path_in_config({ typed }));
    }
    const inProject = projectFolder === undefined ? undefined : namesBelow(projectFolder, path, paths);
    if (inProject) {
      if (access === "read" || (access === "write" ? inProject[0] === "exports" : inProject.length === 0)) return path;
      throw forbidden(studioNotices.path_in_project({ typed }));
    }
    const kind = access === "read" ? "read" : "write";
    if (caller === "filmmaker" || this.#allows(path, kind)) return path;
    const areDefaults = this.#settings[kind].length === 0;
    throw forbidden(studioNotices.outside_roots({ typed, path, access: kind, roots: this.folders(kind), areDefaults }));
  }

  #allows(path: string, access: "read" | "write"): boolean {
    const named = [...this.#settings.read, ...this.#settings.write];
    return this.folders(access).some((root) => {
      const names = namesBelow(realPath(root), path, paths);
      return names && (named.includes(root) || !leadsThroughHidden(names, root === homedir()));
    });
  }
}

function defaultRoots(): string[] {
  return [homedir(), Deno.cwd(), tmpdir()].filter((folder) => folder !== paths.parse(folder).root);
}

/** Resolves links, also in a path that does not exist yet or that ends in a link to nothing. */
export function realPath(path: string, linksFollowed = 0): string {
  try {
    return Deno.realPathSync(path);
  } catch {
    if (paths.dirname(path) === path) return path;
    const parent = realPath(paths.dirname(path), linksFollowed);
    const plain = paths.join(parent, paths.basename(path));
    const target = linkTarget(plain);
    if (target === undefined) return plain;
    if (linksFollowed >= MAX_LINKS) throw forbidden(studioNotices.link_loop({ path }));
    return realPath(paths.resolve(parent, target), linksFollowed + 1);
  }
}

function linkTarget(path: string): string | undefined {
  try {
    return Deno.readLinkSync(path);
  } catch {
    return undefined;
  }
}

function forbidden(notice: Notice): StudioError {
  return new StudioError("forbidden_path", notice);
}
