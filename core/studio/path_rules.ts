import type { posix } from "node:path";
import { StudioError } from "../model/studio_error.ts";
import { studioNotices } from "./studio_notices.ts";

/** One system's rules for paths, so that those of Windows can be tested anywhere. */
type PathRules = typeof posix;

export const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])[ ]*(\..*)?$/i;

/** Windows and macOS hide these folders by attribute and not by a dot. */
const HIDDEN_IN_HOME = new Set(["appdata", "library"]);

const MAX_PATH_LENGTH = 4000;
const MAX_NAME_BYTES = 255;

/** A path as typed, made absolute and plain. */
export function absolutePath(typed: string, home: string, paths: PathRules): string {
  const windows = paths.sep === "\\";
  const expanded = (windows ? /^~($|[\\/])/ : /^~($|\/)/).test(typed) ? home + typed.slice(1) : typed;
  if (expanded.length > MAX_PATH_LENGTH || expanded.includes("\0")) {
    throw new StudioError("invalid_input", studioNotices.path_too_long({ limit: MAX_PATH_LENGTH }));
  }
  if (windows && /^[\\/]{2}[.?][\\/]/.test(expanded)) throw notAFile(typed);
  // On Windows `\film` and `C:film` lean on a current drive or folder.
  if (!(windows ? /^([a-z]:[\\/]|[\\/]{2}[^\\/])/i.test(expanded) : paths.isAbsolute(expanded))) {
    throw new StudioError(
      "invalid_input",
      studioNotices.path_not_absolute({ typed, example: paths.join(home, "film") }),
    );
  }
  const path = paths.resolve(expanded);
  const names = path.slice(paths.parse(path).root.length).split(paths.sep);
  if (names.some((name) => new TextEncoder().encode(name).length > MAX_NAME_BYTES)) {
    throw new StudioError("invalid_input", studioNotices.name_too_long({ limit: MAX_NAME_BYTES }));
  }
  // Windows drops a trailing dot or space, and reads a colon as a stream, so such a name is another file in disguise.
  if (windows && names.some((name) => WINDOWS_DEVICE.test(name) || /:|[. ]$/.test(name))) throw notAFile(typed);
  return path;
}

/** The names that lead from `folder` down to `path`; undefined when `path` lies outside it. */
export function namesBelow(folder: string, path: string, paths: PathRules): string[] | undefined {
  const relative = paths.relative(folder, path);
  const names = relative === "" ? [] : relative.split(paths.sep);
  return names[0] === ".." || paths.isAbsolute(relative) ? undefined : names;
}

export function leadsThroughHidden(names: readonly string[], fromHome: boolean): boolean {
  return names.some((name) => name.startsWith(".")) || (fromHome && HIDDEN_IN_HOME.has(names[0]?.toLowerCase()));
}

function notAFile(typed: string): StudioError {
  return new StudioError("forbidden_path", studioNotices.path_is_device({ typed }));
}
