import type { Film } from "../model/film.ts";
import { isId } from "../model/ids.ts";
import type { Lighting } from "../model/lighting.ts";
import type { Line } from "../model/line.ts";
import type { Scene } from "../model/scene.ts";
import type { Setup } from "../model/setup.ts";
import type { Shot } from "../model/shot.ts";
import type { ScriptPlace, Sound } from "../model/sound.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Row, Table, TextField } from "../model/table.ts";
import type { Take } from "../model/take.ts";
import { findNotices } from "./find_notices.ts";
import { foldName, nearest } from "./nearest.ts";

const MAX_LISTED = 12;

/** The error for an unknown id, label or name: it lists the valid ones, or the nearest when they are many. */
export function notFound(noun: string, typed: string, candidates: readonly string[], lookWith: string): StudioError {
  const few = candidates.length <= MAX_LISTED;
  const valid = few ? candidates : nearest(typed, candidates, MAX_LISTED);
  return new StudioError("not_found", findNotices.not_found({ noun, typed, valid, areAll: few, lookWith }), valid);
}

export function findScene(film: Film, typed: string): Scene {
  return findLabelled(film.scenes, "number", typed, "Scene", "get_script");
}

export function findSetup(film: Film, typed: string): Setup {
  return findLabelled(film.setups, "label", typed, "Setup", "get_coverage");
}

export function findShot(film: Film, typed: string): Shot {
  const [setup] = film.setups.by("label", typed.trim().toUpperCase());
  if (setup && film.shots.by("label", setup.label).length === 0) {
    throw wrongKind(setup.label, "Setup", "Shot", film.shots.by("setup_id", setup.id));
  }
  return findLabelled(film.shots, "label", typed, "Shot", "get_coverage");
}

/** Hidden Takes are found too. */
export function findTake(film: Film, typed: string): Take {
  const [shot] = film.shots.by("label", typed.trim().toUpperCase());
  if (shot && film.takes.by("label", shot.label).length === 0) {
    throw wrongKind(shot.label, "Shot", "Take", film.takes.by("shot_id", shot.id));
  }
  return findLabelled(film.takes, "label", typed, "Take", "get_takes");
}

export function findLine(film: Film, typed: string): Line {
  const line = film.lines.get(typed.trim().toLowerCase());
  if (line) return line;
  throw notFound("Line", typed, film.lines.all().map((line) => line.id), "get_script with a scene");
}

/** A Line by its id, or else a Scene. */
export function findPlace(film: Film, typed: string): ScriptPlace {
  if (!isId("line", typed.trim().toLowerCase())) return { scene_id: findScene(film, typed).id };
  const { id, scene_id } = findLine(film, typed);
  return { scene_id, line_id: id };
}

export function findSound(film: Film, typed: string): Sound {
  return findLabelled(film.sounds, "name", typed, "sound", "get_animatic");
}

export function findLighting(film: Film, typed: string): Lighting {
  const lightings = film.lightings.all();
  const lighting = film.lightings.get(typed) ?? lightings.find(({ name }) => foldName(name) === foldName(typed));
  if (lighting) return lighting;
  throw notFound("Lighting", typed, lightings.map(({ name }) => name), 'list_entities with kind "lighting"');
}

/** 12A, 12A.2 and 12A-3 are easily taken for one another. */
function wrongKind(label: string, is: string, wanted: string, own: readonly { label: string }[]): StudioError {
  const valid = own.slice(-MAX_LISTED).map((each) => each.label);
  return new StudioError("not_found", findNotices.wrong_kind({ label, is, wanted, own: valid }), valid);
}

function findLabelled<R extends Row>(
  table: Table<R>,
  field: TextField<R>,
  typed: string,
  noun: string,
  lookWith: string,
): R {
  const text = typed.trim();
  const exact = table.get(text.toLowerCase());
  if (exact) return exact;
  let matches = table.by(field, text);
  if (matches.length === 0) matches = table.all().filter((row) => foldName(String(row[field])) === foldName(text));
  if (matches.length === 1) return matches[0];
  if (matches.length === 0) throw notFound(noun, typed, table.all().map((row) => String(row[field])), lookWith);
  const ids = matches.map((row) => row.id);
  throw new StudioError("invalid_input", findNotices.ambiguous_label({ noun, typed, ids }), ids);
}

/** The Takes with these ids or labels, each once. */
export function findTakes(film: Film, typed: readonly string[]): Take[] {
  return [...new Set(typed.map((text) => findTake(film, text)))];
}
