import { z } from "zod";
import { deleteEntity } from "../../film/entities/delete_entity.ts";
import { createEntity, linkToLine, updateEntity } from "../../film/entities/edit_entity.ts";
import { ENTITY_KINDS, ENTITY_NOUNS, entityById, fullName } from "../../film/entities/entity.ts";
import { entityNotices } from "../../film/entities/entity_notices.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { setupsLacking, unframedNotice } from "../../film/entities/framing.ts";
import { mergeEntity } from "../../film/entities/merge_entity.ts";
import { mergeNotices } from "../../film/entities/merge_notices.ts";
import { findLine } from "../../film/find.ts";
import { isLockBehindWords, isPictureBehindWords, storedSetsOf } from "../../film/references/redescribed.ts";
import { tileNotices } from "../../film/references/tile_notices.ts";
import { ownerWords } from "../../film/references/tile_prompt.ts";
import { isInPlay } from "../../film/takes/take_status.ts";
import { IDENTITY_FIELDS } from "../../model/character.ts";
import { StudioError } from "../../model/studio_error.ts";
import { atMost, idArgument, idsArgument, listOf, nameArgument } from "../arguments.ts";
import { ADDS, defineCommand, SETS } from "../command.ts";
import { someWarnings } from "../references/some_warnings.ts";
import { entityView } from "./entity_views.ts";

const MAX_REDESCRIBED = 3;

/** These texts go into every prompt that shows the Entity. */
const fields = {
  description: atMost(2000).optional().describe("How it looks, for prompts"),
  identity: z.strictObject(
    Object.fromEntries(
      IDENTITY_FIELDS.map((field) => [field, atMost(field === "description" ? 2000 : 1000).optional()]),
    ),
  )
    .optional(),
  aliases: listOf(nameArgument, 100).optional(),
  ambience: atMost(2000).optional().describe("A Location's sound bed"),
};

export const createEntityCommand = defineCommand({
  name: "create_entity",
  title: "Create an Entity",
  description: "Add an Entity that the import did not make. A Look is one appearance of a Character (young, " +
    "injured): its identity overrides theirs.",
  input: z.strictObject({
    kind: z.enum(ENTITY_KINDS),
    name: nameArgument,
    parent: idArgument.optional().describe("A Look's or Wardrobe item's Character; a Location's folder"),
    from_line: idArgument.optional().describe("A Line that mentions this Prop or Character"),
    ...fields,
  }),
  hints: ADDS,
  run: ({ kind, name, parent, from_line, ...given }, context) =>
    context.edit((tx) => {
      const entity = updateEntity(tx, createEntity(tx, kind, name, parent), given);
      if (from_line) linkToLine(tx, entity, findLine(tx.film, from_line));
      tx.label(`Create ${ENTITY_NOUNS[kind]} ${fullName(tx.film, entity)}`);
      const view = entityView(tx.film, entity, context.budget);
      const unframed = unframedNotice(tx.film, entity);
      // `note` is where the first release said it.
      return { ...view, note: unframed?.message ?? view.note, warnings: unframed && [unframed] };
    }),
});

export const updateEntityCommand = defineCommand({
  name: "update_entity",
  title: "Change an Entity",
  description: 'Describe, rename or file an Entity. Only the fields given change, and "" clears one. An old name ' +
    "stays as an alias. Describing it anew makes its Takes stale.",
  input: z.strictObject({
    entity: idArgument,
    name: nameArgument.optional(),
    ...fields,
    folder: idArgument.nullable().optional(),
    default_look: idArgument.optional(),
  }),
  hints: SETS,
  run: ({ entity: typed, ...given }, context) =>
    context.edit((tx) => {
      const was = findEntity(tx.film, typed);
      const words = new Map(storedSetsOf(tx.film, was.id).map((set) => [set, ownerWords(tx.film, set)]));
      const now = updateEntity(tx, was, given);
      const name = fullName(tx.film, was);
      tx.label(now.name === was.name ? `Change ${name}` : `Rename ${name} to ${now.name}`);
      const { film } = tx;
      const behind = [...words.keys()].filter((set) =>
        words.get(set) !== ownerWords(film, set) && isLockBehindWords(film, set) && isPictureBehindWords(film, set)
      );
      const warnings = someWarnings(
        behind.slice(0, MAX_REDESCRIBED).map((set) => tileNotices.described_anew({ film, set })),
      );
      return { ...entityView(film, now, context.budget), warnings };
    }),
});

export const deleteEntityCommand = defineCommand({
  name: "delete_entity",
  title: "Delete an Entity",
  description:
    "Delete an Entity that nothing uses; otherwise the error lists its uses. undo restores it with its references.",
  input: z.strictObject({ entity: idArgument }),
  hints: SETS,
  run: ({ entity: typed }, context) =>
    context.edit((tx) => {
      const entity = findEntity(tx.film, typed);
      tx.label(`Delete ${ENTITY_NOUNS[entity.kind]} ${fullName(tx.film, entity)}`);
      deleteEntity(tx, entity);
      return { deleted: { id: entity.id, kind: entity.kind, name: entity.name } };
    }),
});

export const mergeEntities = defineCommand({
  name: "merge_entities",
  title: "Merge Entities",
  description: "Join duplicates of one kind. Their Lines, cast, Setups and references move to into, and their names " +
    "become its aliases, so a re-import does not bring them back.",
  input: z.strictObject({ entities: idsArgument, into: idArgument }),
  hints: SETS,
  run: ({ entities, into }, context) =>
    context.edit((tx) => {
      const { film } = tx;
      const survivor = findEntity(film, into);
      const found = new Map(
        entities.map((typed) => findEntity(film, typed, [survivor.kind])).map((one) => [one.id, one]),
      );
      found.delete(survivor.id);
      if (found.size === 0) {
        throw new StudioError("invalid_input", mergeNotices.merge_with_itself({ name: survivor.name }));
      }
      // Each merge changes the records, so both sides are read again.
      const notices = [...found.keys()]
        .flatMap((id) => mergeEntity(tx, entityById(film, id)!, entityById(film, survivor.id)!));
      const merged = [...found.values()].map(({ name }) => name);
      tx.label(`Merge ${merged.length > 3 ? `${merged.length} Entities` : merged.join(", ")} into ${survivor.name}`);
      return {
        ...entityView(film, entityById(film, survivor.id)!, context.budget),
        merged,
        warnings: someWarnings(notices),
      };
    }),
});

export const frameEntity = defineCommand({
  name: "frame_entity",
  title: "Frame a Prop or Character",
  description: "Adds one that came after the coverage to the subjects of the Setups whose Lines name it.",
  input: z.strictObject({ entity: idArgument }),
  hints: SETS,
  filmmakerOnly: true,
  run: ({ entity: typed }, context) =>
    context.edit((tx) => {
      const { id, name } = findEntity(tx.film, typed, ["prop", "character"]);
      const setups = setupsLacking(tx.film, id);
      for (const setup of setups) tx.patch("setups", setup.id, { subject_ids: [...setup.subject_ids, id] });
      tx.label(`Frame ${name}`);
      const takes = setups.flatMap((setup) => tx.film.shots.by("setup_id", setup.id))
        .flatMap((shot) => tx.film.takes.by("shot_id", shot.id))
        .filter((take) => isInPlay(tx.film, take)).map(({ label }) => label);
      const warnings = someWarnings([takes.length > 0 && entityNotices.framing_made_stale({ takes })]);
      return { setups: setups.map(({ label }) => label), warnings };
    }),
});
