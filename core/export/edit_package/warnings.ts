import { EDL_EVENTS, edlEvents } from "../../../media/timeline/edl.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import { cutWarnings } from "../cut_warnings.ts";
import { packageNotices as notices } from "../export_notices.ts";
import type { PackagePlan } from "./plan.ts";

export function packageWarnings(film: Film, plan: PackagePlan, realHost: boolean): Notice[] {
  const { takes, timeline, cut, missing, codec, isPickUp } = plan;
  const drafts = takes.filter(({ rendition }) => rendition.kind === "draft").map(({ take }) => take.label);
  return [
    ...cutWarnings(film, timeline, realHost),
    isPickUp && drafts.length > 0 && notices.pick_up_has_drafts({ takes: drafts }),
    missing.length > 0 && notices.takes_left_out({ takes: missing }),
    codec === "source" && notices.picture_as_rendered(),
    edlEvents(pictureOf(cut)).length > EDL_EVENTS && notices.edl_continues(),
  ].filter((notice) => notice !== false);
}
