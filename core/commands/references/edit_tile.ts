import { z } from "zod";
import { nearestAspectRatio } from "../../film/coverage/aspect_ratio.ts";
import { setTitle } from "../../film/references/sets.ts";
import { tileAspectRatio } from "../../film/references/tile_source.ts";
import { currentVersion } from "../../film/references/versions.ts";
import { listSome } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, requestKeyArgument, seedArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { needsOwners } from "../prerequisites.ts";
import { countArgument, ownerArgument, placeArguments, promptArgument, referencesArgument } from "./arguments.ts";
import { findPictureTile } from "./find_set.ts";
import { chosenNote, gatherReferences, queueVersions } from "./image_orders.ts";

export const editTile = defineCommand({
  name: "edit_tile",
  title: "Edit a reference picture",
  description: "Queues a new version of a Tile made from other images by an instruction, which calls them Picture 1, " +
    "Picture 2 and so on. Earlier versions are kept.",
  input: z.strictObject({
    owner: ownerArgument,
    ...placeArguments,
    tile: idArgument.optional(),
    instruction: promptArgument,
    references: referencesArgument.describe(
      "Image ids in order, the one to change first. Default: the current version",
    ),
    seed: seedArgument.optional(),
    count: countArgument,
    request_key: requestKeyArgument,
  }),
  hints: { ...ADDS, openWorldHint: true },
  unavailable: needsOwners,
  async run(args, context): Promise<{ job_ids: string[]; references: string[]; warnings?: string[] }> {
    const placed = findPictureTile(context.film, args);
    const current = currentVersion(context.film, placed.tile);
    const ids = args.references?.length ? args.references : current && [current.id];
    if (!ids) {
      throw new StudioError(
        "invalid_input",
        `"${placed.tile.name}" of ${setTitle(context.film, placed.set)} has no version to edit yet. ` +
          "Give references, or make one with generate_tile and wait_for_jobs.",
      );
    }
    const { images, ...given } = await gatherReferences(context, ids);

    return context.record((tx) => {
      const { set, tile } = findPictureTile(tx.film, args);
      const editsItself = tx.film.versions.get(images[0].id)?.tile_id === tile.id;
      const aspectRatio = editsItself ? nearestAspectRatio(images[0]) : tileAspectRatio(tx.film, set);
      const wish = {
        ...given,
        prompt: args.instruction,
        instructed: true,
        aspectRatio,
        seed: args.seed,
        count: args.count,
      } as const;
      const warnings = [chosenNote(tile), likenessNote(tx.film, set, tile)].filter((note) => note !== undefined);
      return {
        job_ids: queueVersions(tx, context, wish, { set, tile }),
        references: images.map(({ id }) => id),
        warnings: warnings.length > 0 ? warnings : undefined,
      };
    });
  },
});

/** A set's later Tiles take their likeness from its first, and a lock sends them all. */
function likenessNote(film: Film, set: ReferenceSet, edited: Tile): string | undefined {
  const [first, ...later] = set.tiles;
  const names = later.filter((tile) => currentVersion(film, tile)).map(({ name }) => name);
  if (edited.id !== first.id || names.length === 0) return undefined;
  return `This does not change ${listSome(names)}. If the likeness moves, generate_tile again to match before locking.`;
}
