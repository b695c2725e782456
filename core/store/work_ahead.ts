import { atOnce, giveWay, inSlices, type Steps } from "../../media/steps.ts";
import { copyOfFilm } from "../model/film.ts";
import type { Transaction } from "../model/transaction.ts";
import { StagedChanges } from "./changes.ts";
import type { Project } from "./project.ts";

/**
 * A transaction holds up every other call, so a long one is worked out beforehand, in slices, on a copy of the film.
 * What comes back makes the same changes in a real transaction, or works afresh if the film has changed meanwhile.
 */
export async function workAhead<Result>(
  project: Project,
  work: (tx: Transaction) => Steps<Result>,
  signal: AbortSignal,
): Promise<(tx: Transaction) => Result> {
  const { revision } = project;
  const ahead = new StagedChanges(copyOfFilm(project.film), true);
  const result = await inSlices(work(ahead), signal);
  await giveWay(signal);
  return (tx) => {
    if (project.revision !== revision) return atOnce(work(tx));
    ahead.repeatIn(tx);
    return result;
  };
}
