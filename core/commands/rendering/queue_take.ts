import { z } from "zod";
import { detailed, type DetailedNotice } from "../../../notices/notice.ts";
import { shotsInCut } from "../../film/cut/mod.ts";
import { findScene, findShot } from "../../film/find.ts";
import { shotProfiles } from "../../film/profiles/project_profile.ts";
import { productionScenes, sceneShots } from "../../film/script_order.ts";
import { hasUsableTake } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { TAKE_KINDS } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { startShift } from "../../render/night/shifts.ts";
import { planTakes, randomSeed } from "../../render/orders/new_take.ts";
import { prepareTakes } from "../../render/orders/place_takes.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument, seedArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { fitting } from "../paging.ts";
import { type Price, priceOf } from "../price.ts";
import { needsShots } from "../prerequisites.ts";
import { orderingOf, unclearOrder } from "./chosen_takes.ts";
import { blindSpots, nightArguments, nightOrder, requireRoom } from "./night_order.ts";
import { orderNotices } from "./order_notices.ts";
import { allRefused, type QueuedView, queuedView, type RefusedShot } from "./queued_view.ts";
import { sharedWarnings } from "./shared_warnings.ts";

const MAX_TAKES = 10_000;
const SHOTS_NAMED = 8;

/** A warning, once, with the first of the Shots that it and its fix apply to. */
export interface ShotsWarning extends DetailedNotice {
  shots: string[];
}

const input = z.strictObject({
  shots: idsArgument.optional(),
  scenes: idsArgument.optional(),
  kind: z.enum(TAKE_KINDS).optional(),
  count: z.int().min(1).max(1000).optional().describe("Takes of each Shot"),
  seed: seedArgument.optional().describe("Counts up with count; random if absent"),
  profile: idArgument.optional().describe("Default: each Shot's own, else the Project's"),
  only_missing: z.boolean().optional().describe("Skip Shots with a usable or waiting Take"),
  in_cut: z.boolean().optional().describe("Only Shots the Cut uses"),
  allow_unlocked: z.boolean().optional().describe("Render unlocked Characters from text"),
  ...nightArguments,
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
  async run(args, context): Promise<QueuedView<RefusedShot> & { cost?: Price; warnings?: ShotsWarning[] }> {
    const { film, signal, budget } = context;
    const ordering = orderingOf(context);
    const { kind = "draft", count = 1, allow_unlocked: allowUnlocked, dry_run: dryRun } = args;
    const profileOf = shotProfiles(film, ordering.catalogue, args.profile);
    const night = nightOrder(args);
    const isDue = (shot: Shot): boolean =>
      !args.only_missing || !hasUsableTake(film, shot, kind, ordering.realHost, { mustBeGood: night !== undefined });
    const shots = chosenShots(film, args).filter(isDue);
    if (shots.length * count > MAX_TAKES) {
      const notice = orderNotices.too_many_takes({ count: shots.length * count, limit: MAX_TAKES });
      throw new StudioError("invalid_input", notice);
    }

    const orders = shots.map((shot) => {
      const seeds = Array.from(
        { length: count },
        (_, index) => args.seed === undefined ? randomSeed() : args.seed + index,
      );
      return {
        shot: shot.label,
        ...planTakes(ordering, shot, { profile: profileOf(shot), kind, seeds, allowUnlocked }),
      };
    });
    const plans = orders.flatMap(({ plans }) => plans);
    const refused = orders.filter(({ refusals }) => refusals.length > 0)
      .map(({ shot, refusals }) => ({ shot, reasons: refusals.map(detailed) }));
    if (plans.length === 0 && refused.length > 0 && !dryRun) throw allRefused("queued", refused);
    if (night) requireRoom(night, plans.map(({ frozen }) => frozen.shot));

    const ofNight = night && plans.length > 0 ? blindSpots(context).map((warning) => ({ warning, shots: [] })) : [];
    const warnings = [...ofNight, ...sharedWarnings(orders)]
      .map(({ warning, shots }) => ({ ...detailed(warning), shots: shots.slice(0, SHOTS_NAMED) }));
    const place = await prepareTakes(ordering, plans, {
      signal,
      dryRun,
      isStillDue: ({ frozen }) => isDue(frozen.shot),
    });
    const cost = priceOf(context, plans.map(({ frozen }) => frozen.shot), {
      profile: args.profile,
      rendition: kind === "draft" ? "draft" : "final",
    });
    const order = (tx: Transaction): Job[] => {
      const placed = place(tx);
      if (night && placed.length > 0) startShift(tx, placed.map(({ take }) => take), night);
      return placed.map(({ job }) => job);
    };
    return context.record((tx) => ({
      ...queuedView(context, order(tx), refused, { dryRun }),
      ...(cost && { cost }),
      ...(warnings.length > 0 && { warnings: fitting(warnings, budget * 0.08) }),
      ...(shots.length === 0 && { note: orderNotices.none_missing() }),
    }));
  },
});

function chosenShots(film: Film, { shots, scenes, only_missing, in_cut }: z.output<typeof input>): Shot[] {
  const wholeFilm = !shots && !scenes;
  if (wholeFilm && !only_missing && !in_cut) {
    throw unclearOrder("Give shots or scenes, or only_missing: true for every Shot that has no Take.");
  }
  const chosenScenes = wholeFilm ? productionScenes(film) : (scenes ?? []).map((scene) => findScene(film, scene));
  const chosen = [
    ...new Set([
      ...(shots ?? []).map((shot) => findShot(film, shot)),
      ...chosenScenes.flatMap((scene) => sceneShots(film, scene.id)),
    ]),
  ];
  if (chosen.length === 0) throw new StudioError("refused", orderNotices.no_shots_to_queue());
  if (!in_cut) return chosen;

  const sceneIds = [...new Set(chosen.map((shot) => shot.scene_id))];
  const used = new Set(sceneIds.flatMap((id) => [...shotsInCut(film, film.scenes.require(id))]));
  if (chosen.some((shot) => used.has(shot.id))) return chosen.filter((shot) => used.has(shot.id));
  throw new StudioError("refused", orderNotices.none_in_cut());
}
