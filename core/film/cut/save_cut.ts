import type { SceneCut } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { SceneId } from "../../model/ids.ts";
import type { Transaction } from "../../model/transaction.ts";

/** A Scene's choices, which are none until one is made. */
export function cutOf(film: Film, sceneId: SceneId): SceneCut {
  return film.cuts.get(sceneId) ?? { id: sceneId, assignments: {}, cutaways: [] };
}

/** The default Cut is not stored, so resetting what was never set is no change. */
export function saveCut(tx: Transaction, { id, assignments, cutaways, ...finer }: SceneCut): void {
  const isSet = (choices: object | undefined): boolean => Object.keys(choices ?? {}).length > 0;
  const kept = Object.fromEntries(Object.entries(finer).filter(([, choices]) => isSet(choices)));
  if ([assignments, cutaways, kept].some(isSet)) tx.put("cuts", { id, assignments, cutaways, ...kept });
  else if (tx.film.cuts.get(id)) tx.remove("cuts", id);
}

/** Choices by Line, less those of these Lines. */
export function without<Choices extends object>(choices: Choices | undefined, ids: Iterable<string>): Choices {
  const dropped = new Set(ids);
  return Object.fromEntries(Object.entries(choices ?? {}).filter(([id]) => !dropped.has(id))) as Choices;
}
