// A shot list as an agent reads and writes it: names for ids, seconds for frames, and Shots counted from 1.

import { z } from "zod";
import { toFrames, toSeconds } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { directingNotices } from "../../film/coverage/directing_notices.ts";
import type { ListedShot, ShotList } from "../../film/coverage/shot_list.ts";
import { subjectName } from "../../film/entities/entity.ts";
import { findSubjectIds } from "../../film/entities/find_entity.ts";
import { findLighting, findLine } from "../../film/find.ts";
import { isOnScreen } from "../../film/line_length.ts";
import { phraseAt, wordsBefore } from "../../film/script/edit_lines.ts";
import { wordsOf } from "../../film/script/words.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, idsArgument } from "../arguments.ts";
import { actionArgument, namesArgument, noteArgument, shotSecondsArgument } from "./arguments.ts";
import { cameraFields, placeName } from "./camera_fields.ts";

export const typedShot = z.strictObject({
  lines: idsArgument.describe("May skip others' Lines, so short replies share a clip"),
  starts_at: idArgument.optional().describe("Words in its first Line, which is split there"),
  ends_before: idArgument.optional(),
  plays: namesArgument.optional().describe("The Lines the Cut takes from it. Default: all not taken"),
  subjects: namesArgument.describe("Characters and Props in frame"),
  ...z.object({
    ...cameraFields,
    location: cameraFields.location.describe("Default: the Scene's"),
    looks: cameraFields.looks.describe("The first subject's eyeline"),
    extras: cameraFields.extras.describe("Crowd, in words"),
    framing: noteArgument,
    angle: idArgument,
    out_of_frame: namesArgument,
    seen: actionArgument.describe("Prompted in place of the script's action"),
    seconds: shotSecondsArgument,
    continues: z.int().describe("Starts from the last frame of this earlier Shot; 1 is first"),
  }).partial().shape,
});

export type TypedShot = z.output<typeof typedShot>;

export function typeShot(film: Film, { setup, line_ids, from_word, to_word, ...shot }: ListedShot): TypedShot {
  const named = (id: string): string => subjectName(film, id);
  const { location, setting, size, looks, height, movement, extras, angle } = setup;
  return {
    lines: [...line_ids],
    starts_at: from_word ? phraseAt(film.lines.require(line_ids[0]), from_word) : undefined,
    ends_before: to_word ? phraseAt(film.lines.require(line_ids.at(-1)!), to_word) : undefined,
    plays: shot.plays && [...shot.plays],
    subjects: setup.subject_ids.map(named),
    ...{ location, setting, lighting: film.lightings.get(setup.lighting_id)?.name },
    ...{ size, looks, height, movement, extras, framing: setup.framing || undefined, angle },
    out_of_frame: shot.out_of_frame?.length ? shot.out_of_frame.map(named) : undefined,
    seen: shot.seen,
    seconds: shot.frames && toSeconds(shot.frames),
    continues: shot.continues === undefined ? undefined : shot.continues + 1,
  };
}

/** Throws at the first thing in the list that cannot be meant. */
export function readTypedList(film: Film, scene: Scene, typed: readonly TypedShot[]): ShotList {
  const named = new Set(typed.flatMap((shot) => shot.lines.map((id) => findLine(film, id).id)));
  const partsOf = (line: Line): Line[] => withSplitParts(film, line, named);
  const list = typed.map((shot, index) => readShot(film, scene, shot, index + 1, partsOf));
  const claims = list.flatMap((shot, index) =>
    (shot.plays ?? []).map((id) => ({
      id,
      number: index + 1,
      from: id === shot.line_ids[0] ? shot.from_word ?? 0 : 0,
      to: id === shot.line_ids.at(-1) ? shot.to_word ?? Infinity : Infinity,
    }))
  );
  for (const [id, rivals] of Map.groupBy(claims, ({ id }) => id)) {
    for (const { number, from, to } of rivals) {
      const other = rivals.find((rival) => rival.number < number && rival.from < to && from < rival.to)?.number;
      if (other) throw invalid(directingNotices.played_twice({ film, number, other, line: film.lines.require(id) }));
    }
  }
  return list;
}

