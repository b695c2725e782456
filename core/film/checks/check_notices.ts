import { type PackName, PACKS } from "../../../media/local/catalogue.ts";
import { GO_TO_MODELS } from "../../../media/local/model_notices.ts";
import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices, type Notice } from "../../../notices/notice.ts";
import type { Aspect, SkipReason } from "../../model/finding.ts";
import type { Take } from "../../model/take.ts";
import { counted } from "../wording.ts";

const SKIPPED: Readonly<Record<SkipReason, string>> = {
  performance: "its sound is the Performance",
  silent: "it has no sound of its own",
  stand_in: "it is a rehearsal's stand-in",
  guide: "it is only a guide",
  no_locked_face: "no locked picture of its subjects shows a human face",
  no_face_seen: "no face can be made out in it",
};

const INSTALL = `Ask the filmmaker to install them in Settings, or to run "second-unit models install".`;

function notChecked(aspects: readonly Aspect[]): string {
  return `Not checked for ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(aspects)}`;
}

function lacking(packs: readonly PackName[]): string {
  return `The local models for ${packs.map((pack) => PACKS[pack].title.toLowerCase()).join(" and ")} are not installed`;
}

/** Why a check was not run. */
export const checkNotices = defineNotices({
  check_skipped: ({ aspects, reason }: { aspects: readonly Aspect[]; reason: SkipReason }) => ({
    both: `${notChecked(aspects)}: ${SKIPPED[reason]}.`,
  }),
  check_needs_models: ({ aspects }: { aspects: readonly Aspect[] }) => ({
    agent: `${notChecked(aspects)}: the local models are not installed. ${INSTALL}`,
    window: `${notChecked(aspects)}: the local models are not installed.`,
    remedy: GO_TO_MODELS,
  }),
  check_not_asked: ({ aspects, take }: { aspects: readonly Aspect[]; take: Take }) => ({
    agent: `${notChecked(aspects)} yet. Use check_takes.`,
    window: `${notChecked(aspects)} yet.`,
    ...mendedBy("Check now", "check_takes", { takes: [take.label] }),
  }),
  check_broke: ({ aspect, cause, take }: { aspect: Aspect; cause: { message: string; text: string }; take: Take }) => ({
    agent: `${notChecked([aspect])}: ${cause.message} Try again with check_takes.`,
    window: `${notChecked([aspect])}: ${cause.text}`,
    ...mendedBy("Check again", "check_takes", { takes: [take.label] }),
  }),
  check_failed: ({ cause }: { cause: string }) => ({ agent: cause, window: "The check could not be finished." }),
  checks_lack_models: ({ packs }: { packs: readonly PackName[] }) => ({
    agent: `${lacking(packs)}, so Takes are not checked for ${packs.join(" or ")}. ${INSTALL}`,
    window: `${lacking(packs)}, so Takes are not checked for ${packs.join(" or ")}.`,
    remedy: GO_TO_MODELS,
  }),
  too_long_to_hear: ({ minutes }: { minutes: number }) => ({
    both: `The recording runs over ${minutes} minutes, so its Lines were placed by its pauses and not by its words.`,
  }),
  placed_unheard: ({ cause }: { cause: Notice }) => ({
    agent: `The Lines were placed by the recording's pauses and not by its words. ${cause.message}`,
    window: `The Lines were placed by the recording's pauses and not by its words. ${cause.text}`,
  }),
  takes_unchecked: ({ count }: { count: number }) => ({
    both: `${counted(count, "Take")} in the Cut ${count === 1 ? "has" : "have"} not had every check. It takes no GPU.`,
  }),
  takes_in_doubt: ({ count }: { count: number }) => ({
    agent: `The checks are unsure of ${counted(count, "Take")} in the Cut. Read the doubts, then circle or mark NG.`,
    window: `The checks are unsure of ${counted(count, "Take")} in the Cut.`,
    remedy: { label: "Play them", place: { screen: "dailies", only: "doubtful" } },
  }),
});
