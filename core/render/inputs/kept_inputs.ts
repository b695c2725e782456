import { createHash } from "node:crypto";
import pLimit from "p-limit";
import { MediaError } from "../../../media/media_error.ts";
import { moveFile } from "../../../media/move_file.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Take } from "../../model/take.ts";
import { type MediaStore, SCRATCH_FOLDER } from "../../store/media_store.ts";
import type { Project } from "../../store/project.ts";
import { syncFolder, unlessUnsupported } from "../../store/sync.ts";
import { workNotices } from "../work/work_notices.ts";
import { checkInputs } from "./check_inputs.ts";
import type { FrozenInputs } from "./freeze.ts";

const FOLDER = "media/inputs";
const FILES_AT_ONCE = 16;

/**
 * Writes frozen inputs under the hash of their content, so Takes with the same inputs share a file. A night's work is
 * thousands of small files, which is why they are hashed in memory and their folder is synced once.
 */
export async function keepInputs(
  media: MediaStore,
  inputs: ReadonlySet<FrozenInputs>,
  signal: AbortSignal,
): Promise<Map<FrozenInputs, MediaFile>> {
  if (inputs.size === 0) return new Map();
  for (const folder of [FOLDER, SCRATCH_FOLDER]) await Deno.mkdir(media.path(folder), { recursive: true });
  const kept = await pLimit(FILES_AT_ONCE).map(inputs, async (frozen) => {
    signal.throwIfAborted();
    return [frozen, await keep(media, new TextEncoder().encode(JSON.stringify(frozen)))] as const;
  });
  await syncFolder(media.path(FOLDER));
  return new Map(kept);
}

async function keep(media: MediaStore, bytes: Uint8Array): Promise<MediaFile> {
  const sha256 = hashOf(bytes);
  const file = { path: `${FOLDER}/${sha256.slice(0, 24)}.json`, sha256, bytes: bytes.length };
  // A damaged copy is written over, which also mends the older Takes that share it.
  if (media.holds(file) && hashOf(Deno.readFileSync(media.path(file))) === sha256) return file;
  const scratch = media.scratchPath(".json");
  {
    using written = Deno.openSync(scratch, { createNew: true, write: true });
    for (let done = 0; done < bytes.length;) done += written.writeSync(bytes.subarray(done));
    await written.sync().catch(unlessUnsupported);
  }
  await moveFile(scratch, media.path(file));
  return file;
}

/** Why a Take's frozen inputs cannot be used. `newer` ones were written by a later release. */
export type InputsFault = "missing" | "damaged" | "newer";

/** A Take's frozen inputs, or what is wrong with them. */
export function findFrozenInputs(media: MediaStore, take: Take): FrozenInputs | InputsFault {
  try {
    return decode(Deno.readFileSync(media.path(take.inputs)), take.inputs);
  } catch (error) {
    return missingIfNotFound(error);
  }
}

/** The same, for one who reads thousands and must let calls be answered in between. */
export function loadFrozenInputs(media: MediaStore, take: Take): Promise<FrozenInputs | InputsFault> {
  return Deno.readFile(media.path(take.inputs)).then((bytes) => decode(bytes, take.inputs), missingIfNotFound);
}

/** Throws a `MediaError` that names the fix if they cannot be used. */
export function readFrozenInputs(project: Project, take: Take): FrozenInputs {
  const found = findFrozenInputs(project.media, take);
  if (typeof found !== "string") return found;
  throw new MediaError("failed", workNotices.frozen_inputs_unusable({ take, isNewer: found === "newer" }));
}

function decode(bytes: Uint8Array, file: MediaFile): FrozenInputs | InputsFault {
  if (hashOf(bytes) !== file.sha256) return "damaged";
  try {
    return checkInputs(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return "damaged";
  }
}

function missingIfNotFound(error: unknown): InputsFault {
  if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return "missing";
  throw error;
}

function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