/** Applying a list splits Lines, and it must mean the same when it is sent again. So a Line stands for its unnamed parts too. */
function withSplitParts(film: Film, line: Line, named: ReadonlySet<LineId>): Line[] {
  const { line_ids } = film.scenes.require(line.scene_id);
  const next = film.lines.get(line_ids[line_ids.indexOf(line.id) + 1]);
  const isPart = next?.origin && next.continues && !named.has(next.id) && isOnScreen(next);
  return isPart ? [line, ...withSplitParts(film, next, named)] : [line];
}

/** Where a phrase starts among a Line's parts. */
function findPhrase(parts: readonly Line[], phrase: string): { part: Line; word: number } {
  let word = wordsBefore({ ...parts[0], text: parts.map(({ text }) => text).join(" ") }, phrase);
  const part = parts.find(({ text }) => (word -= wordsOf(text).length) < 0)!;
  return { part, word: word + wordsOf(part.text).length };
}

function readLines(
  whole: readonly Line[][],
  { starts_at, ends_before }: TypedShot,
): Pick<ListedShot, "line_ids" | "from_word" | "to_word"> | undefined {
  const all = whole.flat();
  const from = starts_at === undefined ? { part: all[0], word: 0 } : findPhrase(whole[0], starts_at);
  const to = ends_before === undefined ? undefined : findPhrase(whole.at(-1)!, ends_before);
  const lines = all.slice(all.indexOf(from.part), to && all.indexOf(to.part) + Math.sign(to.word));
  if (lines.length === 0 || (to?.part === from.part && to.word <= from.word)) return undefined;
  return { line_ids: lines.map(({ id }) => id), from_word: from.word, to_word: to?.word || undefined };
}

function readShot(
  film: Film,
  scene: Scene,
  typed: TypedShot,
  number: number,
  partsOf: (line: Line) => Line[],
): ListedShot {
  const given = linesOf(film, scene, typed.lines);
  if (!given.some(isOnScreen)) throw invalid(directingNotices.listed_without_lines({ number }));
  const plays = typed.plays && linesOf(film, scene, typed.plays);
  const line = plays?.find((line) => !given.includes(line));
  if (line) throw invalid(directingNotices.plays_other_line({ film, number, line }));
  const lines = readLines(given.filter(isOnScreen).map(partsOf), typed);
  if (!lines) throw invalid(directingNotices.ends_before_it_starts({ number }));
  if (typed.continues !== undefined && (typed.continues < 1 || typed.continues >= number)) {
    throw invalid(directingNotices.continues_no_earlier_shot({ number }));
  }

  const { setting, size, looks, height, movement, extras, framing, angle } = typed;
  const subjectIds = findSubjectIds(film, typed.subjects);
  return {
    setup: {
      subject_ids: subjectIds,
      location: typed.location && placeName(film, typed.location),
      lighting_id: typed.lighting === undefined ? undefined : findLighting(film, typed.lighting).id,
      ...{ setting, size, looks, height, movement, extras, framing, angle },
    },
    ...lines,
    plays: plays?.flatMap(partsOf).map(({ id }) => id).filter((id) => lines.line_ids.includes(id)),
    frames: typed.seconds && toFrames(typed.seconds),
    out_of_frame: findSubjectIds(film, typed.out_of_frame ?? []).filter((id) => subjectIds.includes(id)),
    seen: typed.seen,
    continues: typed.continues && typed.continues - 1,
  };
}

/** In script order, each once. */
function linesOf(film: Film, scene: Scene, typed: readonly string[]): Line[] {
  const lines = [...new Set(typed.map((id) => findLine(film, id)))];
  const line = lines.find((line) => line.scene_id !== scene.id);
  if (line) throw invalid(coverageNotices.line_of_other_scene({ film, line, scene }));
  return lines.sort((a, b) => scene.line_ids.indexOf(a.id) - scene.line_ids.indexOf(b.id));
}

function invalid(notice: Notice): StudioError {
  return new StudioError("invalid_input", notice);
}
