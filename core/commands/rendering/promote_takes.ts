import { z } from "zod";
import type { Notice } from "../../film/coverage/notice.ts";
import { shotsInCut } from "../../film/cut/mod.ts";
import { isHidden, marksOf, playedRendition, playedTake } from "../../film/takes/played_take.ts";
import { staleReasons } from "../../film/takes/stale.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { VideoWork } from "../../model/job.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import { addJob } from "../../render/queue/add_job.ts";
import { videoWork } from "../../render/queue/add_takes.ts";
import { releaseJob } from "../../render/queue/holds.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand } from "../command.ts";
import { fitting } from "../paging.ts";
import { chosenTakes, isNotice, originalInputs, pendingRefusal, refusal } from "./chosen_takes.ts";
import { allRefused, type QueuedView, queuedView, type RefusedTake } from "./queued_view.ts";

export interface PromotionView extends QueuedView<RefusedTake> {
  /** Takes that are being promoted though they no longer match their Shots. */
  stale?: string[];
  /** Takes that are being promoted though the Cut does not play them. */
  not_in_cut?: string[];
}

const input = z.strictObject({
  takes: idsArgument.optional(),
  scene: idArgument.optional(),
  circled: z.boolean().optional(),
  in_cut: z.boolean().optional().describe("The Takes the Cut plays"),
  dry_run: dryRunArgument,
  request_key: requestKeyArgument,
});

export const promoteTakes = defineCommand({
  name: "promote_takes",
  title: "Promote Takes to finals",
  description: "Queue a full-size final refined from each Take's draft, keeping its performance and marks. Give " +
    "takes; or circled or in_cut (with both, only Takes that are both), for the film or a scene. A scene alone means circled.",
  input,
  hints: { ...ADDS, openWorldHint: true },
  unavailable: (film) => film.renditions.size === 0 ? "No Take has been rendered yet." : undefined,
  run(args, context): PromotionView {
    const { film } = context;
    const takes = takesToPromote(film, args);
    const planned = takes.map((take) => ({ take, work: planPromotion(context, take) }));
    const refused = planned.flatMap(({ take, work }) => isNotice(work) ? [{ take: take.label, reasons: [work] }] : []);
    const ready = planned.flatMap(({ take, work }) => isNotice(work) ? [] : [{ take, work }]);
    if (ready.length === 0 && refused.length > 0 && !args.dry_run) throw allRefused("Nothing was promoted.", refused);

    const stale = ready.filter(({ take }) => staleReasons(film, take).length > 0).map(({ take }) => take.label);
    const unplayed = ready.filter(({ take }) => !isInCut(film, take)).map(({ take }) => take.label);
    return context.record((tx) => {
      const jobs = ready.map(({ work }) => releaseJob(tx, addJob(tx, work)));
      return {
        ...queuedView(context, jobs, refused, { dryRun: args.dry_run }),
        ...(stale.length > 0 && { stale: fitting(stale, context.budget * 0.05) }),
        ...(unplayed.length > 0 && { not_in_cut: fitting(unplayed, context.budget * 0.05) }),
        ...(takes.length === 0 && { note: "No such Take is waiting for a final. Circle drafts with mark_takes." }),
      };
    });
  },
});

function takesToPromote(film: Film, args: z.output<typeof input>): Take[] {
  const { takes, scene, in_cut } = args;
  if (!takes && args.circled === false && !in_cut) {
    throw new StudioError("invalid_input", "With circled: false, give in_cut: true or name the takes.");
  }
  const circled = args.circled || !in_cut;
  if (takes ? args.circled || in_cut : scene === undefined && !args.circled && !in_cut) {
    throw new StudioError("invalid_input", "Give either takes, or a scene, circled: true or in_cut: true.");
  }
  return chosenTakes(film, args, (take) => {
    if (isHidden(film, take) || film.scenes.require(take.scene_id).omitted) return false;
    if (playedRendition(film, take)?.kind !== "draft" || renderInHand(film, take)) return false;
    return (!circled || marksOf(film, take).circled === true) && (!in_cut || isInCut(film, take));
  });
}

function isInCut(film: Film, take: Take): boolean {
  return playedTake(film, film.shots.require(take.shot_id)) === take &&
    shotsInCut(film, film.scenes.require(take.scene_id)).has(take.shot_id);
}

function renderInHand(film: Film, take: Take): Notice | undefined {
  const job = pendingJobs(film, take.id).find((job) => job.result === undefined);
  return job && pendingRefusal(job);
}

function planPromotion({ film, project, studio }: Context, take: Take): VideoWork | Notice {
  const takes = [take.label];
  const draft = playedRendition(film, take);
  if (draft?.kind === "final") {
    return refusal("already_final", "It already has a final.", "get_takes", { shot: take.shot_id });
  }
  const inHand = renderInHand(film, take);
  if (inHand) return inHand;
  if (!draft || !project.media.holds(draft.master)) {
    return refusal("no_draft", "It has no draft to refine.", "retry_takes", { takes, rebuild: true });
  }
  if (draft.rehearsal && studio.hasRealHost) {
    return refusal("rehearsal_input", "Its draft is rehearsal media, and the host is real.", "reroll_takes", { takes });
  }
  const frozen = originalInputs(project, take, studio.hasRealHost);
  if (isNotice(frozen)) return frozen;
  if (!studio.catalogue.canPromote(frozen.profile)) {
    const message = `The workflow of its profile, ${frozen.profile.name}, has no input for a draft.`;
    return refusal("cannot_promote", message, "queue_take", { shots: [take.shot_id], kind: "single_pass_final" });
  }
  // A stand-in final would play in place of a real draft, and a real one made from a stand-in is no use.
  const work = videoWork(take, frozen, { kind: "promotion", rendition: "final", real: !draft.rehearsal });
  return draft.rehearsal ? { ...work, rehearsal_only: true } : work;
}
