import { z } from "zod";
import { SETTINGS } from "../../model/reference_set.ts";
import { idArgument, idsArgument, textArgument } from "../arguments.ts";

const MAX_COUNT = 8;

export const ownerArgument = idArgument.describe(
  "Character (its default Look), Look, Wardrobe item, Prop, Location or set id",
);

/** Which of a Location's sets. */
export const placeArguments = {
  lighting: idArgument.optional().describe("For a Location"),
  setting: z.enum(SETTINGS).optional(),
};

/** The arguments that name several sets at once. */
export const severalSets = {
  owners: idsArgument.optional(),
  scenes: idsArgument.optional().describe("Every set these Scenes need"),
  all: z.boolean().optional().describe("Every set the film needs"),
};

export const promptArgument = textArgument.trim().refine((text) => text !== "", "must not be empty");

export const countArgument = z.int().min(1).max(MAX_COUNT).optional();

export const referencesArgument = z.array(idArgument).optional();

export const cropArgument = z.strictObject({
  x: z.int().min(0),
  y: z.int().min(0),
  width: z.int().min(1),
  height: z.int().min(1),
}).optional().describe("In full-size pixels, from the top left");
