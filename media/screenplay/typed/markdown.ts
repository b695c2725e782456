/** Markdown as people and chat models write a script in it, turned into the Fountain that it nearly is. */
import { isExtension, looksLikeCue } from "../cue.ts";
import { isTransition } from "../directions.ts";
import { headingOn } from "../fountain.ts";
import { plainText } from "../fountain_markup.ts";
import { sceneLabel, splitHeading } from "../heading.ts";
import { isCapitals, tidy } from "../paragraph.ts";
import { fieldOn } from "./labels.ts";

const HASHES = /^ {0,3}(#{1,6}) ?(?=[^#])/;
const FENCE = /^\s*(?:```|~~~)/;
const BOLD_NAME = /^(?:> ?)?(?:\*\*|__)(\p{L}[^*_]{0,60}?)(?:\*\*|__)( ?[*_]?\([^()]{1,80}\)[*_]?)?\s*\\?$/u;
const BOLD_SPEAKER = /^(?:[->*] )?\*\*\p{L}[^*]{0,60}(?:[:：]\*\*|\*\*[^:：]{0,80}[:：])/u;
const TAG = /<\/?(?:center|div|p|span|b|i|u|em|strong|pre|small|font)\b[^<>]{0,200}>/gi;
const ENTITIES: Readonly<Record<string, string>> = { nbsp: " ", emsp: " ", ensp: " ", amp: "&", mdash: "—", quot: '"' };

/** Fountain has `#` and `**` too. It is Markdown when they are what marks the Scenes or the speakers. */
export function isMarkdown(lines: readonly string[], fountainCues: number): boolean {
  const count = (test: (line: string) => unknown): number => lines.filter(test).length;
  const hashed = count((line) => HASHES.test(line) && opensScene(titleOf(line)));
  const bold = count((line) => (BOLD_SPEAKER.test(line) && !fieldOn(line)) || isBoldName(line));
  if (lines.some((line) => FENCE.test(line)) || bold > Math.max(1, fountainCues / 2)) return true;
  return hashed > 0 && hashed > count((line) => !/\p{Ll}{3}.{60}/u.test(line) && headingOn(line));
}

export function isBoldName(line: string): boolean {
  const text = BOLD_NAME.exec(line.trim())?.[1].trim();
  if (!text || headingOn(text) || sceneLabel(text) || fieldOn(`${text}:`)) return false;
  const name = text.split("(")[0].trim();
  return looksLikeCue(text.toUpperCase()) &&
    (isCapitals(name) || /^(?:[\p{Lu}\p{Lo}][\p{L}'’.-]* ?){1,3}(?<!\.):?$/u.test(name));
}

/** The lines as Fountain, and the title that the first `#` line gives. */
export function fromMarkdown(source: readonly string[]): { lines: string[]; title?: string } {
  const lines = source.join("\n").replace(/<!--[^<]{0,2000}?-->/g, "").replace(/<br ?\/?>\n?/gi, "\n").split("\n").map(
    withoutInline,
  );
  const titles = Map.groupBy(lines.filter((line) => HASHES.test(line)), titleOf);
  const first = lines.find((line) => HASHES.test(line));
  const title = first && /^ *#(?!#)/.test(first) && !opensScene(titleOf(first)) ? titleOf(first) : undefined;
  return {
    title: title?.replace(/^(?:title|screenplay|script) ?: ?/i, "").replace(/^["“《](.*)["”》]$/, "$1"),
    lines: withinFences(lines).flatMap((line, at, lines) => {
      if (FENCE.test(line) || /^\s*\|?(?: ?:?-{3,}:? ?\|)+/.test(line)) return [""];
      if (HASHES.test(line)) return underHashes(line, titles.get(titleOf(line))!.length > 1);
      if (/^\s*>.*<$/.test(line)) return [line];
      const text = line.replace(/^\s*(?:> ?)+/, "").replace(/^\s*[-*+•] +(?=\S)(?![-*] )/, "");
      if (isBoldName(text)) return ["", ...boldCue(text, !lines[at + 1]?.trim())];
      const plain = plainText(text).trim();
      const inner = /^\[(.*)\]$/.exec(plain)?.[1];
      if (inner !== undefined) {
        return [headingOn(inner) || isTransition(inner) ? inner : lines[at - 1]?.trim() ? `(${inner})` : inner];
      }
      // Each item of a list is a paragraph.
      return headingOn(text) || /^\s*[-*+•] /.test(line) ? ["", text] : [text];
    }),
  };
}

/** Where all the Scenes are in code blocks, what stands before and after them is talk about the script. */
function withinFences(lines: readonly string[]): readonly string[] {
  const [first, last] = [lines.findIndex((line) => FENCE.test(line)), lines.findLastIndex((line) => FENCE.test(line))];
  const outside = [...lines.slice(0, first), ...lines.slice(last)];
  return first === last || outside.some((line) => headingOn(titleOf(line)) || sceneLabel(titleOf(line)))
    ? lines
    : lines.slice(first, last);
}

function withoutInline(line: string): string {
  return line.replace(TAG, "").replace(
    /&(\w{3,5});/g,
    (entity, name) => Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : entity,
  )
    .replace(/(!?)\[([^[\]]{0,200})\]\([^() ]{1,500}\)/g, (_, image, text) => image ? "" : text)
    .replace(/(?<!`)`([^`]{1,200})`/g, "$1").replace(/\\([-.!#()[\]>+]|$)/g, "$1")
    .replace(/__(?=\S)([^_]{1,200})__/g, "**$1**").trimEnd();
}

function titleOf(line: string): string {
  return tidy(plainText(line.replace(HASHES, ""))).replace(/ #+$|^[\p{Extended_Pictographic}\uFE0F ]+/gu, "");
}

function opensScene(title: string): boolean {
  if (headingOn(title) || sceneLabel(title)) return true;
  const { place, slug } = splitHeading(title.slice(0, 200));
  return place.length > 0 && slug !== undefined && !/^(?:ACT|PART|EPISODE|CHAPTER)\b/i.test(title);
}

/** Any other is a section, as in Fountain, and is not story. */
function underHashes(line: string, comesAgain: boolean): string[] {
  const title = titleOf(line);
  if (opensScene(title)) {
    return ["", headingOn(title) || sceneLabel(title) ? title : `.${title.replace(/^\d+[.)] /, "")}`, ""];
  }
  if (isTransition(title) || /^THE END\.?$/i.test(title)) return ["", title, ""];
  return comesAgain && looksLikeCue(title) && !fieldOn(`${title}:`) ? ["", `**${title}**`] : ["", `# ${title}`, ""];
}

/** The stars stay on a name that has a blank line under it, as the sign that it is one. */
function boldCue(line: string, standsAlone: boolean): string[] {
  const [, name, brackets = ""] = BOLD_NAME.exec(line.trim())!;
  const mark = plainText(brackets).trim();
  const cue = isCapitals(name.split("(")[0]) || standsAlone
    ? `**${name.replace(/^[^(]+/, (own) => own.toUpperCase())}**`
    : `@${name}`;
  if (mark === "") return [cue];
  return isExtension(mark.slice(1, -1)) ? [`${cue} ${mark}`] : standsAlone ? [cue, "", mark] : [cue, mark];
}
