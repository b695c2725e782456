import type { Voice } from "../../media/speech/voices.ts";
import type { CharacterId, LookId, WardrobeItemId } from "./ids.ts";

export const IDENTITY_FIELDS = [
  "age",
  "gender",
  "build",
  "face",
  "hair",
  "skin",
  "marks",
  "voice",
  "description",
] as const;

export type Identity = { readonly [Field in typeof IDENTITY_FIELDS[number]]?: string };

export interface Character {
  readonly id: CharacterId;
  readonly name: string;
  /** Other cues and names that mean this Character. */
  readonly aliases: readonly string[];
  readonly identity: Identity;
  readonly default_look_id: LookId;
  /** Who reads the part at a table read. Unless somebody chose it, it was the studio's own guess. */
  readonly table_voice?: { readonly name: Voice; readonly chosen?: true };
}

/** One appearance of a Character, overriding some identity fields. */
export interface Look {
  readonly id: LookId;
  readonly character_id: CharacterId;
  readonly name: string;
  readonly identity: Identity;
  /** The Character's fields that it does not take: it was once somebody else, who had nothing there. */
  readonly not_inherited?: readonly (keyof Identity)[];
}

/** A Character's costume. */
export interface WardrobeItem {
  readonly id: WardrobeItemId;
  readonly character_id: CharacterId;
  readonly name: string;
  readonly description: string;
}
