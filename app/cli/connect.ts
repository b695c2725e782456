import { clientSetups } from "../client_setup.ts";
import { configFolder } from "../config_folder.ts";
import { mcpUrl } from "../mcp_address.ts";
import { readToken } from "../token.ts";
import type { Flags } from "./flags.ts";

/** For one client, stdout holds only what is to be pasted. */
export function connect(client: string | undefined, flags: Flags): void {
  const folder = configFolder(flags.configDir);
  for (const setup of clientSetups(mcpUrl(folder, flags.port), readToken(folder), folder)) {
    const heading = `# ${setup.title}. ${setup.where}:`;
    if (client === undefined) console.log(`${heading}\n${setup.text}\n`);
    else if (client === setup.client) {
      console.error(heading);
      console.log(setup.text);
    }
  }
}
