import { z } from "zod";
import { toFrames, toSeconds } from "../../../media/frame_time.ts";
import { cutNotices } from "../../film/cut/cut_notices.ts";
import { assignLines, resetLines, setCutaways } from "../../film/cut/edit_cut.ts";
import { isGap, sceneInFilm } from "../../film/cut/mod.ts";
import { findLine, findScene, findShot } from "../../film/find.ts";
import { sceneLines, shotLines } from "../../film/script_order.ts";
import { namedOrCounted } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, idsArgument, secondsArgument } from "../arguments.ts";
import { chosenScenes } from "../chosen_scenes.ts";
import { defineCommand, SETS } from "../command.ts";
import { page } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";
import { stretchesOf, type StretchView, stretchView } from "./animatic_view.ts";

export interface CutChange {
  scenes: { scene: string; seconds: number; gaps: number }[];
  /** Those that now hold the Lines named; the first of them if they are many. */
  stretches: StretchView[];
}

export const setCut = defineCommand({
  name: "set_cut",
  title: "Change the Cut",
  description: "Choose the Shot that plays each Line. By default dialogue plays on its speaker's Shot with the " +
    "fewest subjects, and action on the first Setup. A cutaway lays another Shot's picture over part of a Line and keeps the sound. " +
    "To choose a Shot's Take, pin it with mark_takes.",
  input: z.strictObject({
    assign: z.array(z.strictObject({
      shot: idArgument,
      lines: idsArgument.optional().describe("Default: all the Shot's"),
    })).optional(),
    reset: idsArgument.optional().describe("Lines or Scenes to return to their default Shots"),
    cutaways: z.array(z.strictObject({
      shot: idArgument,
      line: idArgument,
      offset: secondsArgument.describe("From the Line's start"),
      seconds: secondsArgument,
    })).optional().describe("Replace any on the same Lines"),
    remove_cutaways: idsArgument.optional().describe("Lines or Scenes"),
  }),
  hints: SETS,
  unavailable: needsScript,
  run: (args, { edit, budget }) =>
    edit((tx): CutChange => {
      const { film } = tx;
      const reset = linesOf(film, args.reset);
      const cleared = linesOf(film, args.remove_cutaways);
      const assign = (args.assign ?? []).map((each) => {
        const shot = findShot(film, each.shot);
        return { shot, lines: each.lines?.map((line) => findLine(film, line)) ?? shotLines(film, shot) };
      });
      const cutaways = (args.cutaways ?? []).map(({ shot, line, offset, seconds }) => ({
        shot: findShot(film, shot),
        line: findLine(film, line),
        offset: toFrames(offset),
        frames: toFrames(seconds),
      }));
      const named = [
        ...reset,
        ...cleared,
        ...assign.flatMap(({ lines }) => lines),
        ...cutaways.map(({ line }) => line),
      ];
      if (named.length === 0) throw new StudioError("invalid_input", cutNotices.no_cut_change());
      const scenes = chosenScenes(film, [...new Set(named.map((line) => line.scene_id))]);

      resetLines(tx, reset);
      for (const { shot, lines } of assign) assignLines(tx, shot, lines);
      setCutaways(tx, cutaways, cleared);
      tx.label(`Change the Cut of ${namedOrCounted("Scene", scenes.map(({ number }) => number))}`);
      return cutChange(film, scenes, named, budget);
    }),
});

function linesOf(film: Film, typed: readonly string[] = []): Line[] {
  return typed.flatMap((each) =>
    isId("line", each.trim().toLowerCase()) ? findLine(film, each) : sceneLines(film, findScene(film, each))
  );
}

function cutChange(film: Film, scenes: readonly Scene[], named: readonly Line[], budget: number): CutChange {
  const ids = new Set(named.map((line) => line.id));
  const changed = scenes.map((scene) => ({ scene, timeline: sceneInFilm(film, scene) }));
  const touched = changed.flatMap(({ timeline }) => stretchesOf(timeline).map((clip) => ({ timeline, clip })))
    .filter(({ clip }) => clip.lineIds.some((id) => ids.has(id)));
  const share = { budget: budget / 2 };
  return {
    scenes: page(changed, ({ scene, timeline }) => ({
      scene: scene.number,
      seconds: toSeconds(timeline.frames),
      gaps: stretchesOf(timeline).filter(isGap).length,
    }), share).items,
    stretches: page(touched, ({ timeline, clip }) => stretchView(timeline, clip), share).items,
  };
}
