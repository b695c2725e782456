import { z } from "zod";
import { toFrames, toSeconds } from "../../../media/frame_time.ts";
import { distinct, type Notice } from "../../../notices/notice.ts";
import { cutNotices } from "../../film/cut/cut_notices.ts";
import { assignLines, resetLines } from "../../film/cut/edit_cut.ts";
import { setCutaways } from "../../film/cut/edit_cutaways.ts";
import { setTransition, setTrim, shortJoins } from "../../film/cut/edit_joins.ts";
import { cutFromScript, setTitle } from "../../film/cut/edit_titles.ts";
import { isGap, sceneInFilm } from "../../film/cut/mod.ts";
import { findLine, findPlace, findShot, findTake } from "../../film/find.ts";
import { sceneLines, shotLines } from "../../film/script_order.ts";
import { namedOrCounted } from "../../film/wording.ts";
import { TITLE_PLACES } from "../../../media/edit/title_layout.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { atMost, idArgument, idsArgument, secondsArgument } from "../arguments.ts";
import { chosenScenes } from "../chosen_scenes.ts";
import { defineCommand, SETS } from "../command.ts";
import { page } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";
import { stretchesOf, type StretchView, stretchView } from "./animatic_view.ts";

export interface CutChange {
  scenes: { scene: string; seconds: number; gaps: number }[];
  /** Those that now hold the Lines named; the first of them if they are many. */
  stretches: StretchView[];
  warnings?: Notice[];
}

const MOST_WARNINGS = 10;

const framesArgument = z.number().refine(Number.isInteger, "must be a whole number of frames").optional();
const placeArgument = idArgument.describe("A Line or Scene");

const input = z.strictObject({
  assign: z.array(z.strictObject({
    shot: idArgument.optional(),
    take: idArgument.optional().describe("For these Lines only"),
    lines: idsArgument.optional().describe("Default: all the Shot's"),
  })).optional(),
  reset: idsArgument.optional().describe("Lines or Scenes to return to their default Shots"),
  cutaways: z.array(z.strictObject({
    shot: idArgument,
    line: idArgument,
    offset: secondsArgument.describe("From the Line's start"),
    seconds: secondsArgument,
    in: secondsArgument.optional().describe("Into its Take"),
  })).optional().describe("Replace any on the same Lines"),
  remove_cutaways: idsArgument.optional().describe("Lines or Scenes"),
  trims: z.array(
    z.strictObject({ line: idArgument, head: framesArgument, tail: framesArgument, sound_lead: framesArgument }),
  )
    .optional().describe("Frames off a stretch's first or last Line, or heard before its picture. Negative reverses"),
  titles: z.array(z.strictObject({
    at: placeArgument,
    text: atMost(800).trim().refine((text) => text !== "", "must not be empty").optional(),
    place: z.enum(TITLE_PLACES).optional(),
    offset: secondsArgument.optional(),
    seconds: secondsArgument.optional(),
    remove: z.boolean().optional(),
  })).optional(),
  transitions: z.array(z.strictObject({
    at: placeArgument,
    edge: z.enum(["start", "end"]).default("start"),
    kind: z.enum(["dissolve", "fade", "cut", "script"]),
    seconds: secondsArgument.optional(),
  })).optional(),
  from_script: z.boolean().optional().describe("Play the script's titles and transitions"),
});

type Arguments = z.output<typeof input>;

export const setCut = defineCommand({
  name: "set_cut",
  title: "Change the Cut",
  description: "Choose the Shot or Take that plays each Line, trim cuts, and add or change titles and transitions. " +
    "A cutaway lays another Shot's picture over part of a Line and keeps the sound. To choose a Shot's Take " +
    "everywhere, pin it with mark_takes.",
  input,
  hints: SETS,
  unavailable: needsScript,
  run: (args, { edit, budget }) =>
    edit((tx): CutChange => {
      const { film } = tx;
      const { reset, cleared, assign, cutaways, trims, titles, transitions } = ordersOf(film, args);
      const named = [
        ...reset,
        ...cleared,
        ...assign.flatMap(({ lines }) => lines),
        ...[...cutaways, ...trims, ...titles].map(({ line }) => line),
      ];
      const sceneIds = [...named.map((line) => line.scene_id), ...transitions.map(({ scene }) => scene.id)];
      if (sceneIds.length === 0 && args.from_script === undefined) {
        throw new StudioError("invalid_input", cutNotices.no_cut_change());
      }
      const scenes = chosenScenes(film, [...new Set(sceneIds)]);

      const warnings = args.from_script === undefined ? [] : cutFromScript(tx, args.from_script);
      resetLines(tx, reset);
      for (const { shot, take, lines } of assign) assignLines(tx, shot, lines, take);
      for (const { line, ...trim } of trims) warnings.push(...setTrim(tx, film.lines.require(line.id), trim));
      setCutaways(tx, cutaways, cleared);
      for (const { line, ...title } of titles) setTitle(tx, film.lines.require(line.id), title);
      for (const transition of transitions) setTransition(tx, transition);
      if (transitions.length + trims.length > 0) warnings.push(...scenes.flatMap((scene) => shortJoins(film, scene)));

      tx.label(labelOf(scenes, args));
      const said = distinct(warnings).slice(0, MOST_WARNINGS);
      return { ...cutChange(film, scenes, named, budget), ...said.length > 0 && { warnings: said } };
    }),
});

