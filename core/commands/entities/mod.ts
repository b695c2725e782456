import {
  createEntityCommand,
  deleteEntityCommand,
  frameEntity,
  mergeEntities,
  updateEntityCommand,
} from "./edit_entities.ts";
import { getEntity, listEntities } from "./read_entities.ts";

export const entitiesCommands = [
  listEntities,
  getEntity,
  createEntityCommand,
  updateEntityCommand,
  deleteEntityCommand,
  mergeEntities,
  frameEntity,
] as const;
