/** Reads text: Fountain, and the other ways in which scripts are typed, which are first turned into Fountain. */
import { stripVTControlCharacters } from "node:util";
import type { Notice } from "../../../notices/notice.ts";
import type { Steps } from "../../steps.ts";
import { isTransition } from "../directions.ts";
import { headingOn, readFountain } from "../fountain.ts";
import { plainText, storyLines } from "../fountain_markup.ts";
import { type Manuscript, tidy } from "../paragraph.ts";
import { measureIndents } from "../printed/indents.ts";
import { readRows } from "../printed/read_rows.ts";
import { rowsOfText } from "../printed/rows.ts";
import { screenplayNotices } from "../screenplay_notices.ts";
import { fieldOn } from "./labels.ts";
import { fromMarkdown, isBoldName, isMarkdown } from "./markdown.ts";
import { withColumnsStacked, withoutPageMarks } from "./page_marks.ts";
import { withSceneHeadings } from "./scene_labels.ts";
import { countFountainCues, withCuesClosedUp, withNamedSpeeches } from "./speeches.ts";

const OPENS_STORY = /^(?:(?:OVER |ON )?BLACK\b|SUPER:|TITLE CARD:)|\((?:V\.O|O\.S)\.\)/;

export function* readTyped(source: string): Steps<Manuscript & { isMarkdown: boolean }> {
  const warnings: Notice[] = [];
  const typed = withoutPageMarks(storyLines(stripVTControlCharacters(source), warnings));
  yield;
  let cues = countFountainCues(typed);
  yield;
  const indented = byIndents(typed, cues);
  if (indented) return { ...indented, warnings, isMarkdown: false };

  const markdown = isMarkdown(typed, cues) ? fromMarkdown(typed) : undefined;
  let lines: readonly string[] = withSceneHeadings(withColumnsStacked(markdown?.lines ?? typed));
  const story = markdown && storyOf(lines, warnings);
  if (story) cues = countFountainCues(lines = story);
  yield;
  const named = withNamedSpeeches(lines, cues);
  const closed = named === lines ? withCuesClosedUp(lines, cues, isBoldName) : named;
  if (!markdown && closed !== named) warnings.push(screenplayNotices.script_double_spaced());

  const { title, author, paragraphs } = yield* readFountain(closed);
  const front = markdown && (yield* readFountain(markdown.lines.slice(0, 60)));
  return {
    title: markdown?.title ?? front?.title ?? title,
    author: front?.author ?? author,
    paragraphs,
    warnings,
    isMarkdown: markdown !== undefined,
  };
}

/** Where the indents find far more speeches than the blank lines do: the text has none of those, or has them everywhere. */
function byIndents(lines: readonly string[], fountainCues: number): Manuscript | undefined {
  if (lines.filter((line) => /^(?: {5}|\t)\s*\S/.test(line)).length < 2 * fountainCues + 2) return undefined;
  const rows = rowsOfText(lines);
  const indents = measureIndents(rows);
  const read = indents && readRows(rows, indents);
  return read && read.paragraphs.filter(({ type }) => type === "cue").length > 1.5 * fountainCues + 1
    ? read
    : undefined;
}

/** A script in Markdown often comes wrapped in a logline, a list of its Characters, and notes after its end. */
function storyOf(lines: readonly string[], warnings: Notice[]): readonly string[] {
  const texts = lines.map((line) => tidy(plainText(line.slice(0, 300))));
  const firstScene = lines.findIndex((line) => headingOn(line));
  if (firstScene < 0) return lines;
  const opening = texts.slice(0, firstScene);
  const lastFront = opening.findLastIndex((text) =>
    text.startsWith("# ") || (fieldOn(text) && !OPENS_STORY.test(text))
  );
  const opens = opening.findIndex((text) => isTransition(text) || OPENS_STORY.test(text) && !/[:：] ?\S|^#/.test(text));
  const start = opens >= 0 ? opens : lastFront >= 0 ? firstScene : 0;

  const lastScene = lines.findLastIndex((line) => headingOn(line));
  const close = texts.findIndex((text, at) => at > lastScene && /^(?:> ?)?(?:THE END|END|FIN)\.?(?: ?<)?$/.test(text));
  const end = close < 0 ? lines.length : close + 1;
  const left = [...texts.slice(0, start), ...texts.slice(end)].filter((text) => /^[\p{L}\p{N}]/u.test(text));
  if (left.length > 0) warnings.push(screenplayNotices.script_notes_left_out({ count: left.length, first: left[0] }));
  return lines.slice(start, end);
}
