export const MEDIA_FOLDER = "media";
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
