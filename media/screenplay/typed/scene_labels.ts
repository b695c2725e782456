/** Scenes that are marked `SCENE 1` or `第1场`, with the heading after the label, under it, or given as fields. */
import { plainText } from "../fountain_markup.ts";
import { headingOn } from "../fountain.ts";
import { sceneLabel } from "../heading.ts";
import { tidy } from "../paragraph.ts";
import { type Field, fieldOn } from "./labels.ts";

const EPISODE = /^第 ?[\d一二三四五六七八九十百]+ ?[集幕](?:$|[ :：])/;
/** The short dramas of Chinese platforms open each line of action with a triangle. */
const ACTION_MARK = /^[△▲∆Δ] ?/;
const MOST_FIELDS = 16;
/** What follows a label tells what happens, and is no name for the Scene. */
const PROSE = /^(?:.{200}|(?=.*\p{Ll}{3}).{80}|.{60,}\p{Ll}[.!?]$)/u;

/** Gives every such Scene a Fountain heading. */
export function withSceneHeadings(lines: readonly string[]): string[] {
  const result: string[] = [];
  // In an outline, a label opens a paragraph of any length.
  const longest = lines.some((line) => headingOn(line)) ? 200 : 2000;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const text = line.trim();
    const isHan = /\p{sc=Han}/u.test(text);
    const label = text.length <= longest && (isHan || !lines[at - 1]?.trim()) ? labelOn(text) : undefined;
    const own = label || (isHan && text.length <= 80 && !text.startsWith(".")) ? headingOn(line) : undefined;
    if (isHan && EPISODE.test(text)) result.push("");
    else if (isHan && ACTION_MARK.test(text)) result.push("", text.replace(ACTION_MARK, "!"), "");
    else if (!label && !own) result.push(line);
    else if (label && !own && PROSE.test(label.text)) {
      result.push("", `.SCENE ${label.number} #${label.number}#`, "", `!${label.text}`);
    } else {
      const above = fieldsFrom(lines, at + 1);
      const below = own ? undefined : headingOn(lines[above.next] ?? "");
      const { fields, next } = below ? fieldsFrom(lines, above.next + 1) : above;
      const value = (kind: Field["kind"]): string | undefined => fields.find((field) => field.kind === kind)?.value;
      const given = [value("place") || label?.text, value("time")].filter(Boolean).join(" - ");
      const heading = (own ?? below)?.text ?? (given.replace(/^[^\p{L}\p{N}]+/u, "") || `SCENE ${label!.number}`);
      const number = (own ?? below)?.number ?? label?.number;
      result.push("", `.${heading.slice(0, 250)}${number ? ` #${number}#` : ""}`, "");
      // What a field says beside the heading's own words is description.
      if ((own ?? below) && value("place")) result.push(`!${value("place")}`, "");
      at = next - 1;
    }
  }
  return result;
}

/** "Scene 2 was shot here" is a sentence. */
function labelOn(line: string): { number: string; text: string } | undefined {
  const text = /\d|[场場]|^\W*scene/i.test(line) ? tidy(plainText(line)).replace(/^[[【](.*)[\]】]$/, "$1") : "";
  const label = sceneLabel(text);
  return label && !/^\S+ \w+ \p{Ll}/u.test(text) ? label : undefined;
}

/** The place, time and cast that are listed from a line on, and the first line after them that is not blank. */
function fieldsFrom(lines: readonly string[], from: number): { fields: Field[]; next: number } {
  const fields: Field[] = [];
  let next = from;
  for (; next < Math.min(lines.length, from + MOST_FIELDS); next++) {
    if (lines[next].trim() === "") continue;
    const field = fieldOn(lines[next]);
    if (!field || field.kind === "other") break;
    fields.push(field);
  }
  return { fields, next };
}
