/** Brings a draft into the film. A first import is a revision of an empty script. */
import { splitHeading } from "../../../media/screenplay/heading.ts";
import type { Steps } from "../../../media/steps.ts";
import type { CharacterId, LocationId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Transaction } from "../../model/transaction.ts";
import { addCharacter, addLocation, castWith } from "../entities/add_entity.ts";
import { byName, nameKey } from "../entities/names.ts";
import { sceneLines, scenesInOrder } from "../script_order.ts";
import type { DraftScene } from "./draft.ts";
import { type Aftermath, followLines } from "./follow_lines.ts";
import { relightScenes } from "./lighting.ts";
import { markTitles } from "./mark_titles.ts";
import { matchScenes } from "./match_scenes.ts";
import type { Recall } from "./recall_lines.ts";
import { type LineChanges, reviseLines } from "./revise_lines.ts";
import { sceneNumbers } from "./scene_numbers.ts";
import type { Shelf } from "./shelf.ts";
import { recallShelved, unshelveScene, unshelveShots } from "./unshelve_scenes.ts";
import { sameWording } from "./words.ts";

/** What a draft did to one Scene. */
export interface SceneChange {
  readonly was?: Scene;
  readonly now: Scene;
  readonly lines?: LineChanges;
  readonly aftermath?: Aftermath;
}

/** Finds an Entity by a name in the script, making it if it is new. */
interface Register {
  character(name: string): CharacterId;
  location(name: string | undefined): LocationId | undefined;
}

/** Returns every Scene of the film, in order, with what happened to it. */
export function* importDraft(tx: Transaction, draft: readonly DraftScene[], shelf: Shelf): Steps<SceneChange[]> {
  const existing = scenesInOrder(tx.film);
  const found = matchScenes(tx.film, draft, shelf);
  const numbers = sceneNumbers(draft, found, existing);
  const matches = found.map((scene, index) =>
    scene && !tx.film.scenes.get(scene.id) ? unshelveScene(tx, shelf, scene, numbers[index]) : scene
  );
  const recalls = matches.map((scene, index) => scene && recallShelved(tx, shelf, scene.id, draft[index]));
  const register = registerOf(tx);
  const dropped = droppedScenes(existing, new Set(matches));
  const changes: SceneChange[] = [];

  const keepDroppedAfter = (anchor: Scene | undefined): void => {
    for (const was of dropped.get(anchor) ?? []) changes.push(dropScene(tx, was, changes.length));
  };
  keepDroppedAfter(undefined);
  for (const [index, scene] of draft.entries()) {
    yield;
    const [was, position] = [matches[index], changes.length];
    if (!was) changes.push(addScene(tx, scene, { number: numbers[index], position }, register));
    else if (scene.omitted && scene.passages.length === 0) changes.push(dropScene(tx, was, position));
    else {
      // Bringing a namesake back from the shelf may have changed its cast.
      const change = reviseScene(tx, tx.film.scenes.require(was.id), scene, position, register, recalls[index]);
      unshelveShots(tx, shelf, was.id, change.lines!.added.map(({ id }) => id));
      changes.push(change);
    }
    if (was) keepDroppedAfter(was);
  }

  relightScenes(tx);
  return changes.map((change) => ({ ...change, now: tx.film.scenes.require(change.now.id) }));
}

/** The Scenes that the draft lacks, under the last Scene before them that it has. */
function droppedScenes(
  existing: readonly Scene[],
  kept: ReadonlySet<Scene | undefined>,
): Map<Scene | undefined, Scene[]> {
  const dropped = new Map<Scene | undefined, Scene[]>([[undefined, []]]);
  let anchor: Scene | undefined;
  for (const scene of existing) {
    if (kept.has(scene)) dropped.set(anchor = scene, []);
    else dropped.get(anchor)!.push(scene);
  }
  return dropped;
}

function addScene(
  tx: Transaction,
  draft: DraftScene,
  place: Pick<Scene, "number" | "position">,
  register: Register,
): SceneChange {
  const id = tx.newId("scene");
  const lines = storeLines(tx, id, [], withCamera(draft), register);
  const scene: Scene = {
    id,
    ...place,
    script_number: draft.number === place.number ? undefined : draft.number,
    heading: draft.heading,
    opens_with: draft.opensWith,
    location_id: draft.omitted ? undefined : register.location(draft.location),
    setting: draft.setting,
    time_slug: draft.slug,
    omitted: draft.omitted,
    dropped: draft.omitted || undefined,
    line_ids: lines.after,
    cast: castWith(tx.film, [], lines.added.flatMap((line) => line.character_ids)),
  };
  return { now: tx.put("scenes", scene), lines };
}

