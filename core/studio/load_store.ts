import { StudioError } from "../model/studio_error.ts";
import { storeNotices } from "../store/store_notices.ts";

/** libSQL is a tenth of an idle studio's memory, so it waits for the first Project. */
export async function loadStore(): Promise<typeof import("../store/mod.ts")> {
  try {
    return await import("../store/mod.ts");
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw new StudioError("refused", storeNotices.libsql_not_loaded({ cause, system: Deno.build.os }));
  }
}
