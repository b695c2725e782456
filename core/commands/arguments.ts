import { z } from "zod";

// Upper limits stay out of the published schemas, where they would cost every agent bytes on every tool.

export function atMost(characters: number): z.ZodString {
  return z.string().refine((text) => text.length <= characters, `has a limit of ${characters} characters`);
}

export function listOf<Item extends z.ZodType>(item: Item, most: number): z.ZodArray<Item> {
  return z.array(item).refine((items) => items.length <= most, `has a limit of ${most} items`);
}

/** For `refine`: a rule that both readers get, and advice in an agent's terms that the window does without. */
export function withAdvice(rule: string, advice: string): { error: string; params: { plainRule: string } } {
  return { error: `${rule}; ${advice}`, params: { plainRule: rule } };
}

/** An id, a label or a name. */
export const idArgument = atMost(300).refine((text) => text.trim() !== "", "must not be empty");

export const idsArgument = listOf(idArgument, 5000).min(1);

/** A name that a person gives: one line, not blank. */
export const nameArgument = atMost(200).trim().refine((text) => text !== "", "must not be empty")
  .refine((text) => !/\p{Cc}/u.test(text), "must be one line of text");

/** Free text, which may be empty. */
export const textArgument = atMost(20_000);

export const pathArgument = z.string().describe("Absolute, on the studio's machine");

/** A time or length, which is snapped to frames. */
export const secondsArgument = z.number().min(0).refine((seconds) => seconds <= 86_400, "has a limit of 86400");

export const seedArgument = z.int().min(0);

export const dryRunArgument = z.boolean().optional().describe("Only report what would happen");

export const requestKeyArgument = idArgument.optional().describe("A repeat with it gets the first answer");

export const cursorArgument = z.string().optional().describe("The last next_cursor");
