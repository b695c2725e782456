import { defineNotices } from "../../../notices/notice.ts";
import { aboutFile } from "../../media_notices.ts";

interface AtPath {
  readonly path: string;
}

export const timelineNotices = defineNotices({
  timeline_too_large: ({ path, megabytes }: AtPath & { megabytes: number }) =>
    aboutFile(path, `is over the limit of ${megabytes} MB for a timeline. Export the timeline alone, or as an EDL`),
  timeline_unknown: ({ path }: AtPath) =>
    aboutFile(path, "holds no timeline. Export one from the editor as OTIO, FCP7 XML, FCPXML or EDL, in UTF-8"),
  timeline_is_archive: ({ path }: AtPath) =>
    aboutFile(
      path,
      "is an archive, such as an .otioz or a project. Export the timeline as OTIO, FCP7 XML, FCPXML or EDL",
    ),
  timeline_damaged: ({ path, cause }: AtPath & { cause: string }) =>
    aboutFile(path, `is damaged or cut short (${cause}). Export it again`, "is damaged or cut short. Export it again"),
  timelines_several: ({ path, names }: AtPath & { names: readonly string[] }) =>
    aboutFile(
      path,
      `holds ${names.length} timelines (${names.slice(0, 5).join(", ")}). Export only the one that is wanted`,
    ),
});
