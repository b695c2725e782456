import { EDL_EVENTS } from "../../../media/timeline/edl.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import { listSome } from "../../film/wording.ts";
import type { TakeEntry } from "./entries.ts";
import type { PackagePlan } from "./plan.ts";

const MOST_NAMED = 8;

/** What an editor should be told before trusting the package. */
export function packageWarnings(plan: PackagePlan): string[] {
  const warnings: string[] = [];
  const about = (what: string, slates: readonly string[], fix: string): void => {
    if (slates.length > 0) warnings.push(`${what}: ${listSome(slates, MOST_NAMED)}. ${fix}`);
  };
  const played = (test: (entry: TakeEntry) => unknown): string[] =>
    plan.takes.filter((entry) => entry.inCut && test(entry)).map(({ take }) => take.label);
  const gapShots = new Set(plan.gaps.map(({ shot, scene }) => shot ?? `Scene ${scene}`));
  const held = new Set(
    pictureOf(plan.timeline).flatMap(({ source }) => source.kind === "hold" ? source.take.label : []),
  );

  about("The Cut has gaps in", [...gapShots], "Fill them with plan_coverage and queue_take.");
  about("The Cut plays rehearsal stand-ins", played((e) => e.rendition.rehearsal), "Render them on a real host.");
  about("The Cut plays stale Takes", played((e) => e.stale.length), "Renew them with reroll_takes.");
  about("The Cut plays drafts", played((e) => e.rendition.kind === "draft"), "Finish them with promote_takes.");
  about("The Cut plays Takes that failed a check", played((e) => e.rendition.checks?.length), "See get_takes.");
  about("The Performance outruns these Takes, so a frame is held", [...held], "Cover it with a cutaway in set_cut.");
  about("Left out, since their files are missing or incomplete", plan.missing, "Rebuild them with retry_takes.");
  if (plan.codec === "source") {
    warnings.push("The picture is as rendered, at mixed sizes. The free Resolve for Linux does not decode H.264.");
  }
  if (pictureOf(plan.cut).length > EDL_EVENTS) {
    warnings.push(`An EDL holds ${EDL_EVENTS} events, so the Cut goes on in further numbered .edl files.`);
  }
  return warnings;
}
