import type { LineId, SceneId } from "../../model/ids.ts";
import type { Transaction } from "../../model/transaction.ts";
import { saveCut, without } from "../cut/save_cut.ts";
import type { LineChanges } from "./revise_lines.ts";

/**
 * A sound, a title or a transition that a person put at a Line outlives it, and moves to the nearest Line that is left.
 * A trim or a choice of Take was for those very words, and goes with them, as does a change to a title of the script.
 */
export function followWithLayers(tx: Transaction, sceneId: SceneId, { before, after, removed }: LineChanges): void {
  if (removed.length === 0) return;
  const gone = new Set<string>(removed.map(({ id }) => id));
  /** For a start, whatever now follows the last Line before it that is left; for an end, the mirror of that. */
  const heir = (id: LineId | undefined, edge: "start" | "end"): LineId | undefined => {
    if (!id || !gone.has(id)) return id;
    const [old, now] = edge === "start" ? [before, after] : [before.toReversed(), after.toReversed()];
    const left = old.slice(0, old.indexOf(id)).findLast((each) => !gone.has(each));
    return now[now.indexOf(left!) + 1] ?? left;
  };

  for (const { id, line_id, until } of tx.film.sounds.all()) {
    if (gone.has(line_id!)) tx.patch("sounds", id, { line_id: heir(line_id, "start") });
    if (gone.has(until?.line_id!)) {
      tx.patch("sounds", id, { until: { ...until!, line_id: heir(until!.line_id, "end") } });
    }
  }

  const cut = tx.film.cuts.get(sceneId);
  if (!cut) return;
  const moved = removed.flatMap(({ id, title: isScripted }) => {
    const [title, to] = [cut.titles?.[id], heir(id, "start")];
    return title && to && !isScripted ? [[to, title]] : [];
  });
  saveCut(tx, {
    ...cut,
    takes: without(cut.takes, gone),
    trims: without(cut.trims, gone),
    titles: { ...Object.fromEntries(moved), ...without(cut.titles, gone) },
    transitions: cut.transitions?.map((each) => ({ ...each, line_id: heir(each.line_id, each.edge) })),
  });
}
