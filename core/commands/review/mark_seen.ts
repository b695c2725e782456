import { z } from "zod";
import { findTakes } from "../../film/find.ts";
import { isSeen, screenedRendition } from "../../film/takes/dailies_order.ts";
import type { TakeId } from "../../model/ids.ts";
import { idsArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { needsTakes } from "../prerequisites.ts";

export const markSeen = defineCommand({
  name: "mark_seen",
  title: "Mark Takes seen",
  description: "Records that the filmmaker has played these Takes. It is a fact, not an undo step.",
  input: z.strictObject({ takes: idsArgument }),
  hints: { ...SETS, destructiveHint: false },
  filmmakerOnly: true,
  unavailable: needsTakes,
  run: (args, context): { seen: TakeId[] } =>
    context.record((tx) => {
      const playable = findTakes(tx.film, args.takes).filter((take) => screenedRendition(tx.film, take));
      for (const take of playable.filter((take) => !isSeen(tx.film, take))) {
        const rendition = screenedRendition(tx.film, take)!.kind;
        tx.put("seen", { id: take.id, at: new Date().toISOString(), rendition });
      }
      return { seen: playable.map((take) => take.id) };
    }),
});
