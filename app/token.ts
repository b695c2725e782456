import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { readIfPresent, writePrivately } from "./config_folder.ts";

/** The MCP token, made if there is none. */
export function readToken(configFolder: string): string {
  return storedSecret(join(configFolder, "token"));
}

export function regenerateToken(configFolder: string): string {
  return newSecret(join(configFolder, "token"));
}

/** The UI's own secret. It is kept, so that an open window finds its way back after a restart. */
export function readUiSecret(configFolder: string): string {
  return storedSecret(join(configFolder, "ui-secret"));
}

/** Opens the UI. The secret is in the fragment, which a browser never sends. */
export function uiLink(origin: string, configFolder: string): string {
  return `${origin}/#secret=${readUiSecret(configFolder)}`;
}

function storedSecret(path: string): string {
  return readIfPresent(path)?.trim() || newSecret(path);
}

function newSecret(path: string): string {
  const secret = randomBytes(32).toString("hex");
  writePrivately(path, `${secret}\n`);
  return secret;
}
