import { EDL_EVENTS } from "../../../media/timeline/edl.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import type { Notice } from "../../../notices/notice.ts";
import { takesIn } from "../../film/cut/mod.ts";
import { packageNotices as notices } from "../export_notices.ts";
import type { TakeEntry } from "./entries.ts";
import type { PackagePlan } from "./plan.ts";

export function packageWarnings({ takes, gaps, timeline, missing, codec }: PackagePlan): Notice[] {
  const ifPlayed = (notice: (facts: { takes: string[] }) => Notice, test: (entry: TakeEntry) => unknown) => {
    const slates = takes.filter((entry) => entry.inCut && test(entry)).map(({ take }) => take.label);
    return slates.length > 0 && notice({ takes: slates });
  };
  const places = [...new Set(gaps.map(({ shot, scene }) => shot ?? `Scene ${scene}`))];
  const holds = pictureOf(timeline).filter(({ source }) => source.kind === "hold");
  const held = takesIn(holds).map(({ take }) => take.label);
  return [
    gaps.length > 0 && notices.cut_has_gaps({ places, scene: gaps[0].scene }),
    ifPlayed(notices.cut_plays_stand_ins, ({ rendition }) => rendition.rehearsal),
    ifPlayed(notices.cut_plays_stale, ({ stale }) => stale.length),
    ifPlayed(notices.cut_plays_drafts, ({ rendition }) => rendition.kind === "draft"),
    ifPlayed(notices.cut_plays_failed_checks, ({ failsChecks }) => failsChecks),
    holds.length > 0 && notices.frame_held({ takes: held, scene: holds[0].scene.number }),
    missing.length > 0 && notices.takes_left_out({ takes: missing }),
    codec === "source" && notices.picture_as_rendered(),
    pictureOf(timeline).length > EDL_EVENTS && notices.edl_continues(),
  ].filter((notice) => notice !== false);
}
