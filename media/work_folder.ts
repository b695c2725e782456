import { tmpdir } from "node:os";
import { join } from "node:path";

const PREFIX = "second-unit-work-";

/** Locked for as long as the folder is in use. The system frees the lock when a process dies. */
const LOCK_FILE = ".in-use";

export interface WorkFolder extends AsyncDisposable {
  readonly path: string;
}

let swept: Promise<void> | undefined;

/** A temporary folder that is removed when disposed of or, if the process is killed, by the next one to want one. */
export async function makeWorkFolder(): Promise<WorkFolder> {
  await (swept ??= removeAbandoned().catch(() => {}));
  const path = await Deno.makeTempDir({ prefix: PREFIX });
  const lock = await Deno.open(join(path, LOCK_FILE), { write: true, createNew: true });
  await lock.lock(true);
  // An empty lock file means that its maker has not locked it yet.
  await lock.truncate(1);
  return {
    path,
    async [Symbol.asyncDispose](): Promise<void> {
      lock.close();
      // What Windows still holds open is left for the next sweep.
      await Deno.remove(path, { recursive: true }).catch(() => {});
    },
  };
}

async function removeAbandoned(): Promise<void> {
  for await (const { name, isDirectory } of Deno.readDir(tmpdir())) {
    if (!isDirectory || !name.startsWith(PREFIX)) continue;
    const path = join(tmpdir(), name);
    if (await isAbandoned(path).catch(() => false)) await Deno.remove(path, { recursive: true }).catch(() => {});
  }
}

async function isAbandoned(folder: string): Promise<boolean> {
  using lock = await Deno.open(join(folder, LOCK_FILE), { write: true });
  return (await lock.stat()).size > 0 && await lock.tryLock(true);
}
