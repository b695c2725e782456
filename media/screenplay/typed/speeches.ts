/** Speeches typed in other ways than Fountain's, which is a cue with the words on the very next line. */
import { isExtension, looksLikeCue, readCue } from "../cue.ts";
import { isCameraSlug, isOmission, isTransition } from "../directions.ts";
import { headingOn } from "../fountain.ts";
import { plainText } from "../fountain_markup.ts";
import { splitHeading } from "../heading.ts";
import { isCapitals, tidy } from "../paragraph.ts";
import { fieldOn } from "./labels.ts";

const NAMED =
  /^([\p{L}][\p{L}\p{M}\p{N} .'’&#/·、-]{0,34}?)((?: ?[(（[][^()（）]{1,80}[)）\]]){0,3}) ?[:：](?!\/\/|\d) ?(.*)$/u;
const BRACKETS = /[(（[]([^()（）[\]]{1,200})[)）\]]/g;
const NO_SPEAKER = /^(?:THE END|END\b|FIN$|ACT |PART |TEASER|COLD OPEN|BEAT$|SILENCE$|(?:OVER )?BLACK\b)/;

interface Named {
  readonly name: string;
  readonly marks: string;
  readonly words: string;
}

function isBlank(line: string | undefined): boolean {
  return !line?.trim();
}

/** A line that Fountain takes for a cue, when words follow it. */
function isCueLine(lines: readonly string[], at: number): boolean {
  const line = lines[at].trim();
  if (line === "" || line.length > 80 || !isBlank(lines[at - 1])) return false;
  return line.startsWith("@") || (looksLikeCue(plainText(line)) && !/^[.#=]|[:：] ?\S/.test(line) && !headingOn(line));
}

export function countFountainCues(lines: readonly string[]): number {
  return lines.filter((_, at) => !isBlank(lines[at + 1]) && isCueLine(lines, at)).length;
}

/**
 * `NORA (softly): We are short.` is a speech in a script that has most of its speeches so. In any other it is action,
 * as `SIGN: Keep out` is.
 */
export function withNamedSpeeches(lines: readonly string[], fountainCues: number): readonly string[] {
  if (lines.filter((line) => /[:：]/.test(line)).length <= fountainCues) return lines;
  let inSpeech = false;
  const found = lines.map((line, at) => {
    inSpeech = !isBlank(line) &&
      (inSpeech ||
        (isBlank(lines[at - 1]) && fountainCues > 0 && line.length < 80 && !/[:：]/.test(line) &&
          isCueLine(lines, at)));
    return inSpeech ? undefined : namedOn(line, lines[at + 1]);
  });
  if (found.filter(Boolean).length <= fountainCues) return lines;

  // "Outside: rain" is action, unless Outside is heard of again.
  const mentions = Map.groupBy(lines.join("\n").toUpperCase().match(/\p{L}+/gu) ?? [], (word) => word);
  const named = found.map((each, at) => {
    if (!each || isCapitals(each.name) || lines[at].includes("**") || /^\p{Lo}{1,4}$/u.test(each.name)) return each;
    return (mentions.get(/\p{L}+/u.exec(each.name.toUpperCase())![0])?.length ?? 0) > 1 ? each : undefined;
  });
  const count = named.filter(Boolean).length;
  if (count <= fountainCues || (count === 1 && !lines.some((line) => /\*\*|：/.test(line)))) return lines;

  let open = false;
  return lines.flatMap((line, at) => {
    const speech = named[at];
    const wraps = open && !isBlank(line) &&
      (!/[.!?…。！？"”*_]\s*$/.test(lines[at - 1].slice(-9)) || /^\s*\p{Ll}/u.test(line));
    const closes = open && !wraps;
    open = speech !== undefined || wraps;
    return speech ? ["", ...asFountain(speech)] : closes ? ["", line] : [line];
  });
}

function namedOn(line: string, below: string | undefined): Named | undefined {
  if (!/[:：]/.test(line.slice(0, 200))) return undefined;
  const match = NAMED.exec(plainText(line).trim());
  if (!match || fieldOn(line) || (match[3] === "" && isBlank(below))) return undefined;
  const [, name, marks, words] = match;
  const isName = name.split(" ").length <= 4 && !/(?:^| )(?!and |de |van |von )\p{Ll}|\p{Lo}{9}/u.test(name);
  const isDirection = isTransition(`${name.toUpperCase()}:`) || isCameraSlug(name.toUpperCase()) || headingOn(name);
  return isName && !isDirection ? { name, marks, words } : undefined;
}

/** Written so, whatever is in brackets directs the actor and is not spoken. */
function asFountain({ name, marks, words }: Named): string[] {
  const given = [...marks.matchAll(BRACKETS)].map((match) => match[1].trim());
  const spoken = words.split(BRACKETS).map((part, at) => at % 2 === 1 ? `(${part})` : unquoted(part.trim()));
  return [
    [`@${name}`, ...given.filter(isExtension).map((mark) => `(${mark})`)].join(" "),
    ...given.filter((mark) => !isExtension(mark)).map((mark) => `(${mark})`),
    ...spoken.filter((part) => part !== ""),
  ];
}

function unquoted(words: string): string {
  return /^["“„«「]([^"“”„«»「」]*)["”“»」]$/.exec(words)?.[1] ?? words;
}

/**
 * Closes the blank line between each cue and its words, in a script that has most of its speeches so.
 * @param isSure Whether a line is marked as a name. Without that, capitals are a cue only if names come again.
 */
export function withCuesClosedUp(
  lines: readonly string[],
  fountainCues: number,
  isSure: (line: string) => boolean,
): readonly string[] {
  const nextFilled = (at: number): number => at + 1 + lines.slice(at + 1, at + 5).findIndex((line) => !isBlank(line));
  const cues = lines.flatMap((line, at) => {
    if (!isBlank(lines[at + 1]) || !isCueLine(lines, at)) return [];
    const [name, words] = [readCue(tidy(plainText(line)).replace(/^@/, "")).name, nextFilled(at)];
    const isName = !/[.!?]$/.test(name) && !NO_SPEAKER.test(name) && !isOmission(name) && !splitHeading(name).slug;
    const hasWords = words > at && !headingOn(lines[words]) && !isTransition(plainText(lines[words]).trim());
    return isName && hasWords ? [{ name, at }] : [];
  });
  const again = [...Map.groupBy(cues, ({ name }) => name).values()].filter((same) => same.length > 1).flat();
  const isSpoken = cues.some(({ at }) => isSure(lines[at])) || again.length >= Math.max(3, cues.length / 2);
  if (cues.length <= fountainCues || !isSpoken) return lines;

  const closed = new Set<number>();
  for (let { at } of cues) {
    if (closed.has(at - 1)) continue; // NO, shouted under a cue
    do {
      const words = nextFilled(at);
      if (words <= at) break;
      while (++at < words) closed.add(at);
    } while (/^\(.*\)$/.test(plainText(lines[at]).trim()));
  }
  return lines.filter((_, at) => !closed.has(at));
}
