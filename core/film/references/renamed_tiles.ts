import type { LockSnapshot, ReferenceSet } from "../../model/reference_set.ts";
import type { SlotSource } from "../../model/shot.ts";
import type { Transaction } from "../../model/transaction.ts";
import { shotSubjects } from "../coverage/shot_subjects.ts";
import { sourceSets } from "../coverage/slot.ts";
import { setupsOn } from "./places.ts";

/** Setups and Slot lists name Tiles as the active lock does, so they follow when a new lock names one differently. */
export function followRenamedTiles(tx: Transaction, set: ReferenceSet, from: LockSnapshot, to: LockSnapshot): void {
  const { film } = tx;
  const renamed = new Map(from.tiles.flatMap(({ tile_id, name }) => {
    const now = to.tiles.find((tile) => tile.tile_id === tile_id)?.name;
    return now && now !== name ? [[name.toLowerCase(), now] as const] : [];
  }));
  if (renamed.size === 0) return;

  for (const setup of setupsOn(film, set)) {
    const angle = renamed.get(setup.angle?.toLowerCase() ?? "");
    if (angle) tx.patch("setups", setup.id, { angle });
  }
  for (const shot of film.shots.all()) {
    if (!shot.slots) continue;
    const context = { film, shot, subjects: shotSubjects(film, shot) };
    const follow = (source: SlotSource): SlotSource => {
      const tile = "tile" in source && renamed.get(source.tile?.toLowerCase() ?? "");
      return tile && sourceSets(context, source)[0] === set.id ? { ...source, tile } : source;
    };
    const lists = Object.entries(shot.slots).map(([list, sources]) => [list, sources.map(follow)]);
    const slots = Object.fromEntries(lists);
    if (JSON.stringify(slots) !== JSON.stringify(shot.slots)) tx.patch("shots", shot.id, { slots });
  }
}
