import { editorPath } from "../../../media/timeline/editor_path.ts";
import { writeEdls } from "../../../media/timeline/edl.ts";
import { writeFcpxml } from "../../../media/timeline/fcpxml.ts";
import { writeOtio } from "../../../media/timeline/otio.ts";
import { writeSrt } from "../../../media/timeline/srt.ts";
import { writeXmeml } from "../../../media/timeline/xmeml.ts";
import type { MediaStore } from "../../store/media_store.ts";
import { writeManifest } from "./manifest.ts";
import type { PackagePlan } from "./plan.ts";
import { writeShotList } from "./shot_list.ts";

export const SHOT_LIST = "shot_list.csv";
export const MANIFEST = "manifest.json";

/** The file of each format for a timeline of this name. Resolve names an imported timeline after its file. */
export function timelineFileNames(name: string): Record<"xmeml" | "otio" | "fcpxml" | "edl" | "srt", string> {
  return {
    xmeml: `${name}.xml`,
    otio: `${name}.otio`,
    fcpxml: `${name}.fcpxml`,
    edl: `${name}.edl`,
    srt: `${name}.srt`,
  };
}

/** Everything in a package but its media, as name and text; one at a time, so that other calls are answered between. */
export async function* packageDocuments(
  store: MediaStore,
  plan: PackagePlan,
  name: string,
  editorFolder: string,
): AsyncGenerator<[name: string, text: string]> {
  const media = editorPath(editorFolder, "media");
  const cut = { ...plan.cut, name };
  for (const timeline of [cut, { ...plan.allTakes, name: `${name}_takes` }]) {
    if (timeline.picture.length === 0) continue;
    const { xmeml, otio, fcpxml } = timelineFileNames(timeline.name);
    yield [xmeml, writeXmeml(timeline, media)];
    yield [otio, writeOtio(timeline, media)];
    yield [fcpxml, writeFcpxml(timeline, media)];
  }
  for (const [index, list] of writeEdls(cut).entries()) {
    yield [timelineFileNames(index === 0 ? name : `${name}_${index + 1}`).edl, list];
  }
  yield [timelineFileNames(name).srt, writeSrt(plan.sequence.subtitles)];
  yield [SHOT_LIST, await writeShotList(plan.takes)];
  yield [MANIFEST, await writeManifest(store, plan, name, editorFolder)];
}
