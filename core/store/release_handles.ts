/**
 * libSQL keeps a closed database's file open until its statements have been collected, and offers no way to end them.
 * Until then Windows cannot move or delete the Project, and no system can eject its disk.
 */
export async function releaseClosedDatabases(): Promise<void> {
  const [{ setFlagsFromString }, { runInNewContext }] = await Promise.all([import("node:v8"), import("node:vm")]);
  setFlagsFromString("--expose-gc");
  runInNewContext("globalThis.gc?.()");
}
