import { toSeconds } from "../../../media/frame_time.ts";
import { type Mend, mendedBy, type Remedy } from "../../../notices/fix.ts";
import { defineNotices, type Notice, quoting, type Words } from "../../../notices/notice.ts";
import type { Finding } from "../../model/finding.ts";
import type { LineId } from "../../model/ids.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";

/** As many Takes as can be looked at side by side. */
const COMPARED = 4;
/** As many Shots as a report has room to name in one call. */
const ORDERED = 300;

const PROFILES: Remedy = { label: "Open the profiles", place: { screen: "settings", tab: "profiles" } };

function openShot(shot: Shot): Remedy {
  return { label: "Open the Shot", place: { screen: "shots", shot: shot.label } };
}

function watch(takes: readonly Take[]): Mend {
  const labels = takes.slice(-COMPARED).map(({ label }) => label);
  return {
    fix: { tool: "view_take", arguments: { takes: labels } },
    remedy: { label: takes.length > 1 ? "Watch them" : "Watch it", place: { screen: "dailies", take: labels.at(-1) } },
  };
}

function again(shots: readonly Shot[], { kind }: Take, until_good: number): Mend {
  const order = {
    shots: shots.slice(0, ORDERED).map(({ label }) => label),
    ...kind !== "draft" && { kind },
    until_good,
  };
  return { fix: { tool: "queue_take", arguments: order }, remedy: openShot(shots[0]) };
}

function both(said: string, agent: string, window: string): Words {
  return { agent: `${said} ${agent}`, window: `${said} ${window}` };
}

export const shiftHolds = defineNotices({
  awaiting_timing: () => ({ both: "Waiting for one render to be timed, so as to keep within the night's hours." }),
  awaiting_budget: () => ({ both: "Waiting to see whether the night's budget has room for it." }),
});

interface Again {
  readonly shots: readonly Shot[];
  readonly take: Take;
  readonly until_good: number;
}

/** Why a Shot has no good Take, and what would give it one. Each follows the Shot's name. */
export const needNotices = defineNotices({
  too_many_words: ({ shot, take, seconds }: { shot: Shot; take: Take; seconds?: number }) => ({
    ...both(
      `Two Takes ended before the speech did: it has too many words for ${
        toSeconds(take.frames)
      } s, whatever the seed.`,
      seconds ? "Lengthen it, then queue it again." : "It is too long to lengthen, so split it or cut words.",
      seconds ? `Lengthen it to ${seconds} s or cut words, then queue it again.` : "Split it, or cut words.",
    ),
    ...seconds
      ? mendedBy(`Make it ${seconds} s`, "update_shot", { shot: shot.label, seconds })
      : { fix: { tool: "get_shot", arguments: { shot: shot.label } }, remedy: openShot(shot) },
  }),
  same_wrong_words: ({ finding, takes }: { finding: Finding; takes: readonly Take[] }) => ({
    ...both(
      `Two Takes say the same wrong words: "${finding.heard}".`,
      "Reword the Line or spell it as it sounds with update_lines, or circle a Take if it will do.",
      "Reword the Line or spell it as it sounds, or circle a Take if it will do.",
    ),
    ...watch(takes),
  }),
  same_wrong_face: ({ shot, finding }: { shot: Shot; finding: Finding }) => ({
    both:
      `Two Takes give ${finding.character} another face. A start Keyframe holds a face better than a new seed would.`,
    fix: { tool: "generate_keyframe", arguments: { shot: shot.label, anchor: "start" } },
    remedy: openShot(shot),
  }),
  cuts_at_line: ({ shot, line, frame }: { shot: Shot; line: LineId; frame: number }) => ({
    both: `Two Takes cut where a Line begins, at ${
      toSeconds(frame)
    } s. The model reads it as two Shots, so split it there.`,
    ...mendedBy("Split it there", "split_shot", { shot: shot.label, at_line: line }),
  }),
  wrong_format: (take: Take) => ({
    both:
      `Two Takes came back in the wrong size or length. The fault is in the profile ${take.profile}, not in the seed.`,
    fix: { tool: "get_preflight", arguments: {} },
    remedy: PROFILES,
  }),
  no_sound: (take: Take) => ({
    both: `Two Takes came back with no sound at all. Check that the workflow of the profile ${take.profile} saves it.`,
    fix: { tool: "get_preflight", arguments: {} },
    remedy: PROFILES,
  }),
  no_good_take: ({ takes, faults }: { takes: readonly Take[]; faults: readonly string[] }) => ({
    both: `${takes.length > 1 ? `None of its ${takes.length} Takes passed` : "Its one Take did not pass"}. ` +
      `${faults.join(" ")} Circle one if it will do, or change the Shot.`,
    ...watch(takes),
  }),
  changed_in_the_night: (take: Take) => ({
    both:
      `${take.label} failed, and the Shot has changed since it was ordered, so it was not shot again in the old way.`,
    fix: { tool: "reroll_takes", arguments: { takes: [take.label] } },
    remedy: watch([take]).remedy,
  }),
  render_failed: ({ take, cause }: { take: Take; cause: Notice }) => ({
    ...quoting(cause, (said) => `${take.label} could not be rendered. ${said}`),
    fix: { tool: "retry_takes", arguments: { takes: [take.label] } },
    remedy: { label: "Open the Queue", place: { screen: "queue" } },
  }),
  over_budget: (order: Again & { hasTake: boolean }) => ({
    both: `The budget ran out before ${order.hasTake ? "a retake" : "a first Take"}.`,
    ...again(order.shots, order.take, order.until_good),
  }),
  retakes_stopped: (order: Again) => ({
    both: "No Take has passed, and retakes were stopped.",
    ...again(order.shots, order.take, order.until_good),
  }),
  render_cancelled: (order: Again) => ({
    both: "The render was cancelled.",
    ...again(order.shots, order.take, order.until_good),
  }),
  setup_suspect: ({ failed, of, example, fault }: { failed: number; of: number; example: Take; fault: string }) => ({
    both: `${failed} of ${of} Takes failed their checks, so the set-up is suspect and retakes were stopped. ` +
      `Most are like ${example.label}: ${fault} Look at the profile, its model files and the host.`,
    ...watch([example]),
  }),
});
