import { z } from "zod";
import { toSeconds } from "../../../media/frame_time.ts";
import { lineTakes, sceneInFilm } from "../../film/cut/mod.ts";
import { findScene } from "../../film/find.ts";
import type { Trim } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";
import {
  type CutawayView,
  cutawayView,
  performancePieces,
  type PerformancePieceView,
  stretchesOf,
  type StretchView,
  stretchView,
} from "./animatic_view.ts";
import { type Layers, layersOf } from "./layer_views.ts";
import { type RunningOrder, runningOrder } from "./running_order.ts";
import { inProduction } from "../chosen_scenes.ts";

/** What `set_cut` has been told, in the form it takes. */
interface ChoicesView {
  assigned?: { shot: string; take?: string; lines: LineId[] }[];
  cutaways?: CutawayView[];
  trims?: (Trim & { line: LineId })[];
}

export interface AnimaticView extends ChoicesView, Layers {
  scene: string;
  seconds: number;
  stretches: StretchView[];
  performance?: PerformancePieceView[];
  next_cursor?: string;
}

export const getAnimatic = defineCommand({
  name: "get_animatic",
  title: "Read a Scene's Cut in time",
  description: "A Scene's Cut as stretches, end to end: the Lines, the Shot and Take seen, the in point, start and " +
    "length in seconds; and its titles, transitions and sounds. A stretch with no Take is a gap. With no scene, " +
    "what each Scene plays, and every sound.",
  input: z.strictObject({ scene: idArgument.optional(), cursor: cursorArgument }),
  hints: READS,
  unavailable: needsScript,
  run({ scene: typed, cursor }, { film, budget, studio }): AnimaticView | RunningOrder {
    if (typed === undefined) return runningOrder(film, { cursor, budget, realHost: studio.hasRealHost });
    const scene = inProduction(findScene(film, typed));
    const timeline = sceneInFilm(film, scene);
    const performance = performancePieces(film, timeline);
    const firstPageOnly = cursor
      ? {}
      : { ...choicesView(film, scene), ...layersOf(film, timeline), ...performance.length > 0 && { performance } };
    const { items, next_cursor } = page(stretchesOf(timeline), (clip) => stretchView(timeline, clip), {
      cursor,
      budget: budget - JSON.stringify(firstPageOnly).length,
    });
    return {
      scene: scene.number,
      seconds: toSeconds(timeline.frames),
      stretches: items,
      ...firstPageOnly,
      next_cursor,
    };
  },
});

function choicesView(film: Film, scene: Scene): ChoicesView {
  const cut = film.cuts.get(scene.id);
  if (!cut) return {};
  const takes = lineTakes(film, scene.id);
  const byChoice = Map.groupBy(scene.line_ids, (id) => takes.get(id) ?? film.shots.get(cut.assignments[id]));
  const assigned = [...byChoice].flatMap(([choice, lines]) => {
    if (!choice || !("shot_id" in choice)) return choice ? { shot: choice.label, lines } : [];
    return { shot: film.shots.require(choice.shot_id).label, take: choice.label, lines };
  });
  const trims = scene.line_ids.flatMap((line) => cut.trims?.[line] ? { line, ...cut.trims[line] } : []);
  const cutaways = cut.cutaways.filter(({ line_id }) => scene.line_ids.includes(line_id))
    .flatMap((cutaway) => cutawayView(film, cutaway) ?? []);
  return Object.fromEntries(Object.entries({ assigned, cutaways, trims }).filter(([, some]) => some.length > 0));
}
