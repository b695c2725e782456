import type { Film } from "../../model/film.ts";
import { type CharacterId, isId, type SceneId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import type { Scene } from "../../model/scene.ts";
import { lineMentions } from "../entities/mentions.ts";
import { sceneLines, sceneSetups } from "../script_order.ts";
import { referenceSet } from "./active_lock.ts";
import { distinctSets, placeSets } from "./location_sets.ts";
import { scenePlace, setupPlace } from "./places.ts";
import { currentVersion } from "./versions.ts";
import { lookVoice } from "./voices.ts";

/** Who and what a Scene has, and where. Finding them is the costly part, and kept apart it outlives a lock. */
const contentsOf = memoized((film, sceneId: SceneId) => {
  const scene = film.scenes.require(sceneId);
  const lines = sceneLines(film, scene).filter((line) => !line.skipped);
  const named = new Set([
    ...lines.flatMap((line) => lineMentions(film, line)),
    ...sceneSetups(film, scene.id).flatMap((setup) => setup.subject_ids),
  ]);
  const onlyHeard = (id: CharacterId): boolean => {
    const speeches = lines.filter((line) => line.character_ids.includes(id));
    return !named.has(id) && speeches.length > 0 && speeches.every((line) => line.unseen);
  };

  const seen = scene.cast.filter((member) => !onlyHeard(member.character_id));
  const uncast = [...named].filter((id) => !scene.cast.some((member) => member.character_id === id));
  const owners = [
    ...seen.flatMap((member) => [member.look_id, member.wardrobe_item_id]),
    ...uncast.map((id) => isId("prop", id) ? film.props.get(id)?.id : film.characters.get(id)?.default_look_id),
  ];
  const setups = sceneSetups(film, scene.id);
  const places = setups.length > 0 ? setups.map((setup) => setupPlace(film, setup)) : [scenePlace(scene)];
  const distinct = new Map(places.map((place) => [JSON.stringify(place), place]));
  return {
    owners: owners.filter((owner) => owner !== undefined),
    places: [...distinct.values()].filter((place) => place !== undefined),
    speakers: new Set(lines.flatMap((line) => line.character_ids)),
  };
});

/** The picture sets that a Scene draws on: whoever can be seen, what they wear, its places and its Props. */
export function sceneSets(film: Film, scene: Scene): ReferenceSet[] {
  const { owners, places } = contentsOf(film, scene.id);
  return distinctSets([
    ...owners.map((owner) => referenceSet(film, owner)),
    ...places.flatMap((place) => placeSets(film, place)),
  ]);
}

/** The voices of a Scene's speakers. A voice is optional, so it counts once it has a clip. */
export function sceneVoices(film: Film, scene: Scene): ReferenceSet[] {
  const { speakers } = contentsOf(film, scene.id);
  const looks = scene.cast.filter(({ character_id }) => speakers.has(character_id)).map(({ look_id }) => look_id);
  return [...[...speakers].map((id) => referenceSet(film, id)), ...looks.map((id) => lookVoice(film, id))]
    .filter((set) => set.tiles.some((tile) => currentVersion(film, tile)));
}
