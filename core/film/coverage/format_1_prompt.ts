import { IDENTITY_FIELDS } from "../../model/character.ts";
import { settingsOf } from "../../model/film.ts";
import { effectiveIdentity } from "../entities/identity.ts";
import type { PromptedShot } from "./shot_prompt.ts";
import { ambienceOf, lightingPhrase } from "./shot_subjects.ts";

const SLOT_TAG = /@\{[^}]*\}|<\w+ \d+>/;
const SPEECH = /<d>\[[^\]]*\]([^]*?)<\/d>/g;
const PICTURE = /<Picture (\d+)>/g;

/**
 * Whether a prompt that format 1 composed still tells the Shot as it is. That format pasted the film's own words in,
 * which is all that there is to go by, so it misses a change that only takes away direction or moves a time.
 */
export function tellsTodaysShot(prompt: string, prompted: PromptedShot): boolean {
  const said = letters(prompt);
  const quoted = [...prompt.matchAll(SPEECH)].map(([, words]) => letters(words));
  const spoken = toldLines(prompted).filter(({ kind }) => kind === "dialogue")
    .map((line) => letters(line.spoken_text ?? line.text));
  const pictures = Math.max(0, ...[...prompt.matchAll(PICTURE)].map(([, number]) => Number(number)));
  return pastedTexts(prompted).every((text) => said.includes(letters(text))) &&
    (quoted.length === 0 || quoted.join() === spoken.join()) &&
    (prompted.slots.mode === "base" || pictures === prompted.slots.pictures.length);
}

function pastedTexts(prompted: PromptedShot): string[] {
  const { film, shot, slice, subjects: { scene, setup, players, props, location } } = prompted;
  return [
    ...toldLines(prompted).map((line) => line.spoken_text ?? line.text),
    ...[setup.framing, shot.action, shot.summary].flatMap((text) => text.split(SLOT_TAG)),
    settingsOf(film).style,
    lightingPhrase(film, scene),
    slice ? "" : ambienceOf(film, scene),
    ...[...props, ...location ? [location] : []].flatMap(({ name, description }) => [name, description]),
    ...players.flatMap(({ character, look, wardrobe }) => {
      const identity = effectiveIdentity(film, look);
      const seen = IDENTITY_FIELDS.filter((field) => field !== "voice").map((field) => identity[field] ?? "");
      return [character.name, ...seen, wardrobe?.description ?? ""];
    }),
  ];
}

/** A set length can end a recorded Shot before its last Lines are heard. */
function toldLines({ subjects, timing }: PromptedShot): PromptedShot["subjects"]["lines"] {
  return subjects.lines.filter((_, index) => !timing.slice || timing.lines[index].start < timing.frames);
}

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
