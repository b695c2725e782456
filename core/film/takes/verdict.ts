import type { Film } from "../../model/film.ts";
import { type Aspect, ASPECTS, EXAMINED_KINDS, type Finding, type FindingKind } from "../../model/finding.ts";
import { isUnfinished, type Job } from "../../model/job.ts";
import type { Rendition } from "../../model/rendition.ts";
import { type FramesInCut, framesInCut } from "./frames_in_cut.ts";

/** `good` says that no check that was run has failed. Whether all were run is for `notRun` to say. */
export type Verdict = "good" | "failed" | "checking";

export interface Doubt extends Finding {
  /** It lies wholly in frames that the Cut does not play. */
  readonly unplayed?: true;
}

export interface Judgement {
  /** One failed check settles it, though others are still to come. */
  readonly verdict: Verdict;
  readonly failed: readonly Finding[];
  /** These never fail a Take, and so never cause a retake. */
  readonly doubts: readonly Doubt[];
  /** What is waiting to be examined. */
  readonly pending: readonly Aspect[];
  /** What has not been examined, and will not be unless someone asks. */
  readonly notRun: readonly Aspect[];
}

/** What the checks make of one of a Take's videos, given the Cut as it is now. */
export function judge(film: Film, rendition: Rendition): Judgement {
  const { checks = [], examined = {} } = rendition;
  const findings = [...checks, ...ASPECTS.flatMap((aspect) => examined[aspect]?.findings ?? [])];
  const take = film.takes.require(rendition.take_id);
  const inCut = findings.some(({ at }) => at) ? framesInCut(film, take, rendition.frames) : undefined;
  const failed = findings.filter((finding) => !finding.unsure && (!inCut || isPlayed(finding, inCut)));
  const doubts = findings.filter((finding) => !failed.includes(finding))
    .map((finding): Doubt => !inCut || isPlayed(finding, inCut) ? finding : { ...finding, unplayed: true });
  const job = checksUnderWay(film, rendition);
  const pending = job?.work.kind === "checks" ? job.work.aspects : job ? unexamined(rendition) : [];
  return {
    verdict: failed.length > 0 ? "failed" : job ? "checking" : "good",
    failed,
    doubts,
    pending,
    notRun: unexamined(rendition).filter((aspect) => !pending.includes(aspect)),
  };
}

export function unexamined({ examined = {} }: Rendition): Aspect[] {
  return ASPECTS.filter((aspect) => !examined[aspect] || examined[aspect].failure);
}

/** The Job that is examining a Rendition or is to: its post-steps, then its checks. */
export function checksUnderWay(film: Film, { id, take_id }: Rendition): Job | undefined {
  return film.jobs.by("subject_id", id).find(isUnfinished) ??
    film.jobs.by("subject_id", take_id).find((job) => job.result === id && isUnfinished(job));
}

/** The kinds of check that one of a Take's videos fails, each once. */
export function failedKinds(film: Film, rendition: Rendition | undefined): FindingKind[] {
  return rendition ? [...new Set(judge(film, rendition).failed.map(({ kind }) => kind))] : [];
}

/** Whether the checks are unsure of something that the Cut would play, so that a person should look. */
export function hasDoubts(film: Film, rendition: Rendition | undefined): boolean {
  // Most have none, and Dailies asks it of every Take in the film.
  const mayHave = Object.values(rendition?.examined ?? {}).some(({ findings }) => findings.length > 0);
  return mayHave && judge(film, rendition!).doubts.some(({ unplayed }) => !unplayed);
}

function isPlayed({ kind, at, line_id }: Finding, { picture, sound, lines }: FramesInCut): boolean {
  if (!at) return true;
  // A Line that was left out or garbled has no sure place in the clip, but the Cut either wants it or does not.
  if (line_id) return lines.has(line_id);
  const isHeard = EXAMINED_KINDS.speech.some((each) => each === kind);
  return (isHeard ? sound : picture).some(({ start, end }) => at.start < end && start < at.end);
}
