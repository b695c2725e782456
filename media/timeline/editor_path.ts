/** Paths on the editor's machine, whose system need not be this one's: the path's own form decides. */
import { posix, win32 } from "node:path";

const DRIVE = /^[A-Za-z]:[\\/]/;
const SHARE = /^[\\/]{2}[^\\/]+[\\/][^\\/]/;

export function isEditorPath(path: string): boolean {
  return (isWindowsPath(path) || path.startsWith("/")) && !/\p{Cc}/u.test(path) && path.isWellFormed();
}

/** The bare native path, as OTIO holds it. */
export function editorPath(folder: string, ...names: string[]): string {
  return (isWindowsPath(folder) ? win32 : posix).join(folder, ...names);
}

/** The URL as Resolve writes it in XML: `file:///Volumes/…`, `file://localhost/C:/…` or `file://server/share/…`. */
export function editorUrl(folder: string, name: string): string {
  const path = editorPath(folder, name);
  if (DRIVE.test(path)) return `file://localhost/${path.slice(0, 2)}${encode(path.slice(2).split("\\"))}`;
  if (SHARE.test(path)) return `file:${encode(path.split("\\"))}`;
  return `file://${encode(path.split("/"))}`;
}

function isWindowsPath(path: string): boolean {
  return DRIVE.test(path) || SHARE.test(path);
}

/** Resolve does not read `&apos;` in a URL, so an apostrophe is percent-encoded too. */
function encode(segments: string[]): string {
  return segments.map((segment) => encodeURIComponent(segment).replaceAll("'", "%27")).join("/");
}
