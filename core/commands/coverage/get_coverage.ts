import { z } from "zod";
import { uncoveredLines } from "../../film/coverage/covered_lines.ts";
import { findScene } from "../../film/find.ts";
import { shotModels } from "../../film/profiles/project_profile.ts";
import { sceneSetups, setupShots } from "../../film/script_order.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";
import { type CastView, castView, type SetupView, setupView, type ShotView, shotView } from "./coverage_view.ts";

export interface CoverageView {
  scene: string;
  cast: CastView[];
  /** A Setup with more Shots than fit a page carries on at the top of the next. */
  setups: (SetupView & { shots: ShotView[] })[];
  uncovered_line_ids: string[];
  /** How many more Lines are uncovered than are listed. */
  more_uncovered?: number;
  next_cursor?: string;
}

const MAX_UNCOVERED_LISTED = 500;

export const getCoverage = defineCommand({
  name: "get_coverage",
  title: "Get a Scene's coverage",
  description:
    "A Scene's cast, its Setups (camera positions) with their Shots (runs of Lines), and its uncovered Lines.",
  input: z.strictObject({ scene: idArgument, cursor: cursorArgument }),
  hints: READS,
  unavailable: needsScript,
  run({ scene: typed, cursor }, context): CoverageView {
    const { film } = context;
    const scene = findScene(film, typed);
    const modelOf = shotModels(film, context.studio.catalogue);
    const cast = scene.cast.map((member) => castView(film, member));
    const uncovered = uncoveredLines(film, scene);
    const listed = uncovered.slice(0, MAX_UNCOVERED_LISTED).map((line) => line.id);

    const rows = sceneSetups(film, scene.id).flatMap((setup) =>
      [undefined, ...setupShots(film, setup.id)].map((shot) => ({ setup, shot }))
    );
    const budget = context.budget - JSON.stringify([cast, listed]).length;
    const { items, next_cursor } = page(rows, ({ setup, shot }) => ({
      id: setup.id,
      view: shot ? { shot: shotView(film, shot, modelOf(shot)) } : setupView(film, setup),
    }), { cursor, budget });
    return {
      scene: scene.number,
      cast,
      setups: [...Map.groupBy(items, ({ id }) => id)].map(([id, group]) => ({
        ...setupView(film, film.setups.require(id)),
        shots: group.flatMap(({ view }) => "shot" in view ? [view.shot] : []),
      })),
      uncovered_line_ids: listed,
      ...(uncovered.length > listed.length && { more_uncovered: uncovered.length - listed.length }),
      ...(next_cursor && { next_cursor }),
    };
  },
});
