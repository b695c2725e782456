import { toSeconds } from "../../../media/frame_time.ts";
import { Notice } from "../../../notices/notice.ts";
import { type Doubt, judge, type Verdict } from "../../film/takes/verdict.ts";
import type { Film } from "../../model/film.ts";
import { type Aspect, EXAMINED_KINDS, type FindingKind } from "../../model/finding.ts";
import type { LineId } from "../../model/ids.ts";
import type { Rendition } from "../../model/rendition.ts";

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

export function checksView(film: Film, rendition: Rendition | undefined): ChecksView {
  if (!rendition) return { checks: [] };
  const { verdict, failed, doubts, pending, notRun } = judge(film, rendition);
  return {
    verdict: verdict !== "good" ? verdict : notRun.length > 0 ? "unchecked" : "passed",
    checks: failed.map(findingView),
    doubts: doubts.length > 0 ? doubts.map(findingView) : undefined,
    checks_pending: kindsOf(pending),
    checks_not_run: kindsOf(notRun),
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
