import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { shapeOf } from "../../film/coverage/aspect_ratio.ts";
import { appearances } from "../../film/entities/appearances.ts";
import { type Entity, entityById } from "../../film/entities/entity.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { unframedNotice } from "../../film/entities/framing.ts";
import { referenceSet } from "../../film/references/active_lock.ts";
import { mismatches } from "../../film/references/likeness.ts";
import { distinctSets, ownSet, standsInFor } from "../../film/references/location_sets.ts";
import { isWorthLocking } from "../../film/references/lock_snapshot.ts";
import { placesAt } from "../../film/references/places.ts";
import { setNotices } from "../../film/references/set_notices.ts";
import { setById } from "../../film/references/sets.ts";
import { tileNotices } from "../../film/references/tile_notices.ts";
import { tileAspectRatio } from "../../film/references/tile_source.ts";
import { comingJobs } from "../../film/references/versions.ts";
import { lookVoice } from "../../film/references/voices.ts";
import { playedRendition, takeLineMarks } from "../../film/takes/played_take.ts";
import { takesStaleFrom } from "../../film/takes/stale.ts";
import { isInPlay, pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import type { RenderQueue } from "../../render/queue/render_queue.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { type EntityView, entityView } from "../entities/entity_views.ts";
import { findOwnedSets, findSet } from "./find_set.ts";
import {
  FULL_DETAIL,
  type SetSummary,
  setSummary,
  type SnapshotView,
  snapshotView,
  type TileView,
  tileView,
} from "./set_view.ts";
import { type JobBrief, jobBrief } from "../rendering/job_view.ts";

export interface PageTile extends TileView {
  id: string;
  jobs: JobBrief[];
  /** The Job behind `failure`. */
  failed_job?: string;
}

export interface PageSet extends SetSummary {
  notes: string;
  /** The width over the height of a generated picture. */
  shape: number;
  /** Locking now would make a new snapshot. */
  lockable: boolean;
  /** A Lighting that the Location has no Scene under and no work in, or the voice of a Look that has no clip. */
  spare?: true;
  /** What is wrong with it as it stands. */
  cautions: Notice[];
  tiles: PageTile[];
  snapshots: (SnapshotView & { created_at: string })[];
}

export interface ReferencesPage {
  entity: EntityView;
  sets: PageSet[];
  /** Shots that should be sent the Entity are not. */
  unframed?: Notice;
  /** The set that was asked for by its id, its Look or its Wardrobe item. */
  focus?: string;
}

const MAX_LISTED = 100;

export const getReferencesPage = defineCommand({
  name: "get_references_page",
  title: "Read an Entity with all its references",
  description: "An Entity and its sets in full. A Look, Wardrobe item or set gives the page that it is on.",
  input: z.strictObject({ entity: idArgument }),
  hints: READS,
  filmmakerOnly: true,
  run({ entity: typed }, { film, queue }): ReferencesPage {
    const namedSet = setById(film, typed);
    const named = findEntity(film, namedSet?.owner_id ?? typed);
    const entity = "character_id" in named ? entityById(film, named.character_id)! : named;
    const owned = entity.kind === "location_folder" ? [] : findOwnedSets(film, { owner: entity.id });
    if (entity.kind === "location") owned.push(...owned.flatMap((set) => standsInFor(film, set) ?? []));
    const shown = new Set(owned.map(({ id }) => id));
    const sets = distinctSets([...owned, ...everyLighting(film, entity), ...everyVoice(film, entity)]);
    return {
      entity: entityView(film, entity, Infinity),
      sets: sets.map((set) => ({ ...pageSet(film, queue, set), spare: !shown.has(set.id) || undefined })),
      unframed: unframedNotice(film, entity),
      focus: namedSet?.id ?? ("character_id" in named ? referenceSet(film, named.id).id : undefined),
    };
  },
});

export const listStaleFromSet = defineCommand({
  name: "list_stale_from_set",
  title: "List the Takes that a lock has made stale",
  description: "The Takes made under another Lock snapshot of a Reference set, that a re-roll of it would make again.",
  input: z.strictObject({ reference_set: idArgument }),
  hints: READS,
  filmmakerOnly: true,
  run({ reference_set }, { film }): { takes: string[]; count: number } {
    const takes = takesStaleFrom(film, [findSet(film, { owner: reference_set }).id])
      .filter((take) => isInPlay(film, take));
    return { takes: takes.slice(0, MAX_LISTED).map((take) => take.label), count: takes.length };
  },
});

export const listSpokenLines = defineCommand({
  name: "list_spoken_lines",
  title: "List a Character's rendered speeches",
  description: "The first Lines that a Character speaks alone in a rendered Take, to take a voice from.",
  input: z.strictObject({ character: idArgument, take: z.string().optional().describe("The start of a label") }),
  hints: READS,
  filmmakerOnly: true,
  run({ character, take: sought = "" }, { film }): { speeches: { take: string; line: string; text: string }[] } {
    const id = film.looks.get(character)?.character_id ?? findEntity(film, character, ["character"]).id;
    const speeches = appearances(film, id).values()
      .flatMap((scene) => film.takes.by("scene_id", scene.id))
      .filter((take) => take.label.toUpperCase().startsWith(sought.trim().toUpperCase()) && playedRendition(film, take))
      .flatMap((take) =>
        takeLineMarks(film, take).flatMap((mark) => film.lines.get(mark.line_id) ?? [])
          .filter(({ character_ids }) => character_ids.length === 1 && character_ids[0] === id)
          .map((line) => ({ take: take.label, line: line.id, text: line.text }))
      );
    return { speeches: speeches.take(MAX_LISTED).toArray() };
  },
});

function everyLighting(film: Film, entity: Entity): ReferenceSet[] {
  if (entity.kind !== "location") return [];
  const seen = new Set(placesAt(film, entity.id).map(({ setting }) => setting));
  return [...seen.size > 0 ? seen : [undefined]].flatMap((setting) =>
    film.lightings.all().map(({ id }) => ownSet(film, { location: entity.id, setting, lighting: id }))
  );
}

function everyVoice(film: Film, entity: Entity): ReferenceSet[] {
  if (entity.kind !== "character") return [];
  return film.looks.by("character_id", entity.id).filter(({ id }) => id !== entity.default_look_id)
    .map(({ id }) => lookVoice(film, id));
}

function pageSet(film: Film, queue: RenderQueue, set: ReferenceSet): PageSet {
  const { width, height } = shapeOf(tileAspectRatio(film, set));
  return {
    ...setSummary(film, set),
    notes: set.notes,
    shape: width / height,
    lockable: isWorthLocking(film, set),
    cautions: cautionsOf(film, set),
    tiles: set.tiles.map((tile) => pageTile(film, queue, tile)),
    snapshots: film.locks.by("set_id", set.id).map((lock) => ({ ...snapshotView(lock), created_at: lock.created_at })),
  };
}

function cautionsOf(film: Film, set: ReferenceSet): Notice[] {
  const own = standsInFor(film, set);
  return [
    ...own ? [setNotices.picture_serves_both({ film, set, own })] : [],
    ...mismatches(film, set).filter(({ tile }) => comingJobs(film, tile).length === 0)
      .map((mismatch) => tileNotices.other_likeness({ film, ...mismatch })),
  ];
}

function pageTile(film: Film, queue: RenderQueue, tile: Tile): PageTile {
  const view = tileView(film, tile, FULL_DETAIL);
  return {
    ...view,
    id: tile.id,
    // A deleted Source sheet can be neither shown nor cropped again.
    versions: view.versions.map(({ provenance, ...version }) => (
      { ...version, provenance: { ...provenance, source_sheet: film.source_sheets.get(provenance.source_sheet)?.id } }
    )),
    jobs: pendingJobs(film, tile.id).map((job) => jobBrief(job, queue, queue.moment())),
    failed_job: view.failure && film.jobs.by("subject_id", tile.id).at(-1)?.id,
  };
}
