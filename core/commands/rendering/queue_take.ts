import { z } from "zod";
import { shotsInCut } from "../../film/cut/mod.ts";
import { findScene, findShot } from "../../film/find.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import { productionScenes, sceneShots } from "../../film/script_order.ts";
import { hasUsableTake } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { TAKE_KINDS } from "../../model/take.ts";
import { freezeShot } from "../../render/inputs/freeze.ts";
import { randomSeed, type TakePlan } from "../../render/queue/add_takes.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument, seedArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { needsShots } from "../prerequisites.ts";
import { makeTakes, type ShotsWarning, warningsView } from "./new_takes.ts";
import { allRefused, type QueuedView, queuedView, type RefusedShot } from "./queued_view.ts";

const MAX_TAKES = 10_000;

const input = z.strictObject({
  shots: idsArgument.optional(),
  scenes: idsArgument.optional(),
  kind: z.enum(TAKE_KINDS).optional(),
  count: z.int().min(1).max(1000).optional().describe("Takes of each Shot"),
  seed: seedArgument.optional().describe("Counts up with count; random if absent"),
  profile: idArgument.optional(),
  only_missing: z.boolean().optional().describe("Skip Shots with a usable or waiting Take"),
  in_cut: z.boolean().optional().describe("Only Shots the Cut uses"),
  allow_unlocked: z.boolean().optional().describe("Render unlocked Characters from text"),
  dry_run: dryRunArgument,
  request_key: requestKeyArgument,
});

export const queueTake = defineCommand({
  name: "queue_take",
  title: "Queue Takes",
  description: "Queue video Takes (drafts by default) of Shots or Scenes; only_missing or in_cut alone means the " +
    "whole film. Inputs are frozen now. Each costs GPU minutes. Refused Shots come with fixes. Then wait_for_jobs.",
  input,
  hints: { ...ADDS, openWorldHint: true },
  unavailable: needsShots,
  async run(args, context): Promise<QueuedView<RefusedShot> & { warnings?: ShotsWarning[] }> {
    const { film, studio: { catalogue, hasRealHost: realHost } } = context;
    const { kind = "draft", count = 1, allow_unlocked: allowUnlocked, dry_run: dryRun } = args;
    const profile = projectProfile(film, catalogue, args.profile);
    const isDue = (shot: Shot): boolean => !args.only_missing || !hasUsableTake(film, shot, kind, realHost);
    const shots = chosenShots(film, args).filter(isDue);
    if (shots.length * count > MAX_TAKES) {
      throw new StudioError(
        "invalid_input",
        `That is ${shots.length * count} Takes, and one call has a limit of ${MAX_TAKES}.`,
      );
    }

    const frozen = shots.map((shot) => ({
      shot: shot.label,
      ...freezeShot(film, shot, { profile, catalogue, allowUnlocked, realHost }),
    }));
    const ready = frozen.filter(({ refusals }) => refusals.length === 0);
    const refused = frozen.filter(({ refusals }) => refusals.length > 0)
      .map(({ shot, refusals }) => ({ shot, reasons: refusals }));
    if (ready.length === 0 && refused.length > 0 && !dryRun) throw allRefused("Nothing was queued.", refused);

    const plans = ready.flatMap(({ frozen, fingerprints }) =>
      Array.from({ length: count }, (_, index): TakePlan => {
        const seed = args.seed === undefined ? randomSeed() : args.seed + index;
        return { frozen, fingerprints, kind, seed, allowUnlocked };
      })
    );
    const isStillDue = (plan: TakePlan): boolean => isDue(plan.frozen.shot);
    return await makeTakes(context, plans, { dryRun, isStillDue }, (_tx, made) => ({
      ...queuedView(context, made.map(({ job }) => job), refused, { dryRun }),
      ...warningsView(ready, context.budget),
      ...(shots.length === 0 && { note: "Every one of those Shots already has a usable or waiting Take." }),
    }));
  },
});

function chosenShots(film: Film, { shots, scenes, only_missing, in_cut }: z.output<typeof input>): Shot[] {
  const wholeFilm = !shots && !scenes;
  if (wholeFilm && !only_missing && !in_cut) {
    throw new StudioError(
      "invalid_input",
      "Give shots or scenes, or only_missing: true for every Shot that has no Take.",
    );
  }
  const chosenScenes = wholeFilm ? productionScenes(film) : (scenes ?? []).map((scene) => findScene(film, scene));
  const chosen = [
    ...new Set([
      ...(shots ?? []).map((shot) => findShot(film, shot)),
      ...chosenScenes.flatMap((scene) => sceneShots(film, scene.id)),
    ]),
  ];
  if (chosen.length === 0) throw new StudioError("refused", "There are no Shots to queue. Call plan_coverage first.");
  if (!in_cut) return chosen;

  const sceneIds = [...new Set(chosen.map((shot) => shot.scene_id))];
  const used = new Set(sceneIds.flatMap((id) => [...shotsInCut(film, film.scenes.require(id))]));
  if (chosen.some((shot) => used.has(shot.id))) return chosen.filter((shot) => used.has(shot.id));
  throw new StudioError(
    "refused",
    "The Cut uses none of those Shots. Leave out in_cut, or change the Cut with set_cut.",
  );
}
