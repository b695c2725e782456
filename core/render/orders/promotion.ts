import { Notice } from "../../../notices/notice.ts";
import { isInCut } from "../../film/progress/cut_progress.ts";
import { marksOf, playedRendition, playedTake } from "../../film/takes/played_take.ts";
import { isStale } from "../../film/takes/stale.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { TakeId } from "../../model/ids.ts";
import type { Job, VideoWork } from "../../model/job.ts";
import { memoized } from "../../model/memo.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { addJob } from "../queue/add_job.ts";
import { releaseJob } from "../queue/rules/holds.ts";
import { videoWork } from "./add_takes.ts";
import { orderRefusals, orderWarnings } from "./order_notices.ts";
import type { Ordering } from "./ordering.ts";
import { originalInputs, outOfTheFilm } from "./original_inputs.ts";

/** Whether a Take of the film has a draft, and no final made or on its way. */
export const awaitsFinal: (film: Film, id: TakeId) => boolean = memoized((film, id) => {
  const take = film.takes.require(id);
  return playedRendition(film, take)?.kind === "draft" && !renderInHand(film, take) && !outOfTheFilm(film, take);
});

/** The work that refines a Take's draft into a final, or why there can be none. */
export function planPromotion(ordering: Ordering, take: Take): VideoWork | Notice {
  const { project: { film, media }, catalogue, realHost } = ordering;
  const draft = playedRendition(film, take);
  if (draft?.kind === "final") return orderRefusals.already_final(take);
  const inHand = renderInHand(film, take);
  if (inHand) return orderRefusals.already_queued(inHand);
  if (!draft || !media.holds(draft.master)) return orderRefusals.no_draft(take);
  if (draft.rehearsal && realHost) return orderRefusals.rehearsal_input({ take, what: "Its draft" });
  const frozen = originalInputs(ordering, take);
  if (frozen instanceof Notice) return frozen;
  if (!catalogue.videoModel(frozen.profile).promotion) {
    return orderRefusals.cannot_promote({ take, profile: frozen.profile.name });
  }
  // A stand-in final would play in place of a real draft, and a real one made from a stand-in is no use.
  const work = videoWork(take, frozen, { kind: "promotion", rendition: "final", real: !draft.rehearsal });
  return draft.rehearsal ? { ...work, rehearsal_only: true } : work;
}

/** Whoever orders a promotion has been told what is against its Take, so that does not hold the Job. */
export function addPromotion(tx: Transaction, work: VideoWork): Job {
  return releaseJob(tx, addJob(tx, work));
}

/** The Takes whose finals may be GPU time lost. */
export interface PromotionDoubts {
  readonly stale: readonly Take[];
  readonly unplayed: readonly Take[];
  readonly warnings: Notice[];
}

/** @param byEditor The editor's own cut plays these Takes, whatever the studio's does. */
export function promotionDoubts(film: Film, takes: readonly Take[], { byEditor = false } = {}): PromotionDoubts {
  const stale = takes.filter((take) => isStale(film, take));
  const ng = takes.filter((take) => marksOf(film, take).ng);
  const unplayed = takes.filter((take) => !byEditor && !isInCut(film, take));
  const passedOver = unplayed.map((take) => {
    const played = playedTake(film, film.shots.require(take.shot_id));
    return { take, played: played && isInCut(film, played) ? played : undefined };
  });
  const warnings = [
    ...stale.length > 0 ? [orderWarnings.promoting_stale(stale)] : [],
    ...ng.length > 0 ? [orderWarnings.promoting_ng(ng)] : [],
    ...passedOver.length > 0 ? [orderWarnings.promoting_unplayed(passedOver)] : [],
  ];
  return { stale, unplayed, warnings };
}

function renderInHand(film: Film, take: Take): Job | undefined {
  return pendingJobs(film, take.id).find((job) => job.result === undefined);
}
