import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { heldImage } from "../../film/references/held_image.ts";
import { homeOfImage, likenessBetween } from "../../film/references/likeness.ts";
import { isPictureBehindWords } from "../../film/references/redescribed.ts";
import { setState } from "../../film/references/set_state.ts";
import { type PlacedTile, setKind, setTitle, tileNamed, tilesOf } from "../../film/references/sets.ts";
import { tileNotices } from "../../film/references/tile_notices.ts";
import { isDescribed, likenessSentence, sentences, tilePrompt } from "../../film/references/tile_prompt.ts";
import {
  comingPicture,
  type HostChoice,
  isWanted,
  tileAspectRatio,
  tileSource,
} from "../../film/references/tile_source.ts";
import { currentVersion } from "../../film/references/versions.ts";
import type { Film } from "../../model/film.ts";
import type { JobId } from "../../model/ids.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import { dryRunArgument, idArgument, requestKeyArgument, seedArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { page } from "../paging.ts";
import { needsOwners } from "../prerequisites.ts";
import { type Outlook, outlook } from "../rendering/queue_forecast.ts";
import { requireOneOf } from "../require_one_of.ts";
import {
  countArgument,
  ownerArgument,
  placeArguments,
  promptArgument,
  referencesArgument,
  severalSets,
} from "./arguments.ts";
import { findPictureTile, findSet, findSeveralSets, otherHalfNotice, requirePictures } from "./find_set.ts";
import { gatherReferences, inputId, type PictureWish, queueVersions, type References } from "./image_orders.ts";
import { someWarnings } from "./some_warnings.ts";

const input = z.strictObject({
  owner: ownerArgument.optional(),
  ...placeArguments,
  tile: idArgument.optional().describe("A Look has face and full; the rest, main"),
  ...severalSets,
  prompt: promptArgument.optional().describe("Default: composed from the owner's description"),
  references: referencesArgument.describe("Image ids to draw from; [] for words alone"),
  seed: seedArgument.optional(),
  count: countArgument,
  dry_run: dryRunArgument,
  request_key: requestKeyArgument,
});

type Arguments = z.output<typeof input>;

export interface GeneratedTiles extends Outlook {
  job_ids: string[];
  /** The number of pictures. It can be more than `job_ids` or `tiles` lists. */
  queued: number;
  /** `from` is the image or Job whose likeness it keeps. Prompts are given for a dry run. */
  tiles: { name: string; tile: string; from?: string; prompt?: string }[];
  warnings?: Notice[];
  dry_run?: true;
}

interface QueuedTile extends PlacedTile {
  readonly wish: PictureWish;
  readonly jobIds: readonly JobId[];
}

/** More ids than this would crowd a result; wait_for_jobs with none waits for them all. */
const MAX_LISTED_JOBS = 500;

export const generateTile = defineCommand({
  name: "generate_tile",
  title: "Generate reference pictures",
  description: "Queues a new version of a Tile, or without tile fills every empty Tile of owner, owners, scenes or " +
    "all. Later Tiles are made from the first, to keep the likeness. Then wait_for_jobs, view_image, lock_reference_set.",
  input,
  hints: { ...ADDS, openWorldHint: true },
  unavailable: needsOwners,
  async run(args, context): Promise<GeneratedTiles> {
    requireOneOf({ owner: args.owner, owners: args.owners, scenes: args.scenes, all: args.all });
    const given = args.references && await gatherReferences(context, args.references, args);
    const host = { realHost: context.studio.hasRealHost };

    return context.record((tx) => {
      const targets = tilesToMake(tx.film, args, host);
      // Each is queued before the next is planned, since a later Tile is made from the Job of an earlier one.
      const queued = targets.map((placed): QueuedTile => {
        const wish = tileWish(tx.film, placed, args, host, given);
        return { ...placed, wish, jobIds: queueVersions(tx, context, wish, placed) };
      });
      const jobIds = queued.flatMap((each) => each.jobIds);
      return {
        job_ids: args.dry_run ? [] : jobIds.slice(0, MAX_LISTED_JOBS),
        queued: jobIds.length,
        tiles: page(queued, (each) => queuedView(tx.film, each, args), { budget: context.budget / 2 }).items,
        ...outlook(context, jobIds.map((id) => tx.film.jobs.require(id))),
        warnings: warningsFor(tx.film, queued, args),
        dry_run: args.dry_run || undefined,
      };
    });
  },
});

