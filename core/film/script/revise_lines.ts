import { settingsOf } from "../../model/film.ts";
import type { CharacterId, LineId, SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Transaction } from "../../model/transaction.ts";
import { divide, MAX_LINE_CHARACTERS } from "./divide.ts";
import type { Passage } from "./draft.ts";
import { titleAskedBy } from "./mark_titles.ts";
import { matchPassages, shareOut } from "./match_lines.ts";
import type { Recall } from "./recall_lines.ts";
import { type SubtitleMark, subtitleMark } from "./subtitle_mark.ts";
import { likeness, sameWording, vocabularyOf } from "./words.ts";

export type CastPassage = Omit<Passage, "speakers"> & { readonly character_ids: readonly CharacterId[] };

/** What a draft did to one Scene's Lines. */
export interface LineChanges {
  /** The Scene's Lines before and after, in order. */
  readonly before: readonly LineId[];
  readonly after: readonly LineId[];
  readonly added: Line[];
  /** `reworded` means other words or another speaker; otherwise only a direction such as a parenthetical changed. */
  readonly changed: { readonly was: Line; readonly now: Line; readonly reworded: boolean }[];
  readonly moved: Line[];
  readonly removed: Line[];
}

/** Below this likeness, new words are something else in the same place, which nobody has timed or chosen to skip. */
const SAME_BEAT = 0.25;

/** Stores a Scene's passages as Lines, keeping the id and settings of every Line that is still there. */
export function reviseLines(
  tx: Transaction,
  sceneId: SceneId,
  oldLines: readonly Line[],
  passages: readonly CastPassage[],
  recall?: Recall,
): LineChanges {
  const settings = settingsOf(tx.film);
  const matches = matchPassages(oldLines, passages);
  const changes: Omit<LineChanges, "before" | "after" | "removed"> = { added: [], changed: [], moved: [] };
  const oldMarks = subtitleMarks(oldLines, settings.language);
  const runs: LineId[][] = [];
  const isTitle = (passage: CastPassage): boolean =>
    Boolean(settings.cut_from_script && passage.text.length <= MAX_LINE_CHARACTERS && titleAskedBy(passage));

  /** The Lines that a share of a passage makes, each with the one that it was in an earlier draft. */
  function piecesOf(passage: CastPassage, share: string, old?: Line): { text: string; earlier?: Line }[] {
    if (old && sameWording(old.text, share)) return [{ text: old.text }];
    const recalled = (text: string) =>
      recall?.({ ...passage, text })?.map((earlier) => ({ text: earlier.text, earlier }));
    return (old ? undefined : recalled(share)) ??
      (isTitle(passage) ? [share] : divide(share, passage.kind, settings)).flatMap((text, at) =>
        (old && at === 0 ? undefined : recalled(text)) ?? [{ text }]
      );
  }

  passages.forEach((passage, index) => {
    const match = matches[index];
    const shares = match ? shareOut(match.lines, passage.text) : [{ line: undefined, text: passage.text }];
    shares.forEach(({ line: old, text }, shareIndex) => {
      runs.push(
        piecesOf(passage, text, old).map(({ text: piece, earlier }, pieceIndex) => {
          const opens = shareIndex === 0 && pieceIndex === 0;
          const scripted = { ...passage, text: piece, ...(!opens && { continues: true, parenthetical: undefined }) };
          if (old && pieceIndex === 0) {
            if (match?.moved) changes.moved.push(old);
            return reviseLine(tx, old, oldMarks.get(old), scripted, changes.changed);
          }
          const line = earlier
            ? { ...scripted, ...settingsOn(earlier), scene_id: sceneId }
            : { id: tx.newId("line"), scene_id: sceneId, ...scripted, skipped: old?.skipped };
          changes.added.push(tx.put("lines", line));
          return line.id;
        }),
      );
    });
  });

  const after = withInsertedLines(runs, oldLines, new Set(changes.moved));
  const remaining = new Set(after);
  const removed = oldLines.filter((line) => !remaining.has(line.id));
  for (const line of removed) tx.remove("lines", line.id);
  return { ...changes, removed, before: oldLines.map((line) => line.id), after };
}

/** What a Line has that the script does not give it. */
function settingsOn(line: Line): Pick<Line, "id"> & Partial<Line> {
  const { id, origin, frames, skipped, mention_ids, spoken_text, subtitle, language } = line;
  return { id, origin, frames, skipped, mention_ids, ...(spoken_text && { spoken_text, subtitle, language }) };
}

/** @param oldMark What the earlier draft said of the Line's language. Until that changes, a person's word stands. */
function reviseLine(
  tx: Transaction,
  was: Line,
  oldMark: SubtitleMark | undefined,
  scripted: CastPassage,
  changed: LineChanges["changed"],
): LineId {
  const { text, character_ids, continues, extension, unseen, parenthetical, dual, title_card } = scripted;
  const reworded = was.text !== text || was.character_ids.join() !== character_ids.join();
  const remarked = !!oldMark?.subtitle !== !!scripted.subtitle || oldMark?.language !== scripted.language;
  const redirected = remarked || !sameWording(was.parenthetical ?? "", parenthetical ?? "") ||
    was.extension !== extension || was.dual !== dual || was.title_card !== title_card;
  if (!reworded && !redirected && was.continues === continues) return was.id;

  const now = tx.patch("lines", was.id, {
    text,
    character_ids,
    continues,
    extension,
    unseen,
    parenthetical,
    dual,
    title_card,
    ...(was.dual !== dual && { simultaneous: scripted.simultaneous }),
    ...(remarked && { subtitle: scripted.subtitle, language: scripted.language }),
    // A translation goes with the words and the language that it was made for.
    ...((was.text !== text || (remarked && was.language !== scripted.language)) && { spoken_text: undefined }),
    ...(was.text !== text && likeness(vocabularyOf(was.text), vocabularyOf(text)) < SAME_BEAT &&
      { skipped: undefined, frames: undefined }),
  });
  if (reworded || redirected) changed.push({ was, now, reworded });
  return was.id;
}

/** The language mark in force at each Line, which lasts from its cue or parenthetical to the end of the speech. */
function subtitleMarks(lines: readonly Line[], filmLanguage: string): Map<Line, SubtitleMark | undefined> {
  let mark: SubtitleMark | undefined;
  return new Map(
    lines.filter((line) => line.kind === "dialogue").map((line) => {
      if (!line.continues) mark = subtitleMark(line.extension, filmLanguage);
      return [line, mark = subtitleMark(line.parenthetical, filmLanguage) ?? mark];
    }),
  );
}

/** Puts each Line that a person inserted back after the nearest earlier Line that has stayed in its place. */
function withInsertedLines(runs: readonly LineId[][], oldLines: readonly Line[], moved: ReadonlySet<Line>): LineId[] {
  const runOf = new Map(runs.map((run) => [run[0], run]));
  const opening: LineId[] = [];
  let anchor = opening;
  for (const line of oldLines) {
    if (line.origin === "inserted") anchor.push(line.id);
    else if (!moved.has(line)) anchor = runOf.get(line.id) ?? anchor;
  }
  return [...opening, ...runs.flat()];
}
