import { join } from "node:path";
import { editorPath } from "../../../media/timeline/editor_path.ts";
import { writeEdls } from "../../../media/timeline/edl.ts";
import { writeSrt } from "../../../media/timeline/srt.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import { subtitlesOf } from "../../film/cut/mod.ts";
import type { MediaStore } from "../../store/media_store.ts";
import { MANIFEST, MEDIA_FOLDER, SHOT_LIST, timelineFileNames } from "./file_names.ts";
import { writeManifest } from "./manifest.ts";
import type { PackagePlan } from "./plan.ts";
import { writeShotList } from "./shot_list.ts";

/** Writes everything in a package but its media; one file at a time, so that other calls are answered between. */
export async function writeDocuments(
  store: MediaStore,
  plan: PackagePlan,
  { folder, name, editorFolder }: { folder: string; name: string; editorFolder: string },
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const write = (file: string, text: string): Promise<void> => Deno.writeTextFile(join(folder, file), text, { signal });
  const mediaFolder = editorPath(editorFolder, MEDIA_FOLDER);
  // Imported apart, so that in a bundle its thread loads the writers and not the whole studio.
  const { writeTimelines } = await import("../../../media/timeline/write_timelines.ts");
  const cut = { ...plan.cut, name };
  for (const timeline of [cut, { ...plan.allTakes, name: `${name}_takes` }]) {
    if (pictureOf(timeline).length === 0) continue;
    const { xmeml, otio, fcpxml } = timelineFileNames(timeline.name);
    const paths = { xmeml: join(folder, xmeml), otio: join(folder, otio), fcpxml: join(folder, fcpxml) };
    await writeTimelines({ timeline, mediaFolder, paths }, { signal });
  }
  for (const [index, list] of writeEdls(cut).entries()) {
    await write(timelineFileNames(index === 0 ? name : `${name}_${index + 1}`).edl, list);
  }
  await write(timelineFileNames(name).srt, writeSrt(subtitlesOf(plan.timeline)));
  await write(SHOT_LIST, await writeShotList(plan.takes));
  await write(MANIFEST, await writeManifest(store, plan, name, editorFolder));
}
