import { z } from "zod";
import { findTakes } from "../../film/find.ts";
import { acceptStale, changeMarks, giveVerdict } from "../../film/takes/mark_take.ts";
import { reviewNotices } from "../../film/takes/review_notices.ts";
import type { TakeId } from "../../model/ids.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idsArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { needsTakes } from "../prerequisites.ts";
import { type TakeFlags, takeFlags } from "./take_view.ts";

export interface MarkedTakes {
  marked: number;
  /** The first of them, then any that lost their pin. */
  takes: (TakeFlags & { id: TakeId; label: string })[];
  /** How many Stale reasons were silenced. */
  accepted?: number;
}

const MAX_LISTED = 100;

const input = z.strictObject({
  takes: idsArgument,
  circled: z.boolean().optional(),
  pinned: z.boolean().optional(),
  ng: z.boolean().optional(),
  accept_stale: z.boolean().optional().describe("Silence today's Stale reasons until those inputs change again"),
});

export const markTakes = defineCommand({
  name: "mark_takes",
  title: "Mark Takes",
  description: "Marks Takes circled (good), pinned (the one its Shot plays) or NG (no good; clears both). False " +
    "clears a mark. An unpinned Shot plays its newest circled Take, else its newest good one that is not NG.",
  input,
  hints: SETS,
  unavailable: needsTakes,
  run: (args, context) =>
    context.edit((tx): MarkedTakes => {
      const takes = findTakes(tx.film, args.takes);
      tx.label(stepLabel(args, takes.length === 1 ? takes[0].label : `${takes.length} Takes`));
      const unpinned = giveVerdict(tx, takes, args);
      let accepted = 0;
      for (const take of takes) {
        if (args.accept_stale) accepted += acceptStale(tx, take, { realHost: context.studio.hasRealHost });
        else if (args.accept_stale === false) changeMarks(tx, take, { accepted_stale: undefined });
      }

      const listed = [...takes, ...unpinned].slice(0, MAX_LISTED);
      return {
        marked: takes.length,
        takes: listed.map((take) => ({ id: take.id, label: take.label, ...takeFlags(tx.film, take) })),
        accepted: args.accept_stale ? accepted : undefined,
      };
    }),
});

/** Names the step after the weightiest thing it does. */
function stepLabel({ circled, pinned, ng, accept_stale }: z.output<typeof input>, takes: string): string {
  if (ng) return `Mark ${takes} NG`;
  if (circled && pinned) return `Circle and pin ${takes}`;
  if (circled) return `Circle ${takes}`;
  if (pinned) return `Pin ${takes}`;
  if (accept_stale) return `Accept the Stale reasons of ${takes}`;
  if (circled === false) return `Uncircle ${takes}`;
  if (pinned === false) return `Unpin ${takes}`;
  if (ng === false) return `Clear NG on ${takes}`;
  if (accept_stale === false) return `Bring back the Stale reasons of ${takes}`;
  throw new StudioError("invalid_input", reviewNotices.no_mark_given());
}
