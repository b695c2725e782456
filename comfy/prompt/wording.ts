import { FPS, type Frames } from "../../media/frame_time.ts";

const SECTION_NAME = new RegExp(
  "\\b(subject_definitions|summary|retention_analysis|detailed_description|integrated_multimodal_description|" +
    "overall_soundscape|non_diegetic_music)\\s*:",
  "gi",
);
const MARKUP = /[<>[\]:@]|\(\s*S\d/i;

/** Someone's words on one line, with everything that a model could read as a tag, cut, speaker or section disarmed. */
export function escape(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ");
  if (!MARKUP.test(line)) return line;
  return line
    .replaceAll("<", "‹").replaceAll(">", "›")
    .replaceAll("[", "(").replaceAll("]", ")")
    .replace(/\((?=\s*S\d+(?:\s*,\s*S\d+)*\s*\))/gi, "(#")
    .replaceAll("@{", "@ {")
    .replace(SECTION_NAME, (_, name: string) => `${name.replaceAll("_", " ")},`);
}

/** Escaped words that will sit inside a longer sentence. */
export function clause(text: string): string {
  return escape(text).trim().replace(/(?<![\s.,;])[\s.,;]+$/, "");
}

/** Text that starts with a capital and ends with a stop. Nothing stays nothing. */
export function sentence(text: string): string {
  const words = text.trim().replace(/[,;:]$/, "");
  if (words === "") return "";
  const stop = /(?:[.!?…。！？]["'”’)]*|--|—)$/.test(words) ? "" : ".";
  return words[0].toUpperCase() + words.slice(1) + stop;
}

/** "Ada", "Ada and Ben", "Ada, Ben and Cy". */
export function listOf(items: readonly string[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** The parts that say something, joined. */
export function joined(parts: readonly (string | false | undefined)[], separator = " "): string {
  return parts.filter(Boolean).join(separator);
}

/** Seconds with two decimals, as the model's format writes them. */
export function secondsOf(frames: Frames): string {
  return (frames / FPS).toFixed(2);
}
