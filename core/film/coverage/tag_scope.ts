import { activeLock } from "../references/active_lock.ts";
import type { Mention } from "./brief.ts";
import type { BriefEntity } from "./brief_subjects.ts";
import type { Slot, SlotContext } from "./slot.ts";
import { SLOT_LISTS, type SlotLists } from "./slot_lists.ts";
import { slotKey, slotName, wardrobeNames } from "./slot_names.ts";
import type { TagScope } from "./slot_tags.ts";

export interface ShotScope extends TagScope {
  /** The slot tags that would work, for an error to list. */
  tags(): string[];
}

/** A tag names a subject that has a slot, or one slot. With `byName` any subject will do, since all are rendered from words. */
export function tagScope(
  context: SlotContext,
  slots: SlotLists,
  entities: readonly BriefEntity[],
  { byName }: { byName: boolean },
): ShotScope {
  const { film, subjects } = context;

  function subjectTargets(): Target[] {
    const showings = [...slots.pictures, ...slots.audios].flatMap((slot) => slot.shows);
    // An unlocked Character is refused for that, and locking mends the tag too.
    const awaitsLock = (id: string): boolean =>
      subjects.players.some(({ character, look }) => character.id === id && !activeLock(film, look.id));
    return entities.flatMap(({ id, name, aliases }, subject) =>
      byName || awaitsLock(id) || showings.some((showing) => showing.entity_id === id)
        ? [{ mention: { subject }, names: [name, id, ...aliases, ...id === subjects.location?.id ? ["location"] : []] }]
        : []
    );
  }

  function namesOf({ source, media, shows }: Slot): string[] {
    const whole = "tile" in source ? [slotName(film, subjects.scene, { ...source, tile: undefined })] : [];
    const costumes = subjects.players
      .filter(({ character }) => shows.some(({ entity_id, as }) => entity_id === character.id && as === "wardrobe"))
      .flatMap(({ character }) => wardrobeNames(film, subjects.scene, character.id));
    return [slotName(film, subjects.scene, source), ...whole, ...costumes, ..."id" in media ? [media.id] : []];
  }

  let all: Target[] | undefined;
  const targets = (): Target[] =>
    all ??= [
      ...subjectTargets(),
      ...SLOT_LISTS.flatMap((list) =>
        slots[list].map((slot, index) => ({ mention: { list, index }, names: namesOf(slot) }))
      ),
    ];

  return {
    find(name) {
      const wanted = slotKey(name);
      // Someone's own name goes before anyone's alias.
      const target = targets().find(({ names }) => slotKey(names[0]) === wanted) ??
        targets().find(({ names }) => names.some((other) => slotKey(other) === wanted));
      return target?.mention;
    },
    has: ({ list, index }) => index >= 0 && index < slots[list].length,
    tags: () => targets().map(({ names }) => `@{${names[0]}}`),
  };
}

interface Target {
  readonly mention: Mention;
  readonly names: readonly string[];
}
