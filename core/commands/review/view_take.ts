import { z } from "zod";
import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { contactSheet, normaliseImage, type Picture, type SheetCell } from "../../../media/image/mod.ts";
import { extractFrames } from "../../../media/video/mod.ts";
import { distinct } from "../../../notices/notice.ts";
import { findTakes } from "../../film/find.ts";
import { reviewNotices } from "../../film/takes/review_notices.ts";
import { frameAt, spreadFrames } from "../../film/takes/take_frames.ts";
import type { Rendition } from "../../model/rendition.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import { idArgument, secondsArgument } from "../arguments.ts";
import { type Context, defineCommand, ImageResult, READS } from "../command.ts";
import { needsTakes } from "../prerequisites.ts";
import { checksDetail, checksView } from "./finding_views.ts";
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
      throw new StudioError("invalid_input", reviewNotices.too_many_frames({ count, most: MAX_FRAMES }));
    }
    const maxSide = args.max_side ?? DEFAULT_SIDE;
    // No cell of a grid is wider than this, so larger frames would only be decoded to be thrown away.
    const cellSide = args.separate || count < 4 ? maxSide : Math.ceil(maxSide / 2);
    const cells = await Promise.all(strips.map((strip) => cellsOf(context, strip, cellSide)));
    const images = args.separate
      ? await Promise.all(cells.flat().map(({ image }) => normaliseImage(image, { format: "jpeg" })))
      : [await sheetOf(cells, strips[0].rendition, maxSide)];
    const reasons = strips.flatMap(({ rendition }) =>
      checksDetail(context.film, context.studio.app.models, rendition).not_run_because ?? []
    );
    return new ImageResult(images, {
      not_run_because: reasons.length > 0 ? distinct(reasons) : undefined,
      takes: strips.map(({ take, rendition, frames }) => {
        const { checks, ...unsettled } = checksView(context.film, rendition);
        return {
          id: take.id,
          label: take.label,
          rendition: rendition.kind,
          times: frames.map(toSeconds),
          checks: checks.length > 0 ? checks : undefined,
          ...unsettled,
        };
      }),
    });
  },
});

function stripOf(context: Context, take: Take, { at, frames }: z.output<typeof input>): Strip {
  const { rendition } = takeVideo(context.project, take);
  const chosen = at?.map((seconds) => frameAt(take, rendition, seconds));
  return { take, rendition, frames: chosen ?? spreadFrames(take, rendition, frames ?? DEFAULT_FRAMES) };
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
