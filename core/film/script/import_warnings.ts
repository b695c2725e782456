/** What a person should look at after an import. */
import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import { uncoveredLines } from "../coverage/covered_lines.ts";
import { likelyDuplicates } from "../entities/duplicates.ts";
import { isOnScreen } from "../line_length.ts";
import type { SceneChange } from "./import_draft.ts";
import { importNotices } from "./import_notices.ts";
import type { Imported } from "./import_screenplay.ts";
import { unknownSlugs } from "./lighting.ts";

export function importWarnings(film: Film, imported: Imported): Notice[] {
  const live = imported.changes.filter(({ now }) => !now.omitted);
  const written = live.flatMap(({ lines }) => [...lines?.added ?? [], ...lines?.changed.map(({ now }) => now) ?? []]);
  const isFresh = (pair: readonly { id: string }[]): boolean => !pair.every(({ id }) => imported.known.has(id));
  return [
    ...ifAny(imported.restoredTakes, (takes) => importNotices.takes_restored({ takes })),
    ...revisionWarnings(film, imported),
    ...slugWarnings(film),
    ...ifAny(
      likelyDuplicates(film.characters.all(), "character").filter(isFresh),
      (pairs) => importNotices.alike_characters({ pairs }),
    ),
    ...ifAny(
      likelyDuplicates(film.locations.all(), "location").filter(isFresh),
      (pairs) => importNotices.alike_locations({ pairs }),
    ),
    ...ifAny(
      live.filter(({ was, now }) => !was && !now.location_id).map(({ now }) => now),
      (scenes) => importNotices.scenes_without_location({ scenes }),
    ),
    ...ifAny(
      live.map(({ now }) => now).filter((scene) => scene.script_number),
      (scenes) => importNotices.scenes_keep_numbers({ scenes }),
    ),
    ...ifAny(
      written.filter((line) => line.subtitle && !(line.language && line.spoken_text)),
      (lines) => importNotices.subtitles_unspoken({ lines }),
    ),
  ];
}

export function slugWarnings(film: Film): Notice[] {
  const slugs = unknownSlugs(film);
  return slugs.size > 0 ? [importNotices.unknown_slugs({ slugs })] : [];
}

function revisionWarnings(film: Film, { changes, speakers }: Imported): Notice[] {
  const earlier = changes.filter(({ was }) => was && !was.dropped);
  if (earlier.length > 0 && earlier.every(({ now }) => now.dropped)) return [importNotices.another_film()];
  const aftermaths = changes.flatMap(({ aftermath }) => aftermath ?? []);
  const edits = changes.flatMap(({ lines }) => lines?.changed ?? []);
  return [
    ...ifAny(
      aftermaths.flatMap(({ removedShots }) => removedShots).filter(({ id }) =>
        film.takes.by("shot_id", id).length > 0
      ),
      (shots) => importNotices.shots_lost_lines({ shots }),
    ),
    ...ifAny(speakers.silenced, (names) => importNotices.speakers_silenced({ names, likely: speakers.likely_renamed })),
    ...ifAny(
      aftermaths.flatMap(({ recastLines }) => recastLines).map((id) => film.lines.require(id)),
      (lines) => importNotices.marks_recast({ lines }),
    ),
    ...ifAny(
      changes.filter((change) => leavesUncovered(film, change)).map(({ now }) => now),
      (scenes) => importNotices.new_lines_uncovered({ scenes }),
    ),
    ...ifAny(
      edits.filter(({ was, now }) => was.spoken_text && !now.spoken_text).map(({ was }) => was),
      (lines) => importNotices.spoken_text_cleared({ lines }),
    ),
  ];
}

/** Only once coverage has been planned is its absence news. */
function leavesUncovered(film: Film, { now, lines }: SceneChange): boolean {
  const placed = [...lines?.added ?? [], ...lines?.moved ?? []].filter(isOnScreen);
  if (film.shots.size === 0 || now.omitted || placed.length === 0) return false;
  const uncovered = new Set(uncoveredLines(film, now).map(({ id }) => id));
  return placed.some(({ id }) => uncovered.has(id));
}

function ifAny<Item>(items: readonly Item[], notice: (items: readonly Item[]) => Notice): Notice[] {
  return items.length > 0 ? [notice(items)] : [];
}
