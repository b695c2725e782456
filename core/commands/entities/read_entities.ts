import { z } from "zod";
import { entitiesOf, ENTITY_KINDS } from "../../film/entities/entity.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { entityRow, entityView, lightingRow } from "./entity_views.ts";

export const listEntities = defineCommand({
  name: "list_entities",
  title: "List Entities",
  description: "List Characters, Locations, Props and other Entities with what each still lacks (description, lock, " +
    "voice). kind lighting gives the Lightings and slug table.",
  input: z.strictObject({ kind: z.enum([...ENTITY_KINDS, "lighting"]).optional(), cursor: cursorArgument }),
  hints: READS,
  run({ kind, cursor }, { film, budget }) {
    if (kind === "lighting") {
      const { items, next_cursor } = page(film.lightings.all(), (one) => lightingRow(film, one), { cursor, budget });
      return { entities: items, next_cursor };
    }
    // A Character's own row speaks for its default Look.
    const entities = kind ? entitiesOf(film, kind) : ENTITY_KINDS.flatMap((each) => entitiesOf(film, each))
      .filter(({ id }) => film.characters.by("default_look_id", id).length === 0);
    const { items, next_cursor } = page(entities, (entity) => entityRow(film, entity), { cursor, budget });
    return { entities: items, next_cursor };
  },
});

export const getEntity = defineCommand({
  name: "get_entity",
  title: "Read an Entity",
  description: "Read an Entity and where it appears. A Character comes with its Looks, effective identity, Wardrobe " +
    "and voice set.",
  input: z.strictObject({ entity: idArgument.describe('Id or name; a Look can be "Ada (Young)"') }),
  hints: READS,
  run: ({ entity }, { film, budget }) => entityView(film, findEntity(film, entity), budget),
});
