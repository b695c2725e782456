import { basename } from "node:path";
import { z } from "zod";
import { type ImageSource, inspectImage, sameShape, type Size } from "../../../media/image/mod.ts";
import { extractFrames } from "../../../media/video/mod.ts";
import type { Notice } from "../../../notices/notice.ts";
import { shapeOf, shotAspectRatio } from "../../film/coverage/aspect_ratio.ts";
import { findShot, findTake } from "../../film/find.ts";
import { keyframeNotices } from "../../film/references/keyframe_notices.ts";
import { locksBehind } from "../../film/references/keyframe_pictures.ts";
import type { Anchor, Keyframe } from "../../model/keyframe.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { keepPicture } from "../../render/images/image_files.ts";
import { readFrozenInputs } from "../../render/inputs/kept_inputs.ts";
import { idArgument, pathArgument } from "../arguments.ts";
import { CHANGES, type Context, defineCommand } from "../command.ts";
import { needsShots } from "../prerequisites.ts";
import { findImage } from "../references/find_image.ts";
import { requireOneOf } from "../require_one_of.ts";
import { takeVideo } from "../review/take_video.ts";
import { anchorArguments } from "./anchor.ts";

export interface ImportedKeyframe {
  keyframe: string;
  shot: string;
  anchor: Anchor;
  width: number;
  height: number;
  warnings?: Notice[];
}

/** A picture to make a Keyframe of, and what the Keyframe inherits from it. */
interface Still extends Size, Pick<Keyframe, "provenance" | "lock_ids" | "rehearsal"> {
  readonly source: ImageSource;
  /** Set for a file from outside, whose original is kept. */
  readonly extension?: string;
}

export const importKeyframe = defineCommand({
  name: "import_keyframe",
  title: "Import a Keyframe",
  description: "Pins a Shot's start or end to an image file, an image held (an earlier Keyframe's id chooses it " +
    "again), or a Take's first or last frame, to carry on from another Shot. Another shape is cropped.",
  input: z.strictObject({
    ...anchorArguments,
    path: pathArgument.optional(),
    image: idArgument.optional(),
    take: idArgument.optional(),
    frame: z.enum(["first", "last"]).optional().describe("Default: last for start, first for end"),
  }),
  hints: { ...CHANGES, openWorldHint: true },
  unavailable: needsShots,
  paths: { path: "read" },
  async run(
    { anchor, path, image, take, frame, ...args },
    context,
  ): Promise<ImportedKeyframe & { undo_label?: string }> {
    const { film, project } = context;
    requireOneOf({ path, image, take });
    if (frame && !take) throw new StudioError("invalid_input", keyframeNotices.frame_without_take());
    const shot = findShot(film, args.shot);
    const ratio = shotAspectRatio(film, shot);

    const own = film.keyframes.get(image?.trim().toLowerCase());
    if (own?.shot_id === shot.id && own.anchor === anchor && sameShape(own.picture, shapeOf(ratio))) {
      return context.edit((tx) => choose(tx, shot, own, "Choose"));
    }
    const { source, width, height, extension, ...inherited } = path
      ? await fileStill(path)
      : image
      ? await heldStill(context, image)
      : await takeStill(context, take!, frame ?? (anchor === "start" ? "last" : "first"));
    const shape = sameShape({ width, height }, shapeOf(ratio)) ? undefined : shapeOf(ratio);
    const picture = await keepPicture(project, source, "keyframes", { shape });
    const original = path && await project.media.keepCopy(path, `originals/image${extension}`);

    return context.edit((tx) => {
      const keyframe = tx.put("keyframes", {
        id: tx.newId("keyframe"),
        shot_id: shot.id,
        anchor,
        picture,
        ...(original && { original }),
        ...inherited,
        created_at: new Date().toISOString(),
      });
      const cropped = keyframeNotices.keyframe_reshaped({ width, height, ratio });
      return { ...choose(tx, findShot(tx.film, shot.id), keyframe, "Import"), warnings: shape && [cropped] };
    });
  },
});

function choose(tx: Transaction, shot: Shot, { id, anchor, picture }: Keyframe, verb: string): ImportedKeyframe {
  const removed = shot.removed_keyframe_ids?.filter((each) => each !== id);
  tx.patch("shots", shot.id, {
    chosen_keyframes: { ...shot.chosen_keyframes, [anchor]: id },
    removed_keyframe_ids: removed?.length ? removed : undefined,
  });
  tx.label(`${verb} the ${anchor} Keyframe of ${shot.label}`);
  return { keyframe: id, shot: shot.label, anchor, width: picture.width, height: picture.height };
}

async function fileStill(path: string): Promise<Still> {
  return {
    ...await inspectImage(path),
    source: path,
    provenance: { kind: "imported", name: basename(path) },
    lock_ids: [],
  };
}

async function heldStill({ film, project }: Context, typed: string): Promise<Still> {
  const { id, path, width, height, rehearsal } = await findImage(project, typed);
  const lock_ids = locksBehind(film, [{ image: id }]);
  return {
    source: path,
    width,
    height,
    provenance: { kind: "imported", image: id },
    lock_ids,
    ...(rehearsal && { rehearsal }),
  };
}

/** "Last" is the Shot's last frame, not the handle's. */
async function takeStill({ project, signal }: Context, typed: string, which: "first" | "last"): Promise<Still> {
  const { take, rendition: { width, height, frames, rehearsal }, path } = takeVideo(
    project,
    findTake(project.film, typed),
  );
  const frame = which === "first" ? 0 : Math.min(take.frames, frames) - 1;
  const [source] = await extractFrames(path, [frame], { signal });
  const provenance = { kind: "take", take_id: take.id, frame } as const;
  const { lock_ids } = readFrozenInputs(project, take);
  return { source, width, height, provenance, lock_ids, ...(rehearsal && { rehearsal }) };
}
