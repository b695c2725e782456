import { FPS } from "../../../media/frame_time.ts";
import { editorPath } from "../../../media/timeline/editor_path.ts";
import { timelineFrames } from "../../../media/timeline/timeline.ts";
import type { PackagePlan } from "./plan.ts";

/**
 * How to bring a package into Resolve, as calls of its scripting API. FCP7 XML is the one format known both to keep
 * every track and to relink moved media.
 *
 * @param folder The package as the editor's machine sees it.
 */
export function importSteps({ cut, allTakes }: PackagePlan, name: string, folder: string): string[] {
  const quoted = (...names: string[]): string => JSON.stringify(editorPath(folder, ...names));
  const importing = (timeline: string): string =>
    `project.GetMediaPool().ImportTimelineFromFile(${quoted(`${timeline}.xml`)}, ` +
    `{"timelineName": "${timeline}", "importSourceClips": True, "sourceClipsPath": ${quoted("media")}})`;
  const { width, height } = cut.frame;
  return [
    `In a Resolve project with no timeline yet: project.SetSetting("timelineFrameRate", "${FPS}"), and likewise ` +
    `"timelineResolutionWidth" "${width}" and "timelineResolutionHeight" "${height}".`,
    `timeline = ${importing(name)}. None means that the name is taken or the path is wrong.`,
    `Check that timeline.GetEndFrame() - timeline.GetStartFrame() is ${timelineFrames({ ...cut, name })}, that ` +
    `timeline.GetItemListInTrack("video", 1) has ${cut.picture.length} items, and that each has a GetMediaPoolItem().`,
    ...allTakes.picture.length > 0 ? [`For every Take, end to end: ${importing(`${name}_takes`)}.`] : [],
    `For markers, import ${name}.otio instead, after adding the media folder to the Media Pool. Subtitles are ` +
    `imported by hand (File > Import > Subtitle): put ${name}.srt at the timeline's first frame.`,
  ];
}
