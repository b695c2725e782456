import { z } from "zod";
import type { Notice } from "../../film/coverage/notice.ts";
import { latestRender, takeStatus } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";
import { idArgument, idsArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { fitting } from "../paging.ts";
import { chosenTakes, refusal } from "./chosen_takes.ts";
import { allRefused, type RefusedTake } from "./queued_view.ts";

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
    const chosen = chosenTakes(film, args, (take) => !objection(film, take));
    const reasonToKeep = (take: Take): Notice | undefined =>
      objection(film, take) ?? (args.takes ? undefined : uncollectedRender(film, take));
    const takes = chosen.filter((take) => !reasonToKeep(take));
    const refused = chosen.flatMap((take) => {
      const reason = reasonToKeep(take);
      return reason ? [{ take: take.label, reasons: [reason] }] : [];
    });
    if (takes.length === 0 && refused.length > 0) throw allRefused("Nothing was deleted.", refused);
    return record((tx) => {
      for (const take of takes) {
        // Its Jobs stay, because a host that is away may still have to be told to stop one.
        for (const job of film.jobs.by("subject_id", take.id)) tx.patch("jobs", job.id, { dismissed: true });
        const { reroll_of } = film.takes.require(take.id);
        for (const { id } of film.takes.by("reroll_of", take.id)) tx.patch("takes", id, { reroll_of });
        tx.remove("takes", take.id);
      }
      const labels = fitting(takes.map((take) => take.label), budget / 2);
      return { deleted: takes.length, takes: labels, refused: fitting(refused, budget / 4) };
    });
  },
});

function objection(film: Film, take: Take): Notice | undefined {
  const status = takeStatus(film, take);
  if (status === "failed" || status === "cancelled") return undefined;
  return status === "finished"
    ? refusal("not_failed", "It was rendered, so it can only be marked NG.", "mark_takes", {
      takes: [take.label],
      ng: true,
    })
    : refusal("not_failed", `It is still ${status}.`, "control_queue", { action: "cancel", job_ids: [take.label] });
}

function uncollectedRender(film: Film, take: Take): Notice | undefined {
  const attempt = latestRender(film, take)?.uncollected;
  if (!attempt) return undefined;
  const message = `Its render may be waiting on ${attempt.host}. A retry fetches it; to delete it anyway, name it.`;
  return refusal("uncollected", message, "retry_takes", { takes: [take.label] });
}
