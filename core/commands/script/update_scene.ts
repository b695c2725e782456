import { z } from "zod";
import { findEntity } from "../../film/entities/find_entity.ts";
import { findLighting, findScene } from "../../film/find.ts";
import { relightScenes } from "../../film/script/lighting.ts";
import { idArgument, textArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { sceneDetail } from "./script_views.ts";
import { needsScript } from "../prerequisites.ts";

export const updateScene = defineCommand({
  name: "update_scene",
  title: "Change a Scene",
  description: "Set a Scene's Lighting, Ambience (its sound bed) or Location, or omit it from production. " +
    "These outlast a re-import.",
  input: z.strictObject({
    scene: idArgument,
    lighting: idArgument.nullable().optional().describe("null follows the heading again"),
    ambience: textArgument.nullable().optional().describe("null uses the Location's"),
    location: idArgument.nullable().optional(),
    setting: z.enum(["interior", "exterior", "interior_exterior"]).optional(),
    omitted: z.boolean().optional(),
  }),
  hints: SETS,
  unavailable: needsScript,
  run: ({ scene: typed, lighting, ambience, location, setting, omitted }, context) =>
    context.edit((tx) => {
      const { film } = tx;
      const scene = findScene(film, typed);
      tx.patch("scenes", scene.id, {
        ...(lighting && { lighting_id: findLighting(film, lighting).id, lighting_explicit: true }),
        ...(lighting === null && { lighting_explicit: undefined }),
        ...(ambience !== undefined && { ambience: ambience?.trim() }),
        ...(location !== undefined &&
          { location_id: location ? findEntity(film, location, ["location"]).id : undefined }),
        ...(setting && { setting }),
        ...(omitted !== undefined && { omitted }),
      });
      const followers = relightScenes(tx).filter(({ id }) => id !== scene.id).map(({ number }) => number);
      const verb = omitted === undefined || omitted === scene.omitted ? "Change" : omitted ? "Omit" : "Restore";
      tx.label(`${verb} Scene ${scene.number}`);
      return {
        scene: sceneDetail(film, film.scenes.require(scene.id)),
        relit_scenes: followers.length > 0 ? followers.slice(0, 500) : undefined,
      };
    }),
});
