/** Reads which pictures an editor's own timeline shows, from OTIO, FCP7 XML, FCPXML or an EDL. */
import { parseXml } from "@rgrove/parse-xml";
import type { Notice } from "../../../notices/notice.ts";
import { MediaError } from "../../media_error.ts";
import { userFileSize } from "../../user_file.ts";
import { readEdl } from "./edl.ts";
import { readFcpxml } from "./fcpxml.ts";
import { readOtio } from "./otio.ts";
import { timelineNotices } from "./read_notices.ts";
import type { ReadTimeline } from "./used_clip.ts";
import { readXmeml } from "./xmeml.ts";

export type { UsedClip } from "./used_clip.ts";

/** Resolve writes about 10 KB for a clip in OTIO, so this is several features. */
const MOST_MEGABYTES = 64;

export async function readTimeline(path: string): Promise<ReadTimeline> {
  const refusal = (notice: Notice): MediaError => new MediaError("bad_input", notice);
  if (await userFileSize(path) > MOST_MEGABYTES * 1e6) {
    throw refusal(timelineNotices.timeline_too_large({ path, megabytes: MOST_MEGABYTES }));
  }
  const text = new TextDecoder().decode(await Deno.readFile(path)).trimStart();
  if (text.startsWith("PK")) throw refusal(timelineNotices.timeline_is_archive({ path }));
  let timelines: ReadTimeline[];
  try {
    timelines = timelinesIn(text);
  } catch (error) {
    const cause = error instanceof RangeError ? "it is nested too deeply" : (error as Error).message.split("\n")[0];
    const isOtherJson = (error as Error).name === "ZodError";
    throw refusal(
      isOtherJson ? timelineNotices.timeline_unknown({ path }) : timelineNotices.timeline_damaged({ path, cause }),
    );
  }
  if (timelines.length === 0) throw refusal(timelineNotices.timeline_unknown({ path }));
  if (timelines.length > 1) {
    throw refusal(timelineNotices.timelines_several({ path, names: timelines.map(({ name }) => name) }));
  }
  return timelines[0];
}

function timelinesIn(text: string): ReadTimeline[] {
  if (text.startsWith("{")) return readOtio(text);
  if (!text.startsWith("<")) return readEdl(text);
  const root = parseXml(text).root!;
  return root.name === "xmeml" ? readXmeml(root) : root.name === "fcpxml" ? readFcpxml(root) : [];
}
