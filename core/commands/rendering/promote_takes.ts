import { z } from "zod";
import { Notice } from "../../../notices/notice.ts";
import { isInCut } from "../../film/progress/cut_progress.ts";
import { marksOf } from "../../film/takes/played_take.ts";
import type { Film } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";
import { addPromotion, awaitsFinal, planPromotion, promotionDoubts } from "../../render/orders/promotion.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { fitting } from "../paging.ts";
import { chosenTakes, orderingOf, unclearOrder } from "./chosen_takes.ts";
import { type EditView, readEdit } from "./editors_takes.ts";
import { orderNotices } from "./order_notices.ts";
import { allRefused, type QueuedView, queuedView, type RefusedTake, refusedTake } from "./queued_view.ts";

export interface PromotionView extends QueuedView<RefusedTake> {
  /** Takes that are being promoted though they no longer match their Shots. */
  stale?: string[];
  /** Takes that are being promoted though the Cut does not play them. */
  not_in_cut?: string[];
  /** With a `timeline`. */
  timeline?: EditView;
  afterwards?: Notice;
  warnings?: Notice[];
}

const input = z.strictObject({
  takes: idsArgument.optional(),
  scene: idArgument.optional(),
  circled: z.boolean().optional(),
  in_cut: z.boolean().optional().describe("The Takes the Cut plays"),
  timeline: z.string().optional().describe("Path of the editor's OTIO, FCP7 XML, FCPXML or EDL: the Takes it shows"),
  dry_run: dryRunArgument,
  request_key: requestKeyArgument,
});

export const promoteTakes = defineCommand({
  name: "promote_takes",
  title: "Promote Takes to finals",
  description: "Queue a full-size final refined from each Take's draft, keeping its performance and marks. Give " +
    "takes or a timeline; or circled or in_cut (with both, only Takes that are both), for the film or a scene. A scene alone means circled.",
  input,
  hints: { ...ADDS, openWorldHint: true },
  unavailable: (film) => film.renditions.size === 0 ? orderNotices.nothing_rendered().message : undefined,
  paths: { timeline: "read" },
  async run(args, context): Promise<PromotionView> {
    const edit = args.timeline === undefined
      ? undefined
      : await readEdit(context, { ...args, timeline: args.timeline });
    const { film } = context;
    const takes = edit?.takes ?? takesToPromote(film, args);
    const planned = takes.map((take) => ({ take, work: planPromotion(orderingOf(context), take) }));
    const refused = planned.flatMap(({ take, work }) =>
      work instanceof Notice ? [refusedTake(take.label, [work])] : []
    );
    const ready = planned.flatMap(({ take, work }) => work instanceof Notice ? [] : [{ take, work }]);
    if (ready.length === 0 && refused.length > 0 && !args.dry_run) throw allRefused("promoted", refused);

    const { stale, unplayed, warnings } = promotionDoubts(film, ready.map(({ take }) => take), { byEditor: !!edit });
    warnings.push(...edit?.warnings ?? []);
    const labels = (takes: readonly Take[]): string[] =>
      fitting(takes.map(({ label }) => label), context.budget * 0.04);
    return context.record((tx) => ({
      ...queuedView(context, ready.map(({ work }) => addPromotion(tx, work)), refused, { dryRun: args.dry_run }),
      ...(stale.length > 0 && { stale: labels(stale) }),
      ...(unplayed.length > 0 && { not_in_cut: labels(unplayed) }),
      timeline: edit?.view,
      ...(warnings.length > 0 && { warnings }),
      ...(edit && ready.length > 0 && !args.dry_run && { afterwards: orderNotices.pick_up_next() }),
      ...(takes.length === 0 && { note: orderNotices.none_to_promote() }),
    }));
  },
});

function takesToPromote(film: Film, args: z.output<typeof input>): Take[] {
  const { takes, scene, in_cut } = args;
  if (!takes && args.circled === false && !in_cut) {
    throw unclearOrder("With circled: false, give in_cut: true or name the takes.");
  }
  const circled = args.circled || !in_cut;
  if (takes ? args.circled || in_cut : scene === undefined && !args.circled && !in_cut) {
    throw unclearOrder("Give either takes, or a scene, circled: true or in_cut: true.");
  }
  return chosenTakes(
    film,
    args,
    (take) =>
      awaitsFinal(film, take.id) && (!circled || marksOf(film, take).circled === true) &&
      (!in_cut || isInCut(film, take)),
  );
}