/** The arguments with records for their names, and frames for their seconds. */
function ordersOf(film: Film, args: Arguments) {
  const framesOf = (seconds?: number): number | undefined => seconds === undefined ? undefined : toFrames(seconds);
  return {
    reset: (args.reset ?? []).flatMap((typed) => linesAt(film, typed)),
    cleared: (args.remove_cutaways ?? []).flatMap((typed) => linesAt(film, typed)),
    assign: (args.assign ?? []).map((each) => {
      const take = each.take === undefined ? undefined : findTake(film, each.take);
      const typed = each.shot ?? take?.shot_id;
      if (!typed) throw new StudioError("invalid_input", cutNotices.assign_without_shot());
      const shot = findShot(film, typed);
      return { shot, take, lines: each.lines?.map((line) => findLine(film, line)) ?? shotLines(film, shot) };
    }),
    cutaways: (args.cutaways ?? []).map((each) => ({
      shot: findShot(film, each.shot),
      line: findLine(film, each.line),
      offset: toFrames(each.offset),
      frames: toFrames(each.seconds),
      in: framesOf(each.in),
    })),
    trims: (args.trims ?? []).map((each) => ({ ...each, line: findLine(film, each.line) })),
    titles: (args.titles ?? []).map(({ at, text, place, offset, seconds, remove }) => ({
      line: titleLine(film, at),
      text,
      place,
      offset: framesOf(offset),
      frames: framesOf(seconds),
      removed: remove || undefined,
    })),
    transitions: (args.transitions ?? []).map(({ at, edge, kind, seconds }) => {
      const { scene_id, line_id } = findPlace(film, at);
      return { scene: film.scenes.require(scene_id), line_id, edge, kind, frames: framesOf(seconds) };
    }),
  };
}

function linesAt(film: Film, typed: string): Line[] {
  const { scene_id, line_id } = findPlace(film, typed);
  return line_id ? [film.lines.require(line_id)] : sceneLines(film, film.scenes.require(scene_id));
}

/** A Scene's title is at its first Line. */
function titleLine(film: Film, typed: string): Line {
  const lines = linesAt(film, typed);
  if (lines.length === 0) throw new StudioError("invalid_input", cutNotices.title_without_line());
  return lines.find(({ skipped }) => !skipped) ?? lines[0];
}

function labelOf(scenes: readonly Scene[], { from_script }: Arguments): string {
  if (scenes.length > 0) return `Change the Cut of ${namedOrCounted("Scene", scenes.map(({ number }) => number))}`;
  return `${from_script ? "Play" : "Leave out"} the script's titles and transitions`;
}

function cutChange(film: Film, scenes: readonly Scene[], named: readonly Line[], budget: number): CutChange {
  const ids = new Set(named.map((line) => line.id));
  const changed = scenes.map((scene) => ({ scene, timeline: sceneInFilm(film, scene) }));
  const touched = changed.flatMap(({ timeline }) => stretchesOf(timeline).map((clip) => ({ timeline, clip })))
    .filter(({ clip }) => clip.lineIds.some((id) => ids.has(id)));
  const share = { budget: budget * 0.4 };
  return {
    scenes: page(changed, ({ scene, timeline }) => ({
      scene: scene.number,
      seconds: toSeconds(timeline.frames),
      gaps: stretchesOf(timeline).filter(isGap).length,
    }), share).items,
    stretches: page(touched, ({ timeline, clip }) => stretchView(timeline, clip), share).items,
  };
}
