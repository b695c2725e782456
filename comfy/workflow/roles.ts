import type { SlotList } from "../../core/film/coverage/brief.ts";
import type { Place } from "./wiring.ts";

/** One input that has a role, such as `seed` or `picture 2`. */
export interface Binding extends Place {
  readonly role: string;
  /** For a side of the canvas: how many times the workflow enlarges what this node makes. */
  readonly scale?: number;
}

/** For each role, the inputs that usually take its value, the likeliest first. */
const INPUTS = new Map<string, readonly string[]>([
  ["prompt", ["text", "prompt", "positive_prompt", "value", "string"]],
  ["negative prompt", ["text", "negative_prompt", "prompt", "value", "string"]],
  ["seed", ["seed", "noise_seed", "value"]],
  ["width", ["width", "value"]],
  ["height", ["height", "value"]],
  ["length", ["length", "num_frames", "frames_number", "frame_count", "frames", "value"]],
  ["seconds", ["seconds", "duration", "duration_seconds", "value"]],
  ["start keyframe", ["image"]],
  ["end keyframe", ["image"]],
  ["performance", ["audio"]],
  ["picture", ["image"]],
  ["audio", ["audio"]],
  ["video", ["file", "video"]],
  ["output", ["filename_prefix"]],
]);

/** The word in the roles of each Slot list. */
export const SLOT_WORDS: Readonly<Record<SlotList, string>> = { pictures: "picture", audios: "audio", videos: "video" };

/** Every role, with 1 for the numbered ones. */
export const ROLES: readonly string[] = [...INPUTS.keys()].map((kind) => isNumbered(kind) ? `${kind} 1` : kind);

/** The role that some words name, in any case and spacing. */
export function roleNamed(words: string): string | undefined {
  const name = words.toLowerCase().replaceAll(/[\s_]+/g, " ").trim();
  const [, kind, number = "1"] = /^(picture|audio|video) ?([1-9]\d?)?$/.exec(name) ?? [];
  return kind ? `${kind} ${number}` : INPUTS.has(name) ? name : undefined;
}

/** A role without its number. */
export function kindOf(role: string): string {
  return role.replace(/ \d+$/, "");
}

export function usualInputs(role: string): readonly string[] {
  return INPUTS.get(kindOf(role)) ?? [];
}

/** The kind of file that a role is given, if it is given one. */
export function mediumOf(role: string): "image" | "audio" | "video" | undefined {
  const [input] = usualInputs(role);
  return input === "file" ? "video" : input === "image" || input === "audio" ? input : undefined;
}

/** How many of a Slot list's roles are bound, counting from 1 to the first gap. */
export function slotCount(bindings: readonly Binding[], list: SlotList): number {
  let count = 0;
  while (bindings.some(({ role }) => role === `${SLOT_WORDS[list]} ${count + 1}`)) count++;
  return count;
}

/** Whether roles of this kind are numbered, as a Slot list's are. */
export function isNumbered(kind: string): boolean {
  return Object.values(SLOT_WORDS).includes(kind);
}
