import type { LightingId } from "./ids.ts";

/** A time of day or other light, with the words that prompt it. */
export interface Lighting {
  readonly id: LightingId;
  readonly name: string;
  readonly interior_phrase: string;
  readonly exterior_phrase: string;
  /** Its rows of the slug table: the time words of headings that mean this Lighting, in upper case. */
  readonly slugs: readonly string[];
}
