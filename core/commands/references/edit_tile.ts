import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { nearestAspectRatio } from "../../film/coverage/aspect_ratio.ts";
import { type OfTile } from "../../film/references/set_notices.ts";
import { tileNotices } from "../../film/references/tile_notices.ts";
import { tileAspectRatio } from "../../film/references/tile_source.ts";
import { currentVersion } from "../../film/references/versions.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, requestKeyArgument, seedArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { needsOwners } from "../prerequisites.ts";
import { countArgument, ownerArgument, placeArguments, promptArgument, referencesArgument } from "./arguments.ts";
import { findPictureTile, otherHalfNotice } from "./find_set.ts";
import { gatherReferences, queueVersions } from "./image_orders.ts";
import { someWarnings } from "./some_warnings.ts";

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
  async run(args, context): Promise<{ job_ids: string[]; references: string[]; warnings?: Notice[] }> {
    const placed = findPictureTile(context.film, args);
    const current = currentVersion(context.film, placed.tile);
    const ids = args.references?.length ? args.references : current && [current.id];
    if (!ids) throw new StudioError("invalid_input", tileNotices.nothing_to_edit({ film: context.film, ...placed }));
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
      const facts = { film: tx.film, set, tile };
      return {
        job_ids: queueVersions(tx, context, wish, { set, tile }),
        references: images.map(({ id }) => id),
        warnings: someWarnings([
          tile.chosen_version_id && tileNotices.version_chosen(facts),
          likenessNotice(facts),
          otherHalfNotice(tx.film, args),
        ]),
      };
    });
  },
});

/** A set's later Tiles take their likeness from its first, and a lock sends them all. */
function likenessNotice(facts: OfTile): Notice | false {
  const [first, ...later] = facts.set.tiles;
  const others = later.filter((tile) => currentVersion(facts.film, tile));
  return facts.tile.id === first.id && others.length > 0 && tileNotices.edit_leaves_others({ ...facts, others });
}
