import { z } from "zod";
import { type Frames, toFrames, toSeconds } from "../../../media/frame_time.ts";
import { contactSheet, normaliseImage, type Picture, type SheetCell } from "../../../media/image/mod.ts";
import { extractFrames } from "../../../media/video/mod.ts";
import { findTakes } from "../../film/find.ts";
import type { Rendition } from "../../model/rendition.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import { idArgument, secondsArgument } from "../arguments.ts";
import { type Context, defineCommand, ImageResult, READS } from "../command.ts";
import { needsTakes } from "../prerequisites.ts";
import { takeVideo } from "./take_video.ts";

interface Strip {
  readonly take: Take;
  readonly rendition: Rendition;
  readonly frames: readonly Frames[];
}

const MAX_FRAMES = 16;
const DEFAULT_FRAMES = 6;
const DEFAULT_SIDE = 1024;

export const MAX_COMPARED = 6;

const input = z.strictObject({
  takes: z.array(idArgument).min(1).max(MAX_COMPARED),
  frames: z.int().min(1).max(MAX_FRAMES).optional().describe("Of each Take; 6"),
  at: z.array(secondsArgument).min(1).max(MAX_FRAMES).optional().describe("These seconds instead"),
  max_side: z.int().min(64).max(2048).optional().describe("1024"),
  separate: z.boolean().optional().describe("One image a frame"),
});

export const viewTake = defineCommand({
  name: "view_take",
  title: "View Takes",
  description: "Frames of a Take from its Shot's first to its last, as one sheet labelled with their times. Give a " +
    "few Takes to compare them side by side. It does not mark them seen.",
  input,
  hints: READS,
  unavailable: needsTakes,
  async run(args, context): Promise<ImageResult> {
    const strips = findTakes(context.film, args.takes).map((take) => stripOf(context, take, args));
    const count = strips.reduce((sum, strip) => sum + strip.frames.length, 0);
    if (args.separate && count > MAX_FRAMES) {
      throw new StudioError(
        "invalid_input",
        `That is ${count} separate images and the limit is 16. Ask for fewer frames.`,
      );
    }
    const maxSide = args.max_side ?? DEFAULT_SIDE;
    // No cell of a grid is wider than this, so larger frames would only be decoded to be thrown away.
    const cellSide = args.separate || count < 4 ? maxSide : Math.ceil(maxSide / 2);
    const cells = await Promise.all(strips.map((strip) => cellsOf(context, strip, cellSide)));
    const images = args.separate
      ? await Promise.all(cells.flat().map(({ image }) => normaliseImage(image, { format: "jpeg" })))
      : [await sheetOf(cells, strips[0].rendition, maxSide)];
    return new ImageResult(images, {
      takes: strips.map(({ take, rendition, frames }) => ({
        id: take.id,
        label: take.label,
        rendition: rendition.kind,
        times: frames.map(toSeconds),
        checks: rendition.checks?.length ? rendition.checks : undefined,
      })),
    });
  },
});

function stripOf(context: Context, take: Take, { at, frames }: z.output<typeof input>): Strip {
  const { rendition } = takeVideo(context.project, take);
  if (!at) {
    return { take, rendition, frames: spread(frames ?? DEFAULT_FRAMES, Math.min(take.frames, rendition.frames)) };
  }
  const late = at.find((seconds) => toFrames(seconds) > rendition.frames);
  if (late !== undefined) {
    const length = toSeconds(rendition.frames);
    throw new StudioError(
      "invalid_input",
      `Take ${take.label} ends at ${length} s, before ${late} s. Give earlier times.`,
    );
  }
  return { take, rendition, frames: at.map((seconds) => Math.min(toFrames(seconds), rendition.frames - 1)) };
}

/** Evenly from the first frame to the last; a single one is the middle. */
function spread(count: number, length: Frames): Frames[] {
  if (count === 1) return [Math.floor(length / 2)];
  return Array.from({ length: count }, (_, index) => Math.round(index * (length - 1) / (count - 1)));
}

async function cellsOf({ project, signal }: Context, strip: Strip, maxSide: number): Promise<Required<SheetCell>[]> {
  const images = await extractFrames(project.media.path(strip.rendition.master), strip.frames, { maxSide, signal });
  return images.map((image, index) => ({
    image,
    label: `${strip.take.label} · ${toSeconds(strip.frames[index]).toFixed(2)} s`,
  }));
}

/** Takes being compared get a column each or a row each, whichever shows their frames larger. */
function sheetOf(strips: SheetCell[][], shape: Rendition, maxSide: number): Promise<Picture> {
  if (strips.length === 1) return contactSheet(strips[0], { maxSide });
  const [takes, moments] = [strips.length, strips[0].length];
  const longerSide = (columns: number, rows: number): number => Math.max(columns * shape.width, rows * shape.height);
  if (longerSide(moments, takes) <= longerSide(takes, moments)) {
    return contactSheet(strips.flat(), { maxSide, columns: moments });
  }
  const byMoment = strips[0].flatMap((_, moment) => strips.map((cells) => cells[moment]));
  return contactSheet(byMoment, { maxSide, columns: takes });
}
