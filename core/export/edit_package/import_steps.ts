import { FPS } from "../../../media/frame_time.ts";
import { editorPath } from "../../../media/timeline/editor_path.ts";
import { timelineFrames } from "../../../media/timeline/timeline.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import { MEDIA_FOLDER } from "./file_names.ts";
import type { PackagePlan } from "./plan.ts";

/**
 * How to bring a package into any edition of Resolve, by its menus. FCP7 XML is the one format known both to keep every
 * track and to relink moved media.
 *
 * @param folder The package as the editor's machine sees it.
 */
export function menuSteps({ cut: { frame }, allTakes }: PackagePlan, name: string, folder: string): string[] {
  const file = (suffix: string): string => editorPath(folder, name + suffix);
  return [
    `In a project with no timeline yet, choose File > Project Settings, and set the timeline to ${FPS} fps and ` +
    `${frame.width} × ${frame.height}.`,
    `Choose File > Import > Timeline, and open ${file(".xml")}.`,
    ...pictureOf(allTakes).length > 0 ? [`For every Take, end to end, import ${name}_takes.xml in the same way.`] : [],
    `For subtitles, choose File > Import > Subtitle, and put ${name}.srt at the timeline's first frame.`,
  ];
}

/**
 * The same as calls of Resolve's scripting API. The README of that API (31 August 2026) gives the preference that lets
 * a script connect from outside for Resolve Studio alone.
 *
 * @param folder The package as the editor's machine sees it.
 */
export function importSteps({ cut, allTakes }: PackagePlan, name: string, folder: string): string[] {
  const quoted = (...names: string[]): string => JSON.stringify(editorPath(folder, ...names));
  const importing = (timeline: string): string =>
    `project.GetMediaPool().ImportTimelineFromFile(${quoted(`${timeline}.xml`)}, ` +
    `{"timelineName": "${timeline}", "importSourceClips": True, "sourceClipsPath": ${quoted(MEDIA_FOLDER)}})`;
  const { width, height } = cut.frame;
  return [
    `These are scripting calls. From outside Resolve they need its Studio edition, with External scripting allowed ` +
    `in Preferences > System > General; otherwise use the menus. ` +
    `In a Resolve project with no timeline yet: project.SetSetting("timelineFrameRate", "${FPS}"), and likewise ` +
    `"timelineResolutionWidth" "${width}" and "timelineResolutionHeight" "${height}".`,
    `timeline = ${importing(name)}. None means that the name is taken or the path is wrong.`,
    `Check that timeline.GetEndFrame() - timeline.GetStartFrame() is ${timelineFrames(cut)}, that ` +
    `timeline.GetItemListInTrack("video", 1) has ${
      pictureOf(cut).length
    } items, and that each has a GetMediaPoolItem().`,
    ...pictureOf(allTakes).length > 0 ? [`For every Take, end to end: ${importing(`${name}_takes`)}.`] : [],
    `For markers, import ${name}.otio instead, after adding the media folder to the Media Pool. Subtitles are ` +
    `imported by hand (File > Import > Subtitle): put ${name}.srt at the timeline's first frame.`,
  ];
}
