import { z } from "zod";
import type { Notice } from "../../film/coverage/notice.ts";
import { allProfiles, findProfile } from "../../film/profiles/model_catalogue.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import { marksOf, playedTake } from "../../film/takes/played_take.ts";
import { staleReasons, takesStaleFrom } from "../../film/takes/stale.ts";
import { isInPlay, pendingJobs } from "../../film/takes/take_status.ts";
import { listSome } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { freezeShot } from "../../render/inputs/freeze.ts";
import { randomSeed, type TakePlan } from "../../render/queue/add_takes.ts";
import { releaseJob } from "../../render/queue/holds.ts";
import { endJob } from "../../render/queue/job_changes.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument } from "../arguments.ts";
import { CHANGES, type Context, defineCommand } from "../command.ts";
import { fitting } from "../paging.ts";
import { needsTakes } from "../prerequisites.ts";
import { findOwnedSets } from "../references/find_set.ts";
import { requireOneOf } from "../require_one_of.ts";
import { chosenTakes, hiddenRefusal, importedRefusal, isNotice, originalInputs } from "./chosen_takes.ts";
import { makeTakes } from "./new_takes.ts";
import { allRefused, type QueuedView, queuedView, type RefusedTake } from "./queued_view.ts";

export interface RerollView extends QueuedView<RefusedTake> {
  /** What each new Take replaces, and why. A dry run draws no new seeds. */
  plan: { take: string; new_take: string; seed?: number; stale?: string[] }[];
  warnings?: string[];
}

const input = z.strictObject({
  takes: idsArgument.optional(),
  scene: idArgument.optional(),
  reference_set: idArgument.optional().describe("Or its owner"),
  seed: z.enum(["new", "same"]).optional(),
  inputs: z.enum(["current", "original"]).optional(),
  profile: idArgument.optional(),
  allow_unlocked: z.boolean().optional(),
  dry_run: dryRunArgument,
  request_key: requestKeyArgument,
});
type Args = z.output<typeof input>;

export const rerollTakes = defineCommand({
  name: "reroll_takes",
  title: "Re-roll Takes",
  description: "Queue a new Take for each of takes, or for every stale Take of a scene or reference_set (not NG, not " +
    "yet re-rolled). Default: new seed, current inputs. A stale Take's waiting Job is cancelled.",
  input,
  hints: { ...CHANGES, openWorldHint: true },
  unavailable: needsTakes,
  async run(args, context): Promise<RerollView> {
    const { film, studio: { hasRealHost: realHost } } = context;
    const { dry_run: dryRun } = args;
    const isOriginal = args.inputs === "original";
    if (isOriginal && args.profile !== undefined) {
      throw new StudioError(
        "invalid_input",
        'The original inputs include their profile. Use inputs "current" to change it.',
      );
    }
    const takes = takesToReroll(film, args, realHost);
    const plans: TakePlan[] = [];
    const refused: RefusedTake[] = [];
    for (const take of takes) {
      const plan = planReroll(context, take, args);
      if ("frozen" in plan) plans.push(plan);
      else refused.push({ take: take.label, reasons: plan });
    }
    if (plans.length === 0 && refused.length > 0 && !dryRun) throw allRefused("Nothing was re-rolled.", refused);

    const isStillDue = ({ rerollOf }: TakePlan): boolean =>
      args.takes !== undefined || isInPlay(film, film.takes.require(rerollOf!));
    return await makeTakes(context, plans, { dryRun, isStillDue }, (tx, made) => {
      const plan = made.map(({ take, job }) => {
        const old = film.takes.require(take.reroll_of!);
        const stale = staleReasons(film, old, { realHost }).map((reason) => reason.message);
        // Inputs that are known to be stale were asked for, so being stale does not hold the Job.
        if (isOriginal) releaseJob(tx, job);
        else if (stale.length > 0) cancelWaiting(tx, pendingJobs(film, old.id));
        const seed = dryRun && args.seed !== "same" ? undefined : take.seed;
        return { take: old.label, new_take: take.label, seed, ...(stale.length > 0 && { stale }) };
      });
      const jobs = made.map(({ job }) => film.jobs.require(job.id));
      const view = {
        ...queuedView(context, jobs, refused, { dryRun }),
        warnings: keptPlaying(film, made.map(({ take }) => take)),
      };
      return {
        ...view,
        plan: fitting(plan, context.budget - JSON.stringify(view).length - 500),
        ...(takes.length === 0 && { note: "No Take there is stale and still to be re-rolled." }),
      };
    });
  },
});

/** A new Take does not displace a circled or pinned one, however stale that is. */
function keptPlaying(film: Film, rerolls: readonly Take[]): string[] | undefined {
  const kept = [...new Set(rerolls.map((take) => take.shot_id))]
    .flatMap((id) => playedTake(film, film.shots.require(id)) ?? [])
    .filter((take) => marksOf(film, take).circled || marksOf(film, take).pinned)
    .map((take) => take.label);
  if (kept.length === 0) return undefined;
  return [`Circled or pinned, so still played: ${listSome(kept)}. To play a new Take instead, pin it with mark_takes.`];
}

function takesToReroll(film: Film, args: Args, realHost: boolean): Take[] {
  requireOneOf({ takes: args.takes, scene: args.scene, reference_set: args.reference_set });
  const isDue = (take: Take): boolean => isInPlay(film, take);
  if (args.reference_set === undefined) {
    return chosenTakes(film, args, (take) => isDue(take) && staleReasons(film, take, { realHost }).length > 0);
  }
  const sets = findOwnedSets(film, { owner: args.reference_set });
  return takesStaleFrom(film, sets.map((set) => set.id)).filter(isDue);
}

function planReroll({ film, project, studio }: Context, take: Take, args: Args): TakePlan | readonly Notice[] {
  if (take.imported) return [importedRefusal(take)];
  const { catalogue, hasRealHost: realHost } = studio;
  const allowUnlocked = args.allow_unlocked ?? take.allow_unlocked;
  const seed = args.seed === "same" ? take.seed : randomSeed();
  const plan = { kind: take.kind, seed, allowUnlocked, rerollOf: take.id };
  if (args.inputs === "original") {
    const frozen = originalInputs(project, take, realHost);
    return isNotice(frozen) ? [frozen] : { ...plan, frozen, fingerprints: take.fingerprints };
  }
  const hidden = hiddenRefusal(film, take);
  if (hidden) return [hidden];
  const itsOwn = findProfile(allProfiles(catalogue, film.profiles.all()), take.profile)?.name;
  const profile = projectProfile(film, catalogue, args.profile ?? itsOwn);
  const shot = film.shots.require(take.shot_id);
  const { refusals, frozen, fingerprints } = freezeShot(film, shot, { profile, catalogue, allowUnlocked, realHost });
  return refusals.length > 0 ? refusals : { ...plan, frozen, fingerprints };
}

function cancelWaiting(tx: Transaction, jobs: readonly Job[]): void {
  for (const job of jobs) if (job.state === "queued") endJob(tx, job.id, "cancelled");
}
