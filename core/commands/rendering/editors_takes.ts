import type { Notice } from "../../../notices/notice.ts";
import { editorsCut } from "../../export/editors_cut.ts";
import { playedRendition } from "../../film/takes/played_take.ts";
import { shortened } from "../../film/wording.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import { type FinalsSaved, finalsSaved } from "../../render/orders/finals_saved.ts";
import type { Context } from "../command.ts";
import { fitting } from "../paging.ts";
import { orderingOf, unclearOrder } from "./chosen_takes.ts";
import { orderNotices } from "./order_notices.ts";

/** What was found in an editor's timeline. */
export interface EditView {
  name: string;
  /** Every Take that it shows, finished or not: what to give `only_takes` once the finals are made. */
  used: string[];
  unknown_clips: string[];
  saved: FinalsSaved;
}

/** The drafts that an editor's timeline shows. Those that cannot be promoted are among them, to be refused by name. */
export async function readEdit(
  context: Context,
  args: { timeline: string; takes?: unknown; scene?: unknown; circled?: boolean; in_cut?: boolean },
): Promise<{ takes: Take[]; view: EditView; warnings: Notice[] }> {
  if (args.takes || args.scene !== undefined || args.circled || args.in_cut) {
    throw unclearOrder("A timeline chooses the Takes by itself, so give no takes, scene, circled or in_cut with it.");
  }
  const { readTimeline } = await import("../../../media/timeline/read/mod.ts");
  const { name, clips } = await readTimeline(args.timeline);
  const { film, budget, studio } = context;
  const cut = editorsCut(film, clips);
  const unknown = cut.unknown.map((each) => shortened(each, 80));
  if (cut.takes.length === 0) throw new StudioError("invalid_input", orderNotices.timeline_has_no_takes({ unknown }));

  const takes = cut.takes.filter((take) => playedRendition(film, take)?.kind !== "final");
  const view = {
    name: shortened(name, 200),
    used: fitting(cut.takes.map(({ label }) => label), budget * 0.1),
    unknown_clips: fitting(unknown, budget * 0.03),
    saved: finalsSaved(orderingOf(context), takes, studio.hosts.map(({ name }) => name)),
  };
  return { takes, view, warnings: unknown.length > 0 ? [orderNotices.timeline_unknown_clips({ unknown })] : [] };
}