function reviseScene(
  tx: Transaction,
  was: Scene,
  draft: DraftScene,
  position: number,
  register: Register,
  recall?: Recall,
): SceneChange {
  const old = sceneLines(tx.film, was);
  // A Scene that was made without its heading's camera Line stays so, until the heading changes.
  const wentWithout = old.length > 0 && sameWording(draft.heading, was.heading) &&
    !old.some(({ kind, text }) => kind === "shot" && sameWording(text, draft.camera ?? ""));
  const lines = storeLines(tx, was.id, old, wentWithout ? draft : withCamera(draft), register, recall);
  const speakers = [...lines.added, ...lines.changed.map(({ now }) => now)].flatMap((line) => line.character_ids);
  const now = patchIfChanged(tx, was, {
    position,
    script_number: draft.number === was.number ? undefined : draft.number,
    opens_with: draft.opensWith,
    ...(draft.omitted !== !!was.dropped && { omitted: draft.omitted, dropped: draft.omitted || undefined }),
    ...((was.dropped || !sameWording(draft.heading, was.heading)) && revisedHeading(was, draft, register)),
    line_ids: lines.after,
    cast: castWith(tx.film, was.cast, speakers),
  });
  return { was, now, lines, aftermath: followLines(tx, was.id, lines) };
}

/** What a heading tells the camera becomes the Scene's first Line, where a camera slug would stand. */
function withCamera(draft: DraftScene): DraftScene {
  if (!draft.camera || draft.omitted) return draft;
  return { ...draft, passages: [{ kind: "shot", text: draft.camera, speakers: [] }, ...draft.passages] };
}

/** A Location or setting that a person chose stands until the heading names another. */
function revisedHeading(was: Scene, draft: DraftScene, register: Register): Partial<Scene> {
  const [before, after] = [splitHeading(was.heading), splitHeading(draft.heading)];
  const samePlace = was.location_id && nameKey(before.place.join(" ")) === nameKey(after.place.join(" "));
  return {
    heading: draft.heading,
    setting: before.setting === after.setting ? was.setting : draft.setting,
    time_slug: draft.slug,
    location_id: samePlace || draft.omitted ? was.location_id : register.location(draft.location),
  };
}

/** A dropped Scene keeps its Lines and coverage, so that a later draft can bring it back whole. */
function dropScene(tx: Transaction, was: Scene, position: number): SceneChange {
  return { was, now: patchIfChanged(tx, was, { position, ...(!was.dropped && { omitted: true, dropped: true }) }) };
}

function storeLines(
  tx: Transaction,
  id: Scene["id"],
  old: Line[],
  draft: DraftScene,
  register: Register,
  recall?: Recall,
): LineChanges {
  const passages = draft.passages.map(({ speakers, ...passage }) => ({
    ...passage,
    character_ids: [...new Set(speakers.map(register.character))],
  }));
  const changes = reviseLines(tx, id, old, passages, recall);
  markTitles(tx, changes.after.map((id) => tx.film.lines.require(id)));
  return changes;
}

function patchIfChanged(tx: Transaction, scene: Scene, fields: Partial<Scene>): Scene {
  const same = Object.entries(fields)
    .every(([field, value]) => JSON.stringify(value) === JSON.stringify(scene[field as keyof Scene]));
  return same ? scene : tx.patch("scenes", scene.id, fields);
}

function registerOf(tx: Transaction): Register {
  const [characters, locations] = [byName(tx.film.characters.all()), byName(tx.film.locations.all())];
  const find = <Entity>(known: Map<string, Entity>, name: string, add: () => Entity): Entity => {
    const key = nameKey(name);
    if (!known.has(key)) known.set(key, add());
    return known.get(key)!;
  };
  return {
    character: (name) => find(characters, name, () => addCharacter(tx, name)).id,
    location: (name) => name === undefined ? undefined : find(locations, name, () => addLocation(tx, name)).id,
  };
}
