import { z } from "zod";
import { toFrames, toSeconds } from "../../../media/frame_time.ts";
import type { ImageSource } from "../../../media/image/mod.ts";
import { extractFrames } from "../../../media/video/mod.ts";
import { isEntityName } from "../../film/entities/find_entity.ts";
import { findShot, findTake } from "../../film/find.ts";
import { pictureNotices } from "../../film/references/picture_notices.ts";
import { keyframeSheet, lineUpSheet, lockSheet, setSheet, type SheetPlan } from "../../film/references/set_sheet.ts";
import { setById, setTitle, tileById } from "../../film/references/sets.ts";
import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import {
  drawSheet,
  type FullSize,
  MAX_VIEW_SIDE,
  originalOf,
  previewOf,
  savePicture,
} from "../../render/images/image_views.ts";
import { cursorArgument, idArgument, idsArgument, pathArgument, secondsArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand, ImageResult } from "../command.ts";
import { parseCursor } from "../paging.ts";
import { requireOneOf } from "../require_one_of.ts";
import { takeVideo } from "../review/take_video.ts";
import { severalSets } from "./arguments.ts";
import { findImage } from "./find_image.ts";
import { findSet, findSeveralSets, type SeveralSetNames } from "./find_set.ts";
import { provenanceView } from "./set_view.ts";

export const DEFAULT_VIEW_SIDE = 1024;

export const maxSideArgument = z.int().min(16).max(MAX_VIEW_SIDE).optional().describe(`Default ${DEFAULT_VIEW_SIDE}`);

const IMAGE_ID = /^(?:version|keyframe|sheet|panel|atlas)_/;

/** Something to look at. */
interface Sight {
  /** The same key always means the same pixels. */
  readonly key: string;
  readonly facts: { image: string } & Record<string, unknown>;
  /** `side` is a hint, for what is drawn to order. */
  draw(side: number): Promise<ImageSource>;
  /** Where its full size is found, if that is more than was kept for the models. */
  readonly original?: FullSize;
}

export const viewImage = defineCommand({
  name: "view_image",
  title: "View an image",
  description: "Shows any picture by id, or a Take's frame. A Reference set, Lock snapshot or owner's name gives a " +
    "sheet of its versions. In place of image, owners, scenes or all shows many sets on one sheet.",
  input: z.strictObject({
    image: idArgument.optional(),
    ...severalSets,
    keyframes: idsArgument.optional().describe("Of these Shots, on one sheet"),
    cursor: cursorArgument,
    at: secondsArgument.optional().describe("Seconds into a Take"),
    max_side: maxSideArgument,
    save_to: pathArgument.optional().describe("Write it full size to this new .png or .jpg file instead"),
  }),
  hints: { ...ADDS, idempotentHint: true, openWorldHint: true },
  paths: { save_to: "write" },
  async run({ image, at, max_side = DEFAULT_VIEW_SIDE, save_to, cursor, keyframes, ...sets }, context) {
    requireOneOf({ image, owners: sets.owners, scenes: sets.scenes, all: sets.all, keyframes });
    if (image === undefined && at !== undefined) {
      throw new StudioError("invalid_input", pictureNotices.moment_without_take({}));
    }
    const sight = image !== undefined
      ? await findSight(context, image, at, cursor)
      : keyframes
      ? keyframesOf(context, keyframes, cursor)
      : lineUp(context, sets, cursor);
    const { key, facts, draw, original } = sight;
    if (save_to) {
      const fullSize = original ?? { source: await draw(MAX_VIEW_SIDE) };
      return { ...facts, ...await savePicture(fullSize, save_to, facts.image) };
    }
    return new ImageResult([await previewOf(context.project, key, max_side, () => draw(max_side))], facts);
  },
});

