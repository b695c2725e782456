import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { checkNotices } from "../../film/checks/check_notices.ts";
import { changeMarks, nothingToWatch } from "../../film/takes/mark_take.ts";
import { isCandidate, isHidden, playedRendition } from "../../film/takes/played_take.ts";
import { checksUnderWay, unexamined } from "../../film/takes/verdict.ts";
import { counted } from "../../film/wording.ts";
import { type Aspect, ASPECTS } from "../../model/finding.ts";
import type { JobId } from "../../model/ids.ts";
import type { Take } from "../../model/take.ts";
import { addJob } from "../../render/queue/add_job.ts";
import { checksOf } from "../../render/work/checks.ts";
import { idArgument, idsArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { needsTakes } from "../prerequisites.ts";
import { chosenTakes } from "../rendering/chosen_takes.ts";
import { missingPacks } from "./finding_views.ts";

export interface ChecksQueued {
  /** How many Takes are being checked. */
  checking: number;
  /** Absent if there are many: `wait_for_jobs` with no ids waits for all. */
  job_ids?: JobId[];
  warnings?: Notice[];
}

const MOST_LISTED = 50;

export const checkTakes = defineCommand({
  name: "check_takes",
  title: "Check Takes",
  description: "Runs the checks that Takes have not had (default: every Take), as Jobs that need no GPU. New Takes " +
    "are checked unasked. Then wait_for_jobs, and get_takes.",
  input: z.strictObject({
    takes: idsArgument.optional(),
    scene: idArgument.optional(),
    again: z.boolean().optional().describe("Repeat those already run"),
    move_marks: z.boolean().optional().describe("Move Line marks, and so the Cut, to the words heard"),
  }),
  hints: SETS,
  unavailable: needsTakes,
  run({ again, move_marks, ...chosen }, { studio: { app: { models } }, edit }) {
    if (move_marks) models.require("speech");
    return edit((tx): ChecksQueued => {
      const { film } = tx;
      const isWanted = (take: Take): boolean =>
        !isHidden(film, take) && isCandidate(film, take) && playedRendition(film, take) !== undefined;
      const takes = chosenTakes(film, chosen, isWanted);
      const wanted = new Set<Aspect>();
      const jobs = takes.flatMap((take) => {
        const rendition = playedRendition(film, take);
        if (!rendition) throw nothingToWatch(film, take);
        if (move_marks !== undefined) changeMarks(tx, take, { on_words: move_marks });
        const aspects = again ? ASPECTS : unexamined(rendition);
        for (const aspect of aspects) wanted.add(aspect);
        const underWay = checksUnderWay(film, rendition);
        return underWay ?? checksOf(film, models, rendition, { aspects }).map((work) => addJob(tx, work));
      });
      if (move_marks !== undefined) {
        tx.label(`Cut ${counted(takes.length, "Take")} ${move_marks ? "on" : "off"} the words`);
      }
      const packs = missingPacks(models).filter((pack) => wanted.has(pack));
      return {
        checking: jobs.length,
        job_ids: jobs.length <= MOST_LISTED ? jobs.map(({ id }) => id) : undefined,
        warnings: packs.length > 0 ? [checkNotices.checks_lack_models({ packs })] : undefined,
      };
    });
  },
});
