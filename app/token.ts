import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { readIfPresent, writePrivately } from "./config_folder.ts";

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}

/** The MCP token, made if there is none. It is read afresh each time, so that regenerating it takes hold at once. */
export function readToken(configFolder: string): string {
  return readIfPresent(join(configFolder, "token"))?.trim() || regenerateToken(configFolder);
}

export function regenerateToken(configFolder: string): string {
  const token = newSecret();
  writePrivately(join(configFolder, "token"), `${token}\n`);
  return token;
}
