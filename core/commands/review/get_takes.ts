import { z } from "zod";
import { findScene, findShot, findTakes } from "../../film/find.ts";
import { sceneShots, scenesInOrder } from "../../film/script_order.ts";
import { isSeen } from "../../film/takes/dailies_order.ts";
import { isHidden, playedRendition, shotTakes } from "../../film/takes/played_take.ts";
import { isStale } from "../../film/takes/stale.ts";
import { takeStatus } from "../../film/takes/take_status.ts";
import { failedKinds, hasDoubts } from "../../film/takes/verdict.ts";
import type { Film } from "../../model/film.ts";
import type { ShotId } from "../../model/ids.ts";
import { JOB_STATES } from "../../model/job.ts";
import type { Take } from "../../model/take.ts";
import { cursorArgument, idArgument, idsArgument } from "../arguments.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { takeFlags, takeInDetail, type TakeView, takeView } from "./take_view.ts";

export interface TakeList {
  /** How many match, over all pages. */
  total: number;
  takes: TakeView[];
  next_cursor?: string;
}

const flag = z.boolean().optional();

const input = z.strictObject({
  scene: idArgument.optional(),
  shot: idArgument.optional(),
  takes: idsArgument.optional(),
  status: z.enum(JOB_STATES).optional(),
  circled: flag,
  pinned: flag,
  ng: flag,
  seen: flag,
  stale: flag,
  failed_checks: flag,
  doubts: flag,
  hidden: flag.describe("Instead, those of deleted Shots and undone imports"),
  cursor: cursorArgument,
});

type Filters = z.output<typeof input>;

export const getTakes = defineCommand({
  name: "get_takes",
  title: "List Takes",
  description: "Takes in script order, with marks, notes, video files, Stale reasons (what changed since), failed " +
    "checks (picture, sound, words, cuts, faces), doubts and checks not run. Every argument filters. With shot or " +
    "takes, also the words heard and where each Line falls.",
  input,
  hints: READS,
  run(args, context): TakeList {
    const { film, budget } = context;
    const matching = candidates(film, args).filter((take) => matches(context, take, args));
    const view = (take: Take): TakeView => (args.shot || args.takes ? takeInDetail : takeView)(context, take);
    const { items, next_cursor } = page(matching, view, { cursor: args.cursor, budget });
    return { total: matching.length, takes: items, next_cursor };
  },
});

/** The Takes in the place asked for, from the narrowest index that has them. */
function candidates(film: Film, args: Filters): readonly Take[] {
  const scene = args.scene === undefined ? undefined : findScene(film, args.scene);
  const shotId = args.shot === undefined ? undefined : shotIdOf(film, args.shot);
  const inPlace = (take: Take): boolean =>
    (!scene || take.scene_id === scene.id) && (!shotId || take.shot_id === shotId);

  if (args.takes) return findTakes(film, args.takes).filter(inPlace);
  if (shotId) return (args.hidden ? film.takes.by("shot_id", shotId) : shotTakes(film, shotId)).filter(inPlace);
  if (args.hidden) return scene ? film.takes.by("scene_id", scene.id) : film.takes.all();
  return (scene ? [scene] : scenesInOrder(film))
    .flatMap(({ id }) => sceneShots(film, id))
    .flatMap(({ id }) => shotTakes(film, id));
}

/** A deleted Shot is still known, by its id, to its hidden Takes. */
function shotIdOf(film: Film, typed: string): ShotId {
  return film.takes.by("shot_id", typed).at(0)?.shot_id ?? findShot(film, typed).id;
}

function matches({ film, studio }: Context, take: Take, args: Filters): boolean {
  const is = <Value>(wanted: Value | undefined, actual: () => Value): boolean =>
    wanted === undefined || wanted === actual();
  return is(args.hidden, () => isHidden(film, take)) &&
    is(args.status, () => takeStatus(film, take)) &&
    is(args.circled, () => takeFlags(film, take).circled) &&
    is(args.pinned, () => takeFlags(film, take).pinned) &&
    is(args.ng, () => takeFlags(film, take).ng) &&
    is(args.seen, () => isSeen(film, take)) &&
    is(args.failed_checks, () => failedKinds(film, playedRendition(film, take)).length > 0) &&
    is(args.doubts, () => hasDoubts(film, playedRendition(film, take))) &&
    is(args.stale, () => isStale(film, take, { realHost: studio.hasRealHost }));
}
