import { join } from "node:path";
import { z } from "zod";
import { StudioError } from "../core/model/studio_error.ts";
import { studioNotices } from "../core/studio/studio_notices.ts";
import { readIfPresent, writePrivately } from "./config_folder.ts";

/** Apart from `settings.json`, which people paste into bug reports and keep with their dotfiles. */
const FILE = "host-secrets.json";

/** Each saved token or password, by its host's address. */
export type HostSecrets = Readonly<Record<string, string>>;

export function readHostSecrets(configFolder: string): HostSecrets {
  const path = join(configFolder, FILE);
  const text = readIfPresent(path)?.trim() || "{}";
  try {
    return z.record(z.string(), z.string()).parse(JSON.parse(text));
  } catch {
    // The parser's own words would quote the file.
    const cause = "it is not a JSON object of addresses and secrets";
    throw new StudioError("invalid_input", studioNotices.settings_unreadable({ path, cause }));
  }
}

/** Undefined forgets a host's secret. */
export function saveHostSecrets(configFolder: string, changes: Record<string, string | undefined>): void {
  const before = readHostSecrets(configFolder);
  if (Object.entries(changes).every(([url, secret]) => before[url] === secret)) return;
  writePrivately(join(configFolder, FILE), `${JSON.stringify({ ...before, ...changes }, null, 2)}\n`);
}
