import type { CharacterId, PropId } from "../../model/ids.ts";
import type { CastMember } from "../../model/scene.ts";
import type { Transaction } from "../../model/transaction.ts";
import { framedIds } from "../coverage/shot_subjects.ts";
import { relinkSlots, slotEntityIds } from "../coverage/slot_sources.ts";

export function relinkCast<Field extends keyof CastMember>(
  tx: Transaction,
  field: Field,
  fromId: CastMember[Field],
  intoId: CastMember[Field],
): void {
  for (const scene of tx.film.scenes.all()) {
    if (!scene.cast.some((member) => member[field] === fromId)) continue;
    const cast = scene.cast.map((member) => member[field] === fromId ? { ...member, [field]: intoId } : member);
    tx.patch("scenes", scene.id, { cast });
  }
}

/** Lines, Setups and Slot lists. Slot tags need no change, since they also resolve by alias. */
export function relinkSubject(tx: Transaction, fromId: CharacterId | PropId, intoId: CharacterId | PropId): void {
  const moved = <Id extends string>(
    ids: readonly Id[],
  ): Id[] => [...new Set(ids.map((id) => id === fromId ? intoId as Id : id))];
  const holds = (...lists: (readonly string[] | undefined)[]): boolean => lists.some((ids) => ids?.includes(fromId));

  for (const { id, character_ids, mention_ids } of tx.film.lines.all()) {
    if (!holds(character_ids, mention_ids)) continue;
    tx.patch("lines", id, { character_ids: moved(character_ids), mention_ids: mention_ids && moved(mention_ids) });
  }
  for (const shot of tx.film.shots.all()) {
    if (!shot.out_of_frame?.some((id) => id === fromId || id === intoId)) continue;
    // Whoever was in frame under either name still is.
    const framed = moved(framedIds(tx.film.setups.require(shot.setup_id), shot));
    const out = moved(shot.out_of_frame).filter((id) => !framed.includes(id));
    tx.patch("shots", shot.id, { out_of_frame: out.length > 0 ? out : undefined });
  }
  for (const { id, subject_ids, atlas_groups } of tx.film.setups.all()) {
    if (!holds(subject_ids, ...atlas_groups ?? [])) continue;
    // A Character stands in one Atlas only.
    const grouped = new Set<CharacterId>();
    const groups = atlas_groups?.map((group) =>
      moved(group).filter((member) => !grouped.has(member) && grouped.add(member))
    );
    tx.patch("setups", id, {
      subject_ids: moved(subject_ids),
      atlas_groups: groups?.filter((group) => group.length > 0),
    });
  }
  for (const { id, slots } of tx.film.shots.all()) {
    if (slots && holds(slotEntityIds(slots))) tx.patch("shots", id, { slots: relinkSlots(slots, fromId, intoId) });
  }
}
