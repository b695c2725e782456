import { GO_TO_MODELS } from "../../../media/local/model_notices.ts";
import { defineNotices, type Notice } from "../../../notices/notice.ts";
import { counted, listSome } from "../../film/wording.ts";
import type { Aspect } from "../../model/finding.ts";
import { fitting } from "../paging.ts";

const REASONS_SHOWN = 3;

/** One reason that a Shot, Take or Job was left out. */
interface NamedReason {
  readonly name: string;
  /** Its name is a Job's id, which the window does not show. */
  readonly isJob: boolean;
  readonly reason: Notice;
}

/** What the commands that order Takes say of a call as a whole. */
export const orderNotices = defineNotices({
  all_refused: ({ done, reasons }: { done: string; reasons: readonly NamedReason[] }) => {
    const lead = `Nothing was ${done}.`;
    const lines = reasons.map(({ name, reason: { message, fix } }) =>
      `${name}: ${message}${fix ? ` Fix: ${fix.tool} ${JSON.stringify(fix.arguments)}` : ""}`
    );
    const shown = reasons.slice(0, REASONS_SHOWN)
      .map(({ name, isJob, reason: { text } }) => isJob || text.includes(name) ? text : `${name}: ${text}`);
    const andMore = (said: string[]): string =>
      [lead, ...said, ...said.length < lines.length ? [moreReasons(lines.length - said.length)] : []].join("\n");
    return { agent: andMore(fitting(lines, 6000)), window: andMore(shown), remedy: reasons[0].reason.remedy };
  },
  unclear_order: (agent: string) => ({ agent, window: "That order does not say clearly which Takes it is for." }),
  too_many_takes: ({ count, limit }: { count: number; limit: number }) => ({
    agent: `That is ${count} Takes, and one call has a limit of ${limit}.`,
    window: `That is ${count} Takes, and one order has a limit of ${limit}.`,
  }),
  budget_without_retakes: () => ({
    agent: "max_renders and max_hours are the budget of until_good. Give that too; 1 orders no retakes.",
    window: "A budget is for an order that retakes its Shots.",
  }),
  count_with_retakes: () => ({
    agent: "until_good renders one Take of a Shot at a time, so leave out count.",
    window: "An order that retakes its Shots makes one Take of each at a time.",
  }),
  shot_twice_with_retakes: () => ({
    agent: "until_good renders one Take of a Shot at a time, so give takes, with one of each Shot.",
    window: "An order that retakes its Shots makes one Take of each at a time.",
  }),
  night_unchecked: (aspects: readonly Aspect[]) => {
    const said = `The local models are not installed, so faults in ${aspects.join(" and ")} will cause no retakes.`;
    return {
      agent: `${said} The filmmaker can install them in Settings, or with "second-unit models install".`,
      window: said,
      remedy: GO_TO_MODELS,
    };
  },
  budget_too_small: ({ shots, renders }: { shots: number; renders: number }) => {
    const said = `A budget of ${counted(renders, "render")} cannot give ${shots} Shots a first Take.`;
    return {
      agent: `${said} Raise max_renders, or name fewer Shots.`,
      window: `${said} Raise it, or choose fewer Shots.`,
    };
  },
  timeline_has_no_takes: ({ unknown }: { unknown: readonly string[] }) => ({
    both: "That timeline shows none of this film's Takes, which are known by their file names" +
      (unknown.length > 0 ? `. It has ${listSome(unknown, 5)}.` : "."),
  }),
  timeline_unknown_clips: ({ unknown }: { unknown: readonly string[] }) => ({
    both: `The timeline has ${counted(unknown.length, "clip")} that the film does not know: ${listSome(unknown, 8)}.`,
  }),
  no_shots_to_queue: () => ({
    agent: "There are no Shots to queue. Call plan_coverage first.",
    window: "There are no Shots to queue. Plan the coverage first.",
    remedy: { label: "Open the script", place: { screen: "script" } },
  }),
  none_in_cut: () => ({
    agent: "The Cut uses none of those Shots. Leave out in_cut, or change the Cut with set_cut.",
    window: "The Cut uses none of those Shots.",
    remedy: { label: "Open the Cut", place: { screen: "cut" } },
  }),
  original_with_profile: () => ({
    agent: 'The original inputs include their profile. Use inputs "current" to change it.',
    window: "The original inputs include their profile. Choose the current inputs to change it.",
  }),
  nothing_rendered: () => ({ both: "No Take has been rendered yet." }),
  none_missing: () => ({
    agent: "Every one of those Shots already has a usable or waiting Take. A stale one counts: see reroll_takes.",
    window: "Every one of those Shots already has a usable or waiting Take.",
  }),
  pick_up_next: () => ({
    agent: "Once they are rendered, give these takes to export_edit_package as only_takes, for the editor to relink.",
    window: "Once they are rendered, export just these Takes for the editor to relink.",
  }),
  none_stale: () => ({ both: "No Take there is stale and still to be re-rolled." }),
  none_to_promote: () => ({
    agent: "No such Take is waiting for a final. Circle drafts with mark_takes.",
    window: "No such Take is waiting for a final.",
  }),
  none_to_retry: () => ({
    agent: "Nothing there needs a retry. A Take that is NG, purged or since replaced has to be named.",
    window: "Nothing needs a retry. A Take that is NG, purged or since replaced is retried from Dailies.",
  }),
  ids_left_out: () => ({
    agent: "Not every id is listed: wait_for_jobs needs none.",
    window: "The Queue lists them all.",
  }),
});

function moreReasons(count: number): string {
  return count === 1 ? "There is 1 more reason." : `There are ${count} more reasons.`;
}
