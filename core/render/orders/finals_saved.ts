import { Notice } from "../../../notices/notice.ts";
import { marksOf } from "../../film/takes/played_take.ts";
import type { Take } from "../../model/take.ts";
import { computedLength } from "../queue/rules/estimates.ts";
import type { Ordering } from "./ordering.ts";
import { awaitsFinal, planPromotion } from "./promotion.ts";

/** What is not spent by finishing only some of the drafts that an editor was given, which are all but the NG ones. */
export interface FinalsSaved {
  readonly finals: number;
  /** Of the GPU time that finishing them all would take. */
  readonly percent: number;
  /** On the quickest of the hosts, once one has been timed. */
  readonly minutes?: number;
}

export function finalsSaved(ordering: Ordering, finished: readonly Take[], hosts: readonly string[]): FinalsSaved {
  const { film } = ordering.project;
  const costsOf = (takes: readonly Take[]): number[] =>
    takes.map((take) => planPromotion(ordering, take)).flatMap((work) => work instanceof Notice ? [] : work.cost ?? 0);
  const sum = (amounts: readonly number[]): number => amounts.reduce((total, each) => total + each, 0);

  const wanted = new Set(finished);
  const spared = costsOf(
    film.takes.all().filter((take) => !wanted.has(take) && !marksOf(film, take).ng && awaitsFinal(film, take.id)),
  );
  const lengths = hosts.map((host) => sum(spared.map((cost) => computedLength(film.timings, host, cost) ?? NaN)));
  const quickest = Math.min(...lengths.filter(Number.isFinite));
  return {
    finals: spared.length,
    percent: Math.round(100 * sum(spared) / (sum(spared) + sum(costsOf(finished)))) || 0,
    minutes: Number.isFinite(quickest) ? Math.round(quickest / 6000) / 10 : undefined,
  };
}
