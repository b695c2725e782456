import type { Brief, Subject } from "../../core/film/coverage/brief.ts";

/** Enough to tell two people apart: gender, age and one feature. */
const TELLING_TRAITS = 3;

/**
 * The fullest prompt that keeps to a model's advised length. Only what things look like gives way, so a Shot with much to
 * say or do runs over. A start Keyframe shows the place, the light and the faces, which then need no describing.
 */
export function withinWords(limit: number, brief: Brief, compose: (brief: Brief) => string): string {
  const sketched = (subject: Subject): Subject => ({
    ...subject,
    traits: subject.kind === "character" ? subject.traits.slice(0, TELLING_TRAITS) : [],
  });
  const shorter = { ...brief, subjects: brief.subjects.map(sketched) };
  const choices = brief.anchors.includes("start") ? [{ ...shorter, lighting: "" }] : [brief, shorter];
  const prompts = choices.map(compose);
  return prompts.find((prompt) => prompt.split(" ").length <= limit) ?? prompts.at(-1)!;
}
