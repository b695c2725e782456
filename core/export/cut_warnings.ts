import { pictureOf } from "../../media/timeline/track.ts";
import type { Notice } from "../../notices/notice.ts";
import { type PlayedTake, takesIn, takesOn, type Timeline } from "../film/cut/mod.ts";
import { isStale } from "../film/takes/stale.ts";
import { failedKinds } from "../film/takes/verdict.ts";
import type { Film } from "../model/film.ts";
import { packageNotices as notices } from "./export_notices.ts";
import { gapEntries } from "./report.ts";

/** All that is unfinished in a Cut that is about to leave the studio. */
export function cutWarnings(film: Film, timeline: Timeline, realHost: boolean): Notice[] {
  const played = takesOn(timeline);
  const ifPlayed = (notice: (facts: { takes: string[] }) => Notice, test: (each: PlayedTake) => unknown) => {
    const slates = played.filter(test).map(({ take }) => take.label);
    return slates.length > 0 && notice({ takes: slates });
  };
  const gaps = gapEntries(timeline);
  const places = [...new Set(gaps.map(({ shot, scene }) => shot ?? `Scene ${scene}`))];
  const holds = pictureOf(timeline).filter(({ source }) => source.kind === "hold");
  const held = takesIn(holds).map(({ take }) => take.label);
  return [
    gaps.length > 0 && notices.cut_has_gaps({ places, scene: gaps[0].scene }),
    ifPlayed(notices.cut_plays_stand_ins, ({ rendition }) => rendition.rehearsal),
    ifPlayed(notices.cut_plays_stale, ({ take }) => isStale(film, take, { realHost })),
    ifPlayed(notices.cut_plays_drafts, ({ rendition }) => rendition.kind === "draft"),
    ifPlayed(notices.cut_plays_failed_checks, ({ rendition }) => failedKinds(film, rendition).length),
    holds.length > 0 && notices.frame_held({ takes: held, scene: holds[0].scene.number }),
  ].filter((notice) => notice !== false);
}
