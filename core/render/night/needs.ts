import { FPS, type Frames } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { NightShift } from "../../model/night_shift.ts";
import type { Shot } from "../../model/shot.ts";
import { failureNotice } from "../queue/faults.ts";
import { holdOn } from "../queue/rules/holds.ts";
import { needNotices } from "./night_notices.ts";
import type { ShotOutcome, Try } from "./shot_outcome.ts";
import { suspicion } from "./suspicion.ts";

export interface Entry {
  readonly shift: NightShift;
  readonly outcome: ShotOutcome;
}

/** Something that only a person or their agent can do, and the Shots that are waiting for it. */
export interface Need {
  readonly shots: readonly Shot[];
  readonly why: Notice;
}

/** Causes that leave many Shots undone at once, and have one remedy for them all. */
type Shared = "unreached" | "not_retaken" | "setup" | "stopped" | "cancelled";

/** How much longer a Shot is made when its speech has overrun it twice. */
const ROOM = 1.3;

/** @param longest The most frames that a Shot's model renders. */
export function needsOf(film: Film, entries: readonly Entry[], longest: (shot: Shot) => Frames): Need[] {
  const own: Need[] = [];
  const shared = new Map<string, { cause: Shared; alike: Entry[] }>();
  for (const entry of entries) {
    const cause = sharedCause(entry);
    if (cause) {
      const key = `${entry.shift.id} ${cause}`;
      if (!shared.has(key)) shared.set(key, { cause, alike: [] });
      shared.get(key)!.alike.push(entry);
      continue;
    }
    const why = ownNeed(film, entry.outcome, longest);
    if (why) own.push({ shots: [entry.outcome.shot], why });
  }
  return [...shared.values().map(({ cause, alike }) => sharedNeed(cause, alike, entries)), ...own];
}

/** The Shots that were left without any Take to keep within a budget. */
export function isUnreached(entry: Entry): boolean {
  return sharedCause(entry) === "unreached";
}

function sharedCause({ shift, outcome: { state, last, tries } }: Entry): Shared | undefined {
  const stopped = shift.stopped === "setup" ? "setup" : "stopped";
  if (state === "cancelled") {
    if (last.called_off === "budget") return tries.length === 0 ? "unreached" : "not_retaken";
    return last.called_off ? stopped : "cancelled";
  }
  if (shift.stopped === "setup" && (state === "exhausted" || state === "futile")) return "setup";
  if (state !== "wanting") return undefined;
  if (shift.stopped) return stopped;
  if (shift.state === "open") return undefined;
  return (shift.max_renders ?? shift.max_hours) === undefined ? "stopped" : "not_retaken";
}

function sharedNeed(cause: Shared, alike: readonly Entry[], entries: readonly Entry[]): Need {
  const [{ shift, outcome }] = alike;
  const shots = alike.map(({ outcome }) => outcome.shot);
  const order = { shots, take: outcome.last, until_good: shift.until_good };
  if (cause === "cancelled") return { shots, why: needNotices.render_cancelled(order) };
  if (cause === "unreached" || cause === "not_retaken") {
    return { shots, why: needNotices.over_budget({ ...order, hasTake: cause === "not_retaken" }) };
  }
  const found = cause === "setup" &&
    suspicion(entries.filter((each) => each.shift === shift).map((each) => each.outcome));
  if (!found) return { shots, why: needNotices.retakes_stopped(order) };
  const { take: example, failed } = found.example;
  const fault = failed.find(({ kind }) => kind === found.kind)!.message;
  return { shots, why: needNotices.setup_suspect({ ...found, example, fault }) };
}

function ownNeed(film: Film, outcome: ShotOutcome, longest: (shot: Shot) => Frames): Notice | undefined {
  const { shot, last, job, tries } = outcome;
  const takes = tries.map(({ take }) => take);
  switch (outcome.state) {
    case "rendering": {
      const hold = job.state === "queued" ? holdOn(film, job) : undefined;
      return hold && !hold.behind ? hold.reason : undefined;
    }
    case "render_failed":
      return needNotices.render_failed({ take: last, cause: failureNotice(job.failure!) });
    case "changed":
      return needNotices.changed_in_the_night(last);
    case "exhausted":
      return needNotices.no_good_take({ takes, faults: tries.slice(-1).map(faultOf) });
    case "futile":
      break;
    default:
      return undefined;
  }
  const { futility } = outcome;
  switch (futility.kind) {
    case "too_many_words": {
      const seconds = Math.min(Math.ceil(last.frames * ROOM / FPS), Math.floor(longest(shot) / FPS));
      return needNotices.too_many_words({
        shot,
        take: last,
        seconds: seconds * FPS > last.frames ? seconds : undefined,
      });
    }
    case "same_wrong_words":
      return needNotices.same_wrong_words({ finding: futility.finding, takes });
    case "same_wrong_face":
      return needNotices.same_wrong_face({ shot, finding: futility.finding });
    case "cuts_at_line": {
      const { line } = futility;
      return needNotices.cuts_at_line({
        shot,
        line,
        frame: last.line_marks.find((mark) => mark.line_id === line)!.start,
      });
    }
    default:
      return needNotices[futility.kind](last);
  }
}

/** What was wrong with a Take that did not pass. */
export function faultOf({ take, failed }: Try): string {
  return `${take.label}: ${failed.at(0)?.message ?? "It was marked NG."}`;
}
