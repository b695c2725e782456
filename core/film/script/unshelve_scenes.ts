import type { Film } from "../../model/film.ts";
import type { LineId, SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Transaction } from "../../model/transaction.ts";
import { subjectById } from "../entities/entity.ts";
import { nameKey, namesOf } from "../entities/names.ts";
import { restoreShot } from "../takes/restore_shot.ts";
import type { DraftScene } from "./draft.ts";
import { type Recall, recallFrom } from "./recall_lines.ts";
import { isWhole, type Shelf } from "./shelf.ts";
import { mergeNamesakes, unshelveEntities } from "./unshelve_entities.ts";

/** The Scenes that are worth bringing back: those that have Takes. */
export function shelvedScenes(film: Film, shelf: Shelf): Scene[] {
  return shelf.film.scenes.all().filter(({ id }) => !film.scenes.get(id) && film.takes.by("scene_id", id).length > 0);
}

/** Puts a Scene back as a dropped one, for the draft to revise, with the Shots that have Takes and all they show. */
export function unshelveScene(tx: Transaction, shelf: Shelf, scene: Scene, number: string): Scene {
  const { film } = tx;
  const lines = scene.line_ids.map((id) => shelf.film.lines.require(id));
  const entities = unshelveEntities(tx, shelf, [
    scene.location_id,
    ...scene.cast.map((member) => member.character_id),
    ...lines.flatMap((line) => [...line.character_ids, ...line.mention_ids ?? []]),
    ...shelf.film.setups.by("scene_id", scene.id).flatMap((setup) => [...setup.subject_ids, setup.location_id]),
  ]);
  for (const line of lines) tx.put("lines", withPresentEntities(film, line));
  tx.put("scenes", {
    ...scene,
    number,
    omitted: true,
    dropped: true,
    location_id: film.locations.get(scene.location_id)?.id,
    lighting_explicit: film.lightings.get(scene.lighting_id) && scene.lighting_explicit,
    cast: scene.cast.flatMap(({ character_id, look_id, wardrobe_item_id }) => {
      const character = film.characters.get(character_id);
      if (!character) return [];
      const wardrobe = film.wardrobe_items.get(wardrobe_item_id);
      const look = film.looks.get(look_id)?.id ?? character.default_look_id;
      return [{ character_id, look_id: look, ...(wardrobe && { wardrobe_item_id }) }];
    }),
  });
  const [performance, cut] = [shelf.film.performances.get(scene.id), shelf.film.cuts.get(scene.id)];
  if (performance && isWhole(shelf, performance)) tx.put("performances", performance);
  if (cut) tx.put("cuts", cut);
  unshelveShots(tx, shelf, scene.id, scene.line_ids);
  mergeNamesakes(tx, entities);
  return film.scenes.require(scene.id);
}

/** Recalls the Lines that a Scene with Takes once had. Its speakers and Location return now, if the draft names them. */
export function recallShelved(tx: Transaction, shelf: Shelf, id: SceneId, draft: DraftScene): Recall | undefined {
  const { film } = tx;
  if (film.takes.by("scene_id", id).length === 0) return undefined;
  const lines = shelf.film.lines.by("scene_id", id);
  const names = new Set([draft.location ?? [], ...draft.passages.map(({ speakers }) => speakers)].flat().map(nameKey));
  const named = [shelf.film.scenes.get(id)?.location_id, ...lines.flatMap((line) => line.character_ids)].filter(
    (id) => {
      const entity = shelf.film.characters.get(id) ?? shelf.film.locations.get(id);
      return entity && namesOf(entity).some((name) => names.has(nameKey(name)));
    },
  );
  mergeNamesakes(tx, unshelveEntities(tx, shelf, named));
  const gone = lines.filter((line) => !film.lines.get(line.id) && line.origin !== "inserted");
  return recallFrom(gone.map((line) => withPresentEntities(film, line)));
}

/** Puts back the Shots with Takes that began or ended on Lines that have returned. */
export function unshelveShots(tx: Transaction, shelf: Shelf, id: SceneId, returned: readonly LineId[]): void {
  const { film } = tx;
  for (const shot of shelf.film.shots.by("scene_id", id)) {
    const takes = film.takes.by("shot_id", shot.id);
    const setup = film.setups.get(shot.setup_id) ?? shelf.film.setups.get(shot.setup_id);
    const hasLines = returned.includes(shot.first_line_id) || returned.includes(shot.last_line_id);
    if (film.shots.get(shot.id) || takes.length === 0 || !setup || !hasLines) continue;
    restoreShot(tx, takes.at(-1)!, { shot, setup }, () => shelf.film);
    for (const marks of takes.flatMap((take) => shelf.film.take_marks.get(take.id) ?? [])) {
      if (!film.take_marks.get(marks.id)) tx.put("take_marks", marks);
    }
    for (const table of ["keyframes", "panels"] as const) {
      for (const picture of shelf.film[table].by("shot_id", shot.id)) {
        if (isWhole(shelf, picture)) tx.put(table, picture);
      }
    }
  }
}

/** An Entity may have been merged or deleted since the Line was shelved. The draft names any speaker that it loses. */
function withPresentEntities(film: Film, line: Line): Line {
  const present = <Id extends string>(id: Id): Id[] => {
    const merge = film.merges.get(id);
    return merge ? present(merge.into_id as Id) : subjectById(film, id) ? [id] : [];
  };
  const all = <Id extends string>(ids: readonly Id[]): Id[] => [...new Set(ids.flatMap(present))];
  return { ...line, character_ids: all(line.character_ids), mention_ids: line.mention_ids && all(line.mention_ids) };
}
