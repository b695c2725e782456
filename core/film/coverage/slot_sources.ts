import type { Film } from "../../model/film.ts";
import type { CharacterId, PropId } from "../../model/ids.ts";
import type { ExplicitSlots, SlotSource } from "../../model/shot.ts";
import { subjectById } from "../entities/entity.ts";

/** The Characters and Props that a source names. */
export function sourceEntityIds(source: SlotSource): readonly (CharacterId | PropId)[] {
  if ("character_id" in source) return [source.character_id];
  if (source.kind === "prop") return [source.prop_id];
  return source.kind === "atlas" ? source.character_ids : [];
}

/** The Characters and Props that a Shot's explicit Slot lists name. */
export function slotEntityIds(slots: ExplicitSlots | undefined): (CharacterId | PropId)[] {
  return [...slots?.pictures ?? [], ...slots?.audios ?? []].flatMap(sourceEntityIds);
}

/** The same lists with one Entity in place of another, as after a merge. A source that this repeats is kept once. */
export function relinkSlots(slots: ExplicitSlots, fromId: string, toId: string): ExplicitSlots {
  const moved = <Id extends string>(id: Id): Id => id === fromId ? toId as Id : id;
  function relink(source: SlotSource): SlotSource {
    if ("character_id" in source) return { ...source, character_id: moved(source.character_id) };
    if (source.kind === "prop") return { ...source, prop_id: moved(source.prop_id) };
    if (source.kind === "atlas") return { ...source, character_ids: [...new Set(source.character_ids.map(moved))] };
    return source;
  }
  return Object.fromEntries(
    Object.entries(slots).map(([list, sources]: [string, readonly SlotSource[]]) => {
      const distinct = new Map(sources.map(relink).map((source) => [JSON.stringify(source), source]));
      return [list, [...distinct.values()]];
    }),
  );
}

/** The same lists without the sources that name a Character or Prop that is no longer there. */
export function slotsStillHeld(film: Film, slots: ExplicitSlots): ExplicitSlots {
  const isHeld = (source: SlotSource): boolean => sourceEntityIds(source).every((id) => subjectById(film, id));
  return Object.fromEntries(
    Object.entries(slots).map(([list, sources]: [string, readonly SlotSource[]]) => [list, sources.filter(isHeld)]),
  );
}
