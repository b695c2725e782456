import type { Film } from "../../model/film.ts";
import type { LineId, ShotId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import type { Transaction } from "../../model/transaction.ts";
import { assignments } from "../cut/assignments.ts";
import { setChoices } from "../cut/edit_cut.ts";
import { cutOf } from "../cut/save_cut.ts";
import { isOnScreen } from "../line_length.ts";
import { splitLineAfter } from "../script/edit_lines.ts";
import { sceneLines, sceneSetups, sceneShots, shotLines } from "../script_order.ts";
import { addSetup, addShot, castSubjects, type SetupFields } from "./add_coverage.ts";
import { findAngle, standAt } from "./setup_place.ts";
import type { ListedSetup, ListedShot, ShotList } from "./shot_list.ts";
import { spanOver } from "./shot_span.ts";
import { unframedIds } from "./shot_subjects.ts";

export interface AppliedList {
  /** One for each listed Shot, in the list's order. */
  readonly shots: readonly Shot[];
  readonly added: readonly Shot[];
  /** Those that were there before and now differ, or whose Setup does. They keep their Takes. */
  readonly changed: readonly Shot[];
  readonly removed: readonly Shot[];
}

export interface ApplyOptions {
  /**
   * What becomes of the coverage that the Scene has. With `keep` the list only adds to it, and choices in the Cut stand.
   * With `remove` the list is the whole of it.
   */
  readonly others: "keep" | "remove";
}

/** A listed Shot whose Lines have been split and whose place has been found. */
interface Wanted {
  readonly listed: ListedShot;
  readonly fields: SetupFields;
  readonly camera: string;
  readonly lineIds: readonly LineId[];
  readonly plays?: readonly LineId[];
}

/** Makes a shot list a Scene's coverage and its Cut. A Shot that is already as listed is left alone, with its Takes. */
export function applyShotList(tx: Transaction, { id }: Scene, list: ShotList, { others }: ApplyOptions): AppliedList {
  if (list.length === 0 && others === "keep") return { shots: [], added: [], changed: [], removed: [] };
  const { film } = tx;
  const scene = (): Scene => film.scenes.require(id);
  const wanted = readList(tx, scene(), list);
  const [setupsBefore, before] = [sceneSetups(film, id), sceneShots(film, id)];
  const played = before.length > 0 && others === "keep" ? assignments(film, scene()) : [];

  const lines = sceneLines(film, scene());
  const shots = placeShots(tx, scene(), lines, wanted, others);
  wanted.forEach(({ listed: { continues } }, index) => {
    if (others === "keep" && before.includes(shots[index])) return;
    const from = continues === undefined ? undefined : shots[continues].id;
    if (shots[index].continues !== from) shots[index] = tx.patch("shots", shots[index].id, { continues: from });
  });

  const listedIds = new Set(shots.map((shot) => shot.id));
  // A Shot whose Lines are all skipped cannot be listed, and is kept for when they are played again.
  const isLeftOut = (shot: Shot): boolean => !listedIds.has(shot.id) && shotLines(film, shot).some(isOnScreen);
  const removed = others === "remove" ? before.filter(isLeftOut) : [];
  for (const shot of removed) tx.remove("shots", shot.id);
  for (const setup of setupsBefore) {
    const isEmptied = removed.some((shot) => shot.setup_id === setup.id);
    if (isEmptied && film.shots.by("setup_id", setup.id).length === 0) tx.remove("setups", setup.id);
  }

  const chosen = others === "keep" ? cutOf(film, id).assignments : {};
  const standing = played.flatMap(({ line, shot }): [LineId, ShotId][] => shot ? [[line.id, shot.id]] : []);
  setChoices(tx, scene(), {
    ...Object.fromEntries(standing),
    ...playersOf(wanted, shots),
    ...Object.fromEntries(standing.filter(([lineId, shotId]) => chosen[lineId] === shotId)),
  });

  const knownIds = new Set(before.map((shot) => shot.id));
  const isAsItWas = (shot: Shot): boolean =>
    before.includes(shot) && setupsBefore.includes(film.setups.require(shot.setup_id));
  return {
    shots,
    added: shots.filter((shot) => !knownIds.has(shot.id)),
    changed: shots.filter((shot) => knownIds.has(shot.id) && !isAsItWas(shot)),
    removed,
  };
}

function readList(tx: Transaction, scene: Scene, list: ShotList): Wanted[] {
  const partsOf = splitLines(tx, list);
  return list.map((listed) => {
    const { line_ids, from_word = 0, to_word = Infinity } = listed;
    const parts = new Map(line_ids.map((id, index) => [
      id,
      partsOf(id).filter(({ word }) => (index > 0 || word >= from_word) && (id !== line_ids.at(-1) || word < to_word))
        .map((part) => part.id),
    ]));
    const fields = setupFields(tx, scene, listed.setup);
    const plays = listed.plays?.flatMap((id) => parts.get(id) ?? []);
    return { listed, fields, camera: cameraKey(fields), lineIds: [...parts.values()].flat(), plays };
  });
}

/** Splits each Line wherever a Shot starts or ends inside it, and gives its parts with the words that they start at. */
function splitLines(tx: Transaction, list: ShotList): (id: LineId) => { id: LineId; word: number }[] {
  const breaks = list.flatMap(({ line_ids, from_word, to_word }) => [
    ...from_word ? [{ id: line_ids[0], word: from_word }] : [],
    ...to_word ? [{ id: line_ids.at(-1)!, word: to_word }] : [],
  ]);
  const split = new Map([...Map.groupBy(breaks, ({ id }) => id)].map(([id, inLine]) => {
    const parts = [{ id, word: 0 }];
    for (const word of new Set(inLine.map(({ word }) => word).sort((a, b) => a - b))) {
      const rest = parts.at(-1)!;
      parts.push({ id: splitLineAfter(tx, tx.film.lines.require(rest.id), word - rest.word).id, word });
    }
    return [id, parts];
  }));
  return (id) => split.get(id) ?? [{ id, word: 0 }];
}

function setupFields(tx: Transaction, scene: Scene, listed: ListedSetup): SetupFields {
  const { subject_ids, size, looks, height, movement, extras, angle, planned_as, framing = "" } = listed;
  const place = standAt(tx, scene, listed);
  // A list that was read back can be sent again, though a Tile that it names has been deleted.
  const isNewAngle = angle && !sceneSetups(tx.film, scene.id).some((setup) => setup.angle === angle);
  const tile = isNewAngle ? findAngle(tx.film, { scene_id: scene.id, ...place }, angle) : angle;
  const camera = { size, looks, height, movement, extras: extras || undefined, angle: tile };
  return { framing, subject_ids, ...camera, ...place, ...(planned_as && { planned_as }) };
}

/** Equal for two Setups that give the same picture. */
function cameraKey(setup: SetupFields): string {
  const { framing, size, looks, height, movement, extras, angle } = setup;
  return JSON.stringify([viewKey(setup), framing, size, looks, height, movement, extras, angle, setup.subject_ids]);
}

/** Equal for two Setups that show the same people in the same place, however they are framed. */
function viewKey({ subject_ids, location_id, setting, lighting_id }: SetupFields): string {
  return JSON.stringify([subject_ids.toSorted(), location_id, setting, lighting_id]);
}

/** The Shot that each wanted one is: the same one as before where there is such, else a near one changed, else a new one. */
function placeShots(
  tx: Transaction,
  scene: Scene,
  lines: readonly Line[],
  wanted: readonly Wanted[],
  others: ApplyOptions["others"],
): Shot[] {
  const { film } = tx;
  const setups = new Map(sceneSetups(film, scene.id).map((setup) => [setup, cameraKey(setup)]));
  const free = new Map(
    sceneShots(film, scene.id).map((shot) => [shot, shotLines(film, shot).filter(isOnScreen).map(({ id }) => id)]),
  );
  const take = (fits: (shot: Shot, lineIds: readonly LineId[]) => boolean): Shot | undefined => {
    const [shot] = [...free].find(([shot, lineIds]) => fits(shot, lineIds)) ?? [];
    if (shot) free.delete(shot);
    return shot;
  };
  const onScreen = ({ lineIds }: Wanted): LineId[] => lineIds.filter((id) => isOnScreen(film.lines.require(id)));
  const same = wanted.map((each) =>
    take((shot, lineIds) =>
      setups.get(film.setups.require(shot.setup_id)) === each.camera && lineIds.join() === onScreen(each).join()
    )
  );

  const cameras = Map.groupBy(wanted, ({ camera }) => camera);
  const unlisted = new Set([...setups].filter(([, key]) => others === "remove" && !cameras.has(key)).map(([is]) => is));
  const setupOf = new Map([...cameras].map(([camera, group]): [string, Setup] => {
    const equal = [...setups].find(([, key]) => key === camera)?.[0];
    if (equal) return [camera, equal];
    const { fields } = group[0];
    const lineIds = new Set(group.flatMap((each) => each.lineIds));
    const reframed = [...unlisted].find((setup) =>
      viewKey(setup) === viewKey(fields) &&
      [...free].some(([shot, own]) => shot.setup_id === setup.id && own.some((id) => lineIds.has(id)))
    );
    if (!reframed) return [camera, addSetup(tx, scene, fields)];
    unlisted.delete(reframed);
    castSubjects(tx, scene.id, fields.subject_ids);
    return [camera, tx.patch("setups", reframed.id, { ...fields, format: 2 })];
  }));

  return wanted.map((each, index) => {
    const { frames, out_of_frame, seen, action } = each.listed;
    const told = {
      frames,
      out_of_frame: out_of_frame?.length ? out_of_frame : undefined,
      seen: seen || undefined,
      ...(action !== undefined && { action }),
    };
    const kept = same[index];
    if (kept) return others === "keep" || tellsTheSame(film, kept, told) ? kept : tx.patch("shots", kept.id, told);
    const setup = setupOf.get(each.camera)!;
    const fields = { ...spanOver(lines, each.lineIds), ...told };
    const near = others === "remove" &&
      take((shot, lineIds) => shot.setup_id === setup.id && lineIds.some((id) => each.lineIds.includes(id)));
    return near ? tx.patch("shots", near.id, fields) : addShot(tx, setup, fields);
  });
}

function tellsTheSame(film: Film, shot: Shot, told: Partial<Shot>): boolean {
  const unframed = unframedIds(film.setups.require(shot.setup_id), shot);
  return shot.frames === told.frames && shot.seen === told.seen && shot.action === (told.action ?? shot.action) &&
    unframed.toSorted().join() === (told.out_of_frame ?? []).toSorted().join();
}

/** A Line goes to the first Shot that names it in `plays`, else to the first that has it and names none. */
function playersOf(wanted: readonly Wanted[], shots: readonly Shot[]): Record<LineId, ShotId> {
  const players: Record<LineId, ShotId> = {};
  for (const claimed of [(each: Wanted) => each.plays, (each: Wanted) => each.plays ? [] : each.lineIds]) {
    wanted.forEach((each, index) => claimed(each)?.forEach((id) => players[id] ??= shots[index].id));
  }
  return players;
}