function queuedView(film: Film, { set, tile, wish }: QueuedTile, args: Arguments): GeneratedTiles["tiles"][number] {
  const view = { name: setTitle(film, set), tile: tile.name };
  // A dry run's Jobs never exist, so their ids would mislead.
  if (args.dry_run) return { ...view, prompt: wish.prompt };
  return { ...view, from: wish.references.map(inputId)[0] };
}

function tilesToMake(film: Film, args: Arguments, host: HostChoice): PlacedTile[] {
  const emptyTiles = (set: ReferenceSet): PlacedTile[] =>
    tilesOf(set).filter(({ tile }) => !comingPicture(film, tile, host));
  const { owner, tile } = args;
  const isTailored = args.prompt !== undefined || Boolean(args.references?.length);

  if (owner !== undefined) {
    const names = { ...args, owner };
    if (tile !== undefined || isTailored) return [findPictureTile(film, names)];
    const set = requirePictures(film, findSet(film, names));
    const empty = findSeveralSets(film, { ...names, owners: [owner] }).flatMap(emptyTiles);
    if (empty.length > 0) return empty;
    const isRecast = isPictureBehindWords(film, set) && setState(film, set) !== "pending";
    return isRecast ? tilesOf(set).filter((placed) => isWanted(film, placed)) : [findPictureTile(film, names)];
  }
  if (isTailored) throw new StudioError("invalid_input", tileNotices.prompt_for_many());
  const sets = findSeveralSets(film, args).filter((set) => setKind(set) !== "voice");
  return sets.flatMap(emptyTiles).filter((placed) =>
    tile === undefined ? args.owners || isWanted(film, placed) : tileNamed(placed.set, tile) === placed.tile
  );
}

function tileWish(film: Film, placed: PlacedTile, args: Arguments, host: HostChoice, given?: References): PictureWish {
  const wish = { aspectRatio: tileAspectRatio(film, placed.set), seed: args.seed, count: args.count };
  if (given) {
    const likeness = given.images[0] && likenessBetween(film, placed, homeOfImage(film, given.images[0].id));
    return { ...wish, ...given, prompt: args.prompt ?? tilePrompt(film, placed, likeness) };
  }
  const source = tileSource(film, placed, host);
  if (!source) return { ...wish, references: [], prompt: args.prompt ?? tilePrompt(film, placed) };

  const { input, likeness } = source;
  return {
    ...wish,
    references: [input],
    rehearsal: "image" in input && heldImage(film, input.image)?.rehearsal,
    prompt: args.prompt
      ? `${sentences(likenessSentence(film, placed, likeness))} ${args.prompt}`
      : tilePrompt(film, placed, likeness),
  };
}

function warningsFor(film: Film, queued: readonly QueuedTile[], args: Arguments): Notice[] | undefined {
  if (queued.length === 0) return [tileNotices.no_tile_empty()];
  const bare = args.prompt ? [] : queued.map(({ set }) => set).filter((set) => !isDescribed(film, set));
  const { owner } = args;
  return someWarnings([
    bare.length > 0 && tileNotices.drawn_from_name({ film, sets: bare }),
    ...queued.map(({ set, tile }) => tile.chosen_version_id && tileNotices.version_chosen({ film, set, tile })),
    queued.length === 1 && recastNotice(film, queued[0]),
    owner !== undefined && queued.length === 1 && !queued[0].set.setting && otherHalfNotice(film, { ...args, owner }),
  ]);
}

/** A picture made from words alone shows someone or something new, which the set's other Tiles do not. */
function recastNotice(film: Film, { set, tile, wish }: QueuedTile): Notice | false {
  const others = set.tiles.filter((other) => other.id !== tile.id && currentVersion(film, other));
  return wish.references.length === 0 && others.length > 0 && tileNotices.new_likeness({ film, set, tile, others });
}
