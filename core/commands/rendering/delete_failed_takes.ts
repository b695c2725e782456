import { z } from "zod";
import { deleteFailedTake, reasonToKeep, wasNeverRendered } from "../../render/orders/failed_takes.ts";
import { idArgument, idsArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { fitting } from "../paging.ts";
import { chosenTakes } from "./chosen_takes.ts";
import { allRefused, type RefusedTake, refusedTake } from "./queued_view.ts";

export interface DeletedTakes {
  /** How many. */
  deleted: number;
  takes: string[];
  refused: RefusedTake[];
}

export const deleteFailedTakes = defineCommand({
  name: "delete_failed_takes",
  title: "Delete failed Takes",
  description: "Delete failed or cancelled Takes that have no Rendition: those named, a scene's, or all. No undo.",
  input: z.strictObject({ takes: idsArgument.optional(), scene: idArgument.optional() }),
  hints: SETS,
  run(args, { film, record, budget }): DeletedTakes {
    const chosen = chosenTakes(film, args, (take) => wasNeverRendered(film, take))
      .map((take) => ({ take, reason: reasonToKeep(film, take, { isNamed: args.takes !== undefined }) }));
    const takes = chosen.flatMap(({ take, reason }) => reason ? [] : [take]);
    const refused = chosen.flatMap(({ take, reason }) => reason ? [refusedTake(take.label, [reason])] : []);
    if (takes.length === 0 && refused.length > 0) throw allRefused("deleted", refused);
    return record((tx) => {
      for (const take of takes) deleteFailedTake(tx, take);
      const labels = fitting(takes.map((take) => take.label), budget / 2);
      return { deleted: takes.length, takes: labels, refused: fitting(refused, budget / 4) };
    });
  },
});
