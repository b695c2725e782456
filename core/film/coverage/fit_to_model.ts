import { FPS, type Frames, toFrames } from "../../../media/frame_time.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import type { Transaction } from "../../model/transaction.ts";
import { isOnScreen, lineFrames, performanceMark } from "../line_length.ts";
import { shotTiming } from "../performance/mod.ts";
import { divide } from "../script/divide.ts";
import { splitLineAfter } from "../script/edit_lines.ts";
import { wordsOf } from "../script/words.ts";
import { sceneLines, shotLines } from "../script_order.ts";
import { coveredLines } from "./covered_lines.ts";
import { modelFor, type VideoModel } from "./video_model.ts";

/** The longest that this Shot can be on a model. */
export function limitOf(film: Film, shot: Shot, model: VideoModel): Frames {
  if (!model.withPerformance) return model.maxFrames;
  return modelFor(model, { followsTrack: shotTiming(film, shot).slice !== undefined }).maxFrames;
}

export function isTooLong(film: Film, shot: Shot, model: VideoModel): boolean {
  return shotTiming(film, shot).frames > limitOf(film, shot, model);
}

/** Whether a Shot has Lines to split between, or one that can be divided to give it some. */
export function canSplit(film: Film, shot: Shot, { maxFrames }: VideoModel): boolean {
  const lines = shotLines(film, shot).filter(isOnScreen);
  return lines.filter(({ dual }) => !dual).length > 1 ||
    lines.some((line) => piecesOf(film, line, maxFrames).length > 1);
}

/** Divides each of these Lines that is too long for the model into Lines that are not. */
export function divideToFit(tx: Transaction, lines: readonly Line[], maxFrames: Frames): void {
  for (const line of lines) {
    let rest = line;
    for (const piece of piecesOf(tx.film, line, maxFrames).slice(0, -1)) {
      rest = splitLineAfter(tx, rest, wordsOf(piece).length);
    }
  }
}

/** A Scene ready to be planned. Lines that a Shot has already are left alone, since its Takes would go stale. */
export function divideUncovered(tx: Transaction, scene: Scene, maxFrames: Frames): Scene {
  const { film } = tx;
  if (!needsShorterLines(film, maxFrames)) return scene;
  const covered = coveredLines(film, scene);
  divideToFit(tx, sceneLines(film, scene).filter((line) => !covered.has(line)), maxFrames);
  return film.scenes.require(scene.id);
}

/** Import has divided the script for any model with a longer limit. A Line that is too long for one of those was made so. */
function needsShorterLines(film: Film, maxFrames: Frames): boolean {
  return maxFrames < toFrames(settingsOf(film).max_line_seconds);
}

/**
 * Only a person can divide a recorded Line, a translated one, a title card, half of a dual dialogue, or a Line whose
 * length was set by hand.
 */
export function isDivisible(film: Film, line: Line): boolean {
  const isFixed = performanceMark(film, line) || line.spoken_text || line.title_card || line.frames !== undefined;
  return !isFixed && !line.dual && !isSpokenOver(film, line);
}

function piecesOf(film: Film, line: Line, maxFrames: Frames): string[] {
  const isLong = needsShorterLines(film, maxFrames) && lineFrames(film, line) > maxFrames;
  if (!isLong || !isDivisible(film, line)) return [line.text];
  return divide(line.text, line.kind, { ...settingsOf(film), max_line_seconds: maxFrames / FPS });
}

function isSpokenOver(film: Film, line: Line): boolean {
  const { line_ids } = film.scenes.require(line.scene_id);
  return film.lines.get(line_ids[line_ids.indexOf(line.id) + 1])?.dual === true;
}
