import { settingsOf } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import { spokenText } from "../line_length.ts";
import type { ShotTiming } from "../performance/mod.ts";
import { capitalised, unshouted } from "../prompting/capitals.ts";
import { seenAction, seenDirection } from "../prompting/shot_action.ts";
import type { ActionBeat, Beat, Phrase, Speech } from "./brief.ts";
import type { BriefEntity } from "./brief_subjects.ts";
import { actorsOf } from "./line_actors.ts";
import type { SlotContext } from "./slot.ts";
import { untagged } from "./slot_tags.ts";

const READER_NOTES =
  /(?:[,;] ?)?\b(?:(?:with |without |no |not )?(?:English )?sub-?title[ds]?|cont['’]d|continu(?:ed|ing))\b/gi;

/** A Shot's Lines in time. `seen` takes the place of all its action, and is told where the first of that was. */
export function briefBeats(
  context: SlotContext,
  timing: ShotTiming,
  entities: readonly BriefEntity[],
  seen: Phrase | undefined,
): Beat[] {
  const beats = context.subjects.lines.flatMap((line, index): Beat[] => {
    const { start, end } = timing.lines[index];
    // A set length can end a recorded Shot before its last Lines are heard.
    if (timing.slice && start >= timing.frames) return [];
    if (line.title_card) return [{ kind: "title", start, end, text: line.text }];
    if (line.kind === "action") return [{ kind: "action", start, end, ...actionOf(context, line) }];
    return [{ kind: "speech", start, end, ...speechOf(context, line, entities, index) }];
  });
  if (!seen) return beats;
  const first = Math.max(0, beats.findIndex(({ kind }) => kind === "action"));
  const told: Beat = { kind: "action", start: 0, end: timing.frames, text: untagged(context.shot.seen!), phrase: seen };
  return beats.filter(({ kind }) => kind !== "action").toSpliced(first, 0, told);
}

function actionOf({ film, subjects }: SlotContext, line: Line): Pick<ActionBeat, "text" | "offScreen"> {
  const inFrame = subjects.players.map(({ character }) => character.id);
  if (subjects.setup.format) {
    const { text, isPartlyUnseen } = seenAction(film, line, inFrame);
    return { text, offScreen: isPartlyUnseen && text === "" };
  }
  const actors = actorsOf(film, line);
  return {
    text: line.text,
    offScreen: inFrame.length > 0 && actors.length > 0 && !actors.some((id) => inFrame.includes(id)),
  };
}

function speechOf(
  { film, shot, subjects }: SlotContext,
  line: Line,
  entities: readonly BriefEntity[],
  index: number,
): Omit<Speech, "kind" | "start" | "end"> {
  const inFrame = subjects.players.map(({ character }) => character.id);
  const words = spokenText(line);
  const direction = line.parenthetical && playedDirection(line.parenthetical);
  const lineBefore = subjects.scene.line_ids[subjects.scene.line_ids.indexOf(line.id) - 1];
  const afterPause = index > 0 && shot.passes_over?.includes(lineBefore);
  const isReworded = subjects.setup.format !== undefined;
  return {
    speakers: line.character_ids.map((speaker) => entities.findIndex(({ id }) => id === speaker)),
    words: isReworded ? unshouted(words) : words,
    language: languageName(line.language ?? settingsOf(film).language),
    parenthetical: direction && isReworded ? seenDirection(film, direction, inFrame) : direction,
    delivery: line.unseen ?? (line.character_ids.some((id) => inFrame.includes(id)) ? "on_screen" : "off_screen"),
    continues: (line.continues ?? false) && !afterPause,
    afterPause,
    // The speech that it is spoken over may be one that the Shot passes over.
    simultaneous: Boolean(line.dual && !line.continues && index > 0) && !afterPause,
  };
}

/** A parenthetical without its notes to the reader. Left in, "subtitled" would ask the model to draw subtitles. */
function playedDirection(parenthetical: string): string {
  return parenthetical.replace(READER_NOTES, "").replace(/^[\s,;:.–—-]+/, "").trim();
}

/** The model knows languages by their English names, and people also type "fr" or "french". */
function languageName(typed: string): string {
  const code = typed.match(/^([a-z]{2})(?:[-_]\w+)*$/i)?.[1];
  const name = (code && new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code)) ?? typed;
  return capitalised(name);
}
