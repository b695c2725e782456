import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StudioError } from "../core/model/studio_error.ts";
import { studioNotices } from "../core/studio/studio_notices.ts";
import { VERSION } from "./version.ts";

/** An export of a feature can take hours; the caller stops it with a signal. */
export const NO_TIMEOUT = 24 * 3600_000;

/** An MCP client of a running studio, as any agent would be. */
export async function connectToStudio(url: string, token: string, name: string): Promise<Client> {
  const client = new Client({ name, version: VERSION }, { versionNegotiation: { mode: "auto" } });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  try {
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
    return client;
  } catch (error) {
    throw new StudioError(
      "offline",
      studioNotices.studio_not_running({ url, cause: (error as Error).message }),
    );
  }
}
