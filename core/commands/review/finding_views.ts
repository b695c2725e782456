import { toSeconds } from "../../../media/frame_time.ts";
import { PACK_NAMES } from "../../../media/local/catalogue.ts";
import type { Models } from "../../../media/local/local_models.ts";
import { Notice } from "../../../notices/notice.ts";
import { checkNotices } from "../../film/checks/check_notices.ts";
import { unpackWords } from "../../film/checks/heard_words.ts";
import { type Doubt, judge, type Verdict } from "../../film/takes/verdict.ts";
import type { Film } from "../../model/film.ts";
import { type Aspect, ASPECTS, EXAMINED_KINDS, type FindingKind, type SkipReason } from "../../model/finding.ts";
import type { LineId } from "../../model/ids.ts";
import type { Rendition } from "../../model/rendition.ts";
import { canExamine } from "../../render/checks/run_checks.ts";

export interface FindingView {
  kind: FindingKind;
  message: Notice;
  /** Seconds. Both are absent where it is true of the whole clip, and a cut has no `until`. */
  at?: number;
  until?: number;
  line?: LineId;
  expected?: string;
  heard?: string;
  character?: string;
  /** The Cut does not play these frames. */
  unplayed?: true;
}

export interface ChecksView {
  /** `unchecked`: nothing has failed, but not every check was run. */
  verdict?: Exclude<Verdict, "good"> | "passed" | "unchecked";
  /** Those that the played Rendition failed. */
  checks: FindingView[];
  doubts?: FindingView[];
  checks_pending?: FindingKind[];
  checks_not_run?: FindingKind[];
}

/** What is told of a Take that was asked for by name or by Shot. */
export interface ChecksDetail {
  not_run_because?: Notice[];
  /** All that was heard, whether or not it is in the script; word by word, or in a long clip sentence by sentence. */
  heard?: { text: string; words: { text: string; start: number; end: number }[] };
}

/** A long clip from outside may cut a hundred times past the frames that are played. */
const MOST_FINDINGS = 12;
const MOST_WORDS = 100;
/** These leave nothing for the video model to get wrong. */
const NO_LOSS: readonly SkipReason[] = ["performance", "silent"];

export function checksView(film: Film, rendition: Rendition | undefined): ChecksView {
  if (!rendition) return { checks: [] };
  const { verdict, failed, doubts, pending, notRun } = judge(film, rendition);
  const skipOf = (aspect: Aspect) => pending.includes(aspect) ? undefined : rendition.examined?.[aspect]?.skipped;
  const left = ASPECTS.filter((aspect) => notRun.includes(aspect) || skipOf(aspect));
  const isWhole = rendition.checks && left.every((aspect) => NO_LOSS.includes(skipOf(aspect)!));
  return {
    verdict: verdict !== "good" ? verdict : isWhole ? "passed" : "unchecked",
    checks: failed.slice(0, MOST_FINDINGS).map(findingView),
    doubts: doubts.length > 0 ? doubts.slice(0, MOST_FINDINGS).map(findingView) : undefined,
    checks_pending: kindsOf(pending),
    checks_not_run: kindsOf(left),
  };
}

export function checksDetail(film: Film, models: Models, rendition: Rendition | undefined): ChecksDetail {
  if (!rendition) return {};
  const { examined = {} } = rendition;
  const take = film.takes.require(rendition.take_id);
  const { notRun, pending } = judge(film, rendition);
  const skipped = ASPECTS.filter((aspect) => examined[aspect]?.skipped && !pending.includes(aspect));
  const { absent = [], broken = [], unasked = [] } = Object.groupBy(
    notRun,
    (aspect) => !canExamine(models, aspect) ? "absent" : examined[aspect] ? "broken" : "unasked",
  );
  const reasons = [
    ...absent.length > 0 ? [checkNotices.check_needs_models({ aspects: absent })] : [],
    ...unasked.length > 0 ? [checkNotices.check_not_asked({ aspects: unasked, take })] : [],
    ...broken.map((aspect) => checkNotices.check_broke({ aspect, cause: examined[aspect]!.failure!, take })),
    ...[...Map.groupBy(skipped, (aspect) => examined[aspect]!.skipped!)]
      .map(([reason, aspects]) => checkNotices.check_skipped({ aspects, reason })),
  ];
  return { not_run_because: reasons.length > 0 ? reasons : undefined, heard: heardView(rendition) };
}

/** Those that the checks need and could have on this machine. */
export function missingPacks(models: Models): ("speech" | "faces")[] {
  return (["speech", "faces"] as const).filter((pack) => PACK_NAMES.includes(pack) && !models.has(pack));
}

function heardView({ heard }: Rendition): ChecksDetail["heard"] {
  if (heard === undefined) return undefined;
  const all = unpackWords(heard);
  const parts: typeof all[] = [];
  for (const [index, word] of all.entries()) {
    if (all.length <= MOST_WORDS || index === 0 || /[.?!]$/.test(all[index - 1].text)) parts.push([]);
    parts.at(-1)!.push(word);
  }
  const textOf = (words: typeof all): string => words.map(({ text }) => text).join(" ");
  return {
    text: textOf(all),
    words: parts.map((part) => ({
      text: textOf(part),
      start: toSeconds(part[0].start),
      end: toSeconds(part.at(-1)!.end),
    })),
  };
}

export function findingView({ kind, message, at, line_id, expected, heard, character, unplayed }: Doubt): FindingView {
  return {
    kind,
    message: new Notice(kind, undefined, () => ({ both: message })),
    at: at && toSeconds(at.start),
    until: at && at.end > at.start ? toSeconds(at.end) : undefined,
    ...{ line: line_id, expected, heard, character, unplayed },
  };
}

function kindsOf(aspects: readonly Aspect[]): FindingKind[] | undefined {
  return aspects.length > 0 ? aspects.flatMap((aspect) => EXAMINED_KINDS[aspect]) : undefined;
}
