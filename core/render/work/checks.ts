import type { Models } from "../../../media/local/local_models.ts";
import { unexamined } from "../../film/takes/verdict.ts";
import type { Film } from "../../model/film.ts";
import type { Aspect } from "../../model/finding.ts";
import type { ChecksWork } from "../../model/job.ts";
import type { Rendition } from "../../model/rendition.ts";
import { canExamine, runCheck } from "../checks/run_checks.ts";
import { onTake } from "./shot_work.ts";
import type { WorkKind } from "./work_kind.ts";

export const checksWork: WorkKind<ChecksWork> = {
  ...onTake,
  label: (film, work) => `Checks of ${onTake.label(film, work)}`,
  subject: (work) => work.of,
  local: {
    // There is one process for the models.
    lane: { atOnce: 1 },
    stage: "checks",
    async run({ work }, bench) {
      for (const [step, aspect] of work.aspects.entries()) {
        bench.progress({ step, steps: work.aspects.length });
        await runCheck(bench, work, aspect);
      }
      return {};
    },
  },
};

/** The work of examining a Rendition, if this machine can do any of it. By default, of all that has not been examined. */
export function checksOf(
  film: Film,
  models: Models,
  rendition: Rendition,
  { aspects: wanted = unexamined(rendition), isNew }: { aspects?: readonly Aspect[]; isNew?: boolean } = {},
): ChecksWork[] {
  const take = film.takes.require(rendition.take_id);
  const aspects = wanted.filter((aspect) => canExamine(models, aspect));
  const work = { kind: "checks", take: take.id, shot: take.shot_id, of: rendition.id, aspects } as const;
  return aspects.length > 0 ? [{ ...work, ...isNew && { is_new: true } }] : [];
}
