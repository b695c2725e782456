import { settingsOf } from "../../model/film.ts";
import type { CharacterId, LineId, SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Transaction } from "../../model/transaction.ts";
import { divide } from "./divide.ts";
import type { Passage } from "./draft.ts";
import { matchPassages, shareOut } from "./match_lines.ts";
import { wordingOf } from "./words.ts";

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

const DIRECTIONS = ["extension", "unseen", "parenthetical", "dual", "title_card"] as const;

/** Stores a Scene's passages as Lines, keeping the id and settings of every Line that is still there. */
export function reviseLines(
  tx: Transaction,
  sceneId: SceneId,
  oldLines: readonly Line[],
  passages: readonly CastPassage[],
): LineChanges {
  const settings = settingsOf(tx.film);
  const matches = matchPassages(oldLines, passages);
  const changes: Omit<LineChanges, "before" | "after" | "removed"> = { added: [], changed: [], moved: [] };
  const runs: LineId[][] = [];

  passages.forEach((passage, index) => {
    const match = matches[index];
    const shares = match ? shareOut(match.lines, passage.text) : [{ line: undefined, text: passage.text }];
    shares.forEach(({ line: old, text }, shareIndex) => {
      const unchanged = old && wordingOf(old.text) === wordingOf(text);
      const pieces = unchanged ? [old.text] : divide(text, passage.kind, settings);
      runs.push(pieces.map((piece, pieceIndex) => {
        const opens = shareIndex === 0 && pieceIndex === 0;
        const scripted = { ...passage, text: piece, ...(!opens && { continues: true, parenthetical: undefined }) };
        if (old && pieceIndex === 0) {
          if (match?.moved) changes.moved.push(old);
          return reviseLine(tx, old, scripted, changes.changed);
        }
        const line = { id: tx.newId("line"), scene_id: sceneId, ...scripted, skipped: old?.skipped };
        changes.added.push(tx.put("lines", withoutBlanks(line)));
        return line.id;
      }));
    });
  });

  const after = withInsertedLines(runs, oldLines, new Set(changes.moved));
  const remaining = new Set(after);
  const removed = oldLines.filter((line) => !remaining.has(line.id));
  for (const line of removed) tx.remove("lines", line.id);
  return { ...changes, removed, before: oldLines.map((line) => line.id), after };
}

function reviseLine(tx: Transaction, was: Line, scripted: CastPassage, changed: LineChanges["changed"]): LineId {
  const reworded = was.text !== scripted.text || was.character_ids.join() !== scripted.character_ids.join();
  const redirected = DIRECTIONS.some((field) => was[field] !== scripted[field]);
  // A continuing Line takes its language from the parenthetical of an earlier one.
  const retitled = !was.spoken_text && !was.language && was.subtitle !== scripted.subtitle;
  if (!reworded && !redirected && !retitled && was.continues === scripted.continues) return was.id;

  const now = tx.patch("lines", was.id, {
    ...Object.fromEntries(DIRECTIONS.map((field) => [field, scripted[field]])),
    text: scripted.text,
    character_ids: scripted.character_ids,
    continues: scripted.continues,
    ...revisedLanguage(was, scripted, redirected),
  });
  if (reworded || redirected || retitled) changed.push({ was, now, reworded });
  return was.id;
}

/** A person's language stands until the script names another. Their translation goes with the words it translated. */
function revisedLanguage(was: Line, scripted: CastPassage, redirected: boolean): Partial<Line> {
  const translated = was.spoken_text !== undefined;
  const fromScript = redirected && (scripted.language || !translated);
  return {
    subtitle: scripted.subtitle ?? (translated || undefined),
    language: fromScript ? scripted.language : was.language ?? scripted.language,
    spoken_text: was.text === scripted.text ? was.spoken_text : undefined,
  };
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

/** A record without its undefined fields, as it will be when read back from the store. */
export function withoutBlanks<Fields extends object>(record: Fields): Fields {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as Fields;
}
