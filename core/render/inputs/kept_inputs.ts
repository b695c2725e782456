import { createHash } from "node:crypto";
import pLimit from "p-limit";
import { MediaError } from "../../../media/media_error.ts";
import { moveFile } from "../../../media/move_file.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Take } from "../../model/take.ts";
import { type MediaStore, SCRATCH_FOLDER, syncFolder, unlessUnsupported } from "../../store/media_store.ts";
import type { Project } from "../../store/project.ts";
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
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const file = { path: `${FOLDER}/${sha256.slice(0, 24)}.json`, sha256, bytes: bytes.length };
  if (media.holds(file)) return file;
  const scratch = media.scratchPath(".json");
  {
    using written = Deno.openSync(scratch, { createNew: true, write: true });
    for (let done = 0; done < bytes.length;) done += written.writeSync(bytes.subarray(done));
    await written.sync().catch(unlessUnsupported);
  }
  await moveFile(scratch, media.path(file));
  return file;
}

/** Throws a `MediaError` that names the fix if they are missing or damaged. */
export function readFrozenInputs(project: Project, take: Take): FrozenInputs {
  try {
    return JSON.parse(Deno.readTextFileSync(project.media.path(take.inputs)));
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound || error instanceof SyntaxError)) throw error;
    throw new MediaError(
      "failed",
      `The frozen inputs of ${take.label} (${take.inputs.path}) are missing or damaged. Copy them from a backup, or ` +
        `use reroll_takes with current inputs.`,
    );
  }
}
