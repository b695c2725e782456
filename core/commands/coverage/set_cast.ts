import { z } from "zod";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { subjectName } from "../../film/entities/entity.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { findScene, notFound } from "../../film/find.ts";
import { foldName } from "../../film/nearest.ts";
import type { Character } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { CastMember, Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, listOf } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { needsScript } from "../prerequisites.ts";
import { type CastView, castView } from "./coverage_view.ts";

export interface CastResult {
  scene: string;
  cast: CastView[];
  removed?: string[];
  /** Left out of the list, but still subjects of a Setup. */
  kept_in_frame?: string[];
}

const MAX_CAST = 200;

const member = z.strictObject({
  character: idArgument,
  look: idArgument.nullish(),
  wardrobe_item: idArgument.nullish(),
});

export const setCast = defineCommand({
  name: "set_cast",
  title: "Set a Scene's cast",
  description: "Sets who is in a Scene, in which Look and Wardrobe item (absent: unchanged; null: default). " +
    "Anyone not listed leaves the cast, unless a Setup frames them.",
  input: z.strictObject({
    scene: idArgument,
    cast: listOf(member, MAX_CAST),
  }),
  hints: SETS,
  unavailable: needsScript,
  run: ({ scene: typed, cast }, { edit }) =>
    edit((tx): CastResult => {
      const { film } = tx;
      const scene = findScene(film, typed);
      const listed = cast.map((typed) => readMember(film, scene, typed));
      const ids = listed.map((member) => member.character_id);
      const twice = ids.find((id, index) => ids.indexOf(id) < index);
      if (twice) {
        throw new StudioError("invalid_input", coverageNotices.cast_twice({ name: subjectName(film, twice) }));
      }

      const framed = new Set<string>(film.setups.by("scene_id", scene.id).flatMap((setup) => setup.subject_ids));
      const { kept = [], removed = [] } = Object.groupBy(
        scene.cast.filter((member) => !ids.includes(member.character_id)),
        (member) => framed.has(member.character_id) ? "kept" : "removed",
      );
      const names = (members: CastMember[]): string[] =>
        members.map((member) => subjectName(film, member.character_id));
      tx.label(`Set the cast of Scene ${scene.number}`);
      return {
        scene: scene.number,
        cast: tx.patch("scenes", scene.id, { cast: [...listed, ...kept] }).cast.map((member) => castView(film, member)),
        ...(removed.length > 0 && { removed: names(removed) }),
        ...(kept.length > 0 && { kept_in_frame: names(kept) }),
      };
    }),
});

function readMember(film: Film, scene: Scene, { look, wardrobe_item, ...typed }: z.output<typeof member>): CastMember {
  const character = findEntity(film, typed.character, ["character"]);
  const before = scene.cast.find((member) => member.character_id === character.id);
  const lookId = look === undefined
    ? before?.look_id
    : look && ownedBy(character, "Look", film.looks.by("character_id", character.id), look).id;
  const wardrobeId = wardrobe_item === undefined ? before?.wardrobe_item_id : wardrobe_item &&
    ownedBy(character, "Wardrobe item", film.wardrobe_items.by("character_id", character.id), wardrobe_item).id;
  return {
    character_id: character.id,
    look_id: lookId || character.default_look_id,
    ...(wardrobeId && { wardrobe_item_id: wardrobeId }),
  };
}

/** Two Characters can each have a "Young" or a "coat", so these are looked for among one Character's own. */
function ownedBy<Item extends { id: string; name: string }>(
  character: Character,
  noun: string,
  items: readonly Item[],
  typed: string,
): Item {
  const item = items.find(({ id, name }) => id === typed.trim() || foldName(name) === foldName(typed));
  if (item) return item;
  throw notFound(
    `${noun} of ${character.name} called`,
    typed,
    items.map(({ name }) => name),
    "create_entity to add one",
  );
}
