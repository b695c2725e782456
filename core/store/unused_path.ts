import { existsSync } from "node:fs";

/** The path itself if nothing is there, else the first of `path-2`, `path-3` … that is free. */
export function unusedPath(wanted: string): string {
  let path = wanted;
  for (let number = 2; existsSync(path); number++) path = `${wanted}-${number}`;
  return path;
}
