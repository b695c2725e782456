import { writtenTransition } from "../../../media/screenplay/titles.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { Title } from "../../model/cut.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { markTitles, titleAskedBy } from "../script/mark_titles.ts";
import { productionScenes, sceneLines } from "../script_order.ts";
import { isHidden } from "../takes/played_take.ts";
import { isStale } from "../takes/stale.ts";
import { cutNotices } from "./cut_notices.ts";
import { cutOf, saveCut, without } from "./save_cut.ts";

/** Adds a title at a Line, or changes the fields that are given of the one that is there. */
export function setTitle(tx: Transaction, line: Line, change: Title): void {
  const cut = cutOf(tx.film, line.scene_id);
  if (change.removed && !line.title) return saveCut(tx, { ...cut, titles: without(cut.titles, [line.id]) });
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const title: Title = { ...cut.titles?.[line.id], removed: undefined, ...Object.fromEntries(given) };
  if (!title.text && !line.title) {
    throw new StudioError("invalid_input", cutNotices.title_without_words({ film: tx.film, line }));
  }
  if (line.skipped) throw new StudioError("invalid_input", cutNotices.title_on_skipped({ film: tx.film, line }));
  if (title.frames === 0) throw new StudioError("invalid_input", cutNotices.title_empty());
  saveCut(tx, { ...cut, titles: { ...cut.titles, [line.id]: title } });
}

/** Makes the Cut play the script's titles and transitions, or leave them. A Take that acted a title goes stale. */
export function cutFromScript(tx: Transaction, follows: boolean): Notice[] {
  const { film } = tx;
  const wereFresh = film.takes.all().filter((take) => !isHidden(film, take) && !isStale(film, take));
  tx.patch("settings", "project", { cut_from_script: follows || undefined });
  markTitles(tx, film.lines.all());
  const stale = wereFresh.filter((take) => isStale(film, take)).map(({ label }) => label);
  return stale.length > 0 ? [cutNotices.titles_made_stale({ takes: stale })] : [];
}

/** How many titles and transitions the script has that the Cut leaves out, because it does not follow the script. */
export const unplayedInScript: (film: Film) => number = memoized((film) => {
  if (settingsOf(film).cut_from_script) return 0;
  return productionScenes(film).flatMap((scene) => sceneLines(film, scene))
    .filter((line) => !line.skipped && (line.kind === "transition" ? writtenTransition(line.text) : titleAskedBy(line)))
    .length;
});