async function findSight(context: Context, typed: string, at?: number, cursor?: string): Promise<Sight> {
  const { film, project } = context;
  const id = typed.trim().toLowerCase();
  if (/^take_|^[^\s_]*\d\w*-\d+$/.test(id) || film.takes.by("label", typed).length > 0) {
    return takeFrame(context, typed, at ?? 0);
  }
  if (at !== undefined) throw new StudioError("invalid_input", pictureNotices.moment_without_take({ typed }));

  if (/^shot_/.test(id) || film.shots.by("label", id.toUpperCase()).length > 0) return keyframesOf(context, [typed]);
  const lock = film.locks.get(id);
  const lockedSet = lock && setById(film, lock.set_id);
  if (lock && lockedSet) return sheet(context, id, lockSheet(film, lockedSet, lock));
  if (id.startsWith("set_")) return sheet(context, id, setSheet(film, findSet(film, { owner: id })));
  if (!IMAGE_ID.test(id) && isEntityName(film, typed)) {
    const sets = findSeveralSets(film, { owners: [typed] });
    return sets.length === 1
      ? sheet(context, sets[0].id, setSheet(film, sets[0]))
      : lineUp(context, { owners: [typed] }, cursor);
  }

  const { kind, path, file, width, height, rehearsal } = await findImage(project, typed);
  return {
    key: file ?? id,
    facts: { image: id, kind, width, height, ...describe(film, id), rehearsal: rehearsal || undefined },
    draw: () => Promise.resolve(path),
    original: originalOf(project, id),
  };
}

function lineUp(context: Context, names: SeveralSetNames, cursor: string | undefined): Sight {
  const first = parseCursor(cursor) ?? 0;
  const sets = findSeveralSets(context.film, names).slice(first);
  if (sets.length === 0) throw new StudioError("refused", pictureNotices.no_set_to_show());
  const plan = lineUpSheet(context.film, sets);
  return sheet(context, "references", plan, plan.sets < sets.length ? first + plan.sets : undefined);
}

function keyframesOf(context: Context, typed: readonly string[], cursor?: string): Sight {
  const first = parseCursor(cursor) ?? 0;
  const shots = typed.map((shot) => findShot(context.film, shot)).slice(first);
  if (shots.length === 0) throw new StudioError("invalid_input", pictureNotices.no_shot_to_show());
  const plan = keyframeSheet(context.film, shots);
  return sheet(context, "keyframes", plan, plan.shots < shots.length ? first + plan.shots : undefined);
}

/** `next` is where the following sheet starts. */
function sheet({ project }: Context, id: string, plan: SheetPlan, next?: number): Sight {
  return {
    key: JSON.stringify(plan),
    facts: {
      image: id,
      kind: "sheet",
      name: plan.title,
      shows: plan.cells.map((cell) => cell.label),
      left_out: plan.leftOut || undefined,
      next_cursor: next?.toString(),
    },
    draw: (side) => drawSheet(project, plan, side),
  };
}

function takeFrame({ project, signal }: Context, typed: string, at: number): Sight {
  const { take, rendition, path } = takeVideo(project, findTake(project.film, typed));
  if (toFrames(at) > rendition.frames) {
    const length = toSeconds(rendition.frames);
    throw new StudioError("invalid_input", pictureNotices.moment_past_end({ take: take.label, seconds: length }));
  }
  // A range excludes its end, so the Take's very length means its last frame.
  const frame = Math.min(toFrames(at), rendition.frames - 1);
  const { width, height, rehearsal } = rendition;
  return {
    key: `${rendition.master.path}#${frame}`,
    facts: { image: take.label, kind: "take", at: toSeconds(frame), width, height, rehearsal },
    draw: async () => (await extractFrames(path, [frame], { signal }))[0],
  };
}

function describe(film: Film, id: string): object {
  const version = film.versions.get(id);
  if (version) {
    const placed = tileById(film, version.tile_id);
    const home = placed ? { name: setTitle(film, placed.set), tile: placed.tile.name } : { hidden: true };
    return { ...home, provenance: provenanceView(film, version.provenance) };
  }
  const keyframe = film.keyframes.get(id);
  if (keyframe) {
    const { shot_id, anchor, provenance } = keyframe;
    return { shot: film.shots.get(shot_id)?.label, anchor, provenance: provenanceView(film, provenance) };
  }
  const panel = film.panels.get(id);
  if (panel) return { shot: film.shots.get(panel.shot_id)?.label, caption: panel.caption || undefined };
  const sheet = film.source_sheets.get(id);
  return sheet ? { name: sheet.name, width: sheet.width, height: sheet.height } : {};
}
