import { defineNotices } from "../../../notices/notice.ts";
import type { Identity, Look } from "../../model/character.ts";
import { linkTo, type OfSet, TO_THE_QUEUE } from "../references/set_notices.ts";
import { setKind, setTitle } from "../references/sets.ts";
import { shortened } from "../wording.ts";
import { type Entity, ENTITY_NOUNS } from "./entity.ts";

interface Pair {
  readonly from: Entity;
  readonly into: Entity;
}

export const mergeNotices = defineNotices({
  merge_with_itself: ({ name }: { name: string }) => ({
    agent: `entities names only ${name} itself. Name its duplicates there.`,
    window: `${name} cannot be merged into itself.`,
  }),
  merge_across_kinds: ({ from, into }: Pair) => ({
    both: `${from.name} is a ${ENTITY_NOUNS[from.kind]} and ${into.name} is a ${ENTITY_NOUNS[into.kind]}. ` +
      "Only Entities of one kind can be merged.",
  }),
  merge_across_characters: ({ from, into }: Pair) => ({
    both: `${from.name} and ${into.name} belong to different Characters. Merge the Characters first, if they are ` +
      "one person.",
  }),
  merge_while_making: ({ film, set }: OfSet) => ({
    agent: `An image is still being made for ${setTitle(film, set)}. Call wait_for_jobs, then merge.`,
    window: `A picture is still being made for ${setTitle(film, set)}. Merge when it has come.`,
    remedy: TO_THE_QUEUE,
  }),
  merged_as_look: ({ from, into, look }: Pair & { look: Look }) => ({
    both: `${from.name} looks different from ${into.name}, and so stays as the Look "${look.name}" in the same ` +
      "Scenes. If they should look alike, merge the Looks too.",
    remedy: { label: "Go to the Look", place: { screen: "references", entity: look.id } },
  }),
  merge_dropped_traits: ({ from, into, traits }: Pair & { traits: Identity }) => ({
    both: `${into.name} keeps its own description. This, of ${from.name}, was not carried over: ` +
      `${Object.entries(traits).map(([field, text]) => `${field} "${shortened(text, 60)}"`).join(", ")}.`,
  }),
  merge_set_aside: ({ film, set, from }: OfSet & { from: Entity }) => ({
    both: `The ${setKind(set) === "voice" ? "clips" : "pictures"} of ${from.name} are kept among the versions of ` +
      `${setTitle(film, set)}. None is used unless it is chosen.`,
    remedy: linkTo("See them", set),
  }),
});
