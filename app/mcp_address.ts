import { join } from "node:path";
import { readSettings } from "./settings_file.ts";
import { readIfPresent, writePrivately } from "./config_folder.ts";

/** Says where the running studio listens, since a flag may have moved it. A killed studio leaves it behind. */
const ADDRESS_FILE = "mcp-url";

export function publishedMcpUrl(configFolder: string): string | undefined {
  return readIfPresent(join(configFolder, ADDRESS_FILE));
}

/** Where to reach the studio: on the port given, else where it said it listens, else where it will. */
export function mcpUrl(configFolder: string, port?: number): string {
  const running = port ? undefined : publishedMcpUrl(configFolder);
  return running ?? `http://127.0.0.1:${port || readSettings(configFolder).mcp_port}/mcp`;
}

/** Publishes the address until the returned function is called. */
export function publishMcpUrl(configFolder: string, url: string): () => void {
  const path = join(configFolder, ADDRESS_FILE);
  writePrivately(path, url);
  return () => {
    if (readIfPresent(path) === url) Deno.removeSync(path);
  };
}
