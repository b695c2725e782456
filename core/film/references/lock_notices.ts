import { defineNotices } from "../../../notices/notice.ts";
import { counted } from "../wording.ts";
import { linkTo, type OfSet, type OfSets, titlesOf, TO_THE_QUEUE } from "./set_notices.ts";
import { setKind, setTitle } from "./sets.ts";

export const lockNotices = defineNotices({
  no_set_needed: () => ({
    agent: "No Scene needs a Reference set yet. See import_script.",
    window: "No Scene needs references yet.",
    remedy: { label: "Go to the Script", place: { screen: "script" } },
  }),
  nothing_made_yet: (facts: OfSets) => ({
    agent: `There is no version to lock for ${
      titlesOf(facts)
    }. Pictures are still being made: call wait_for_jobs first.`,
    window: `There is nothing to lock yet for ${titlesOf(facts)}. Pictures are still being made.`,
    remedy: TO_THE_QUEUE,
  }),
  nothing_to_lock: (facts: OfSets) => {
    const isVoice = setKind(facts.sets[0]) === "voice";
    return {
      agent: `There is no version to lock for ${titlesOf(facts)}. ` +
        (isVoice ? "Add a clip with import_voice_clip." : "Make one with generate_tile or import_tile_image."),
      window: `There is nothing to lock for ${titlesOf(facts)}.`,
      remedy: linkTo(isVoice ? "Add a clip" : "Add a picture", facts.sets[0]),
    };
  },
  locked_while_making: (facts: OfSets) => ({
    agent: `Pictures are still being made for ${titlesOf(facts)}. Lock again after wait_for_jobs.`,
    window: `Pictures are still being made for ${titlesOf(facts)}. Lock again when they have come.`,
    remedy: TO_THE_QUEUE,
  }),
  left_unlocked: (facts: OfSets) => ({
    agent: `Not locked, having no version: ${titlesOf(facts)}. Use generate_tile or import_tile_image.`,
    window: `Not locked, having no picture: ${titlesOf(facts)}.`,
    remedy: linkTo("Add a picture", facts.sets[0]),
  }),
  locks_made_stale: ({ count }: { count: number }) => ({
    both: `This made ${counted(count, "Take")} stale. Undo takes the locks back.`,
    remedy: { label: "See the Overview", place: { screen: "overview" } },
  }),
  no_earlier_lock: ({ film, set }: OfSet) => ({
    agent: `${setTitle(film, set)} has no earlier Lock snapshot to roll back to. See get_reference_sets.`,
    window: `${setTitle(film, set)} has no earlier lock to roll back to.`,
  }),
});
