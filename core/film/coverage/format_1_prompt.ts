import { toFrames } from "../../../media/frame_time.ts";
import { IDENTITY_FIELDS } from "../../model/character.ts";
import { settingsOf } from "../../model/film.ts";
import { effectiveIdentity } from "../entities/identity.ts";
import type { PromptedShot } from "./shot_prompt.ts";
import { ambienceOf, lightingPhrase } from "./shot_subjects.ts";
import { SLOT_LISTS } from "./slot_lists.ts";

const SLOT_TAG = /@\{[^}]*\}|<\w+ \d+>/;
const SPEECH = /<d>\[[^\]]*\]([^]*?)<\/d>/g;
const NUMBERED = { pictures: /<Picture (\d+)>/g, audios: /<Audio (\d+)>/g, videos: /<Video (\d+)>/g };
const RECORDED = /From ([\d.]+) to ([\d.]+) seconds,/g;
const LENGTH = /All of this is complete by ([\d.]+) seconds/;

/**
 * Whether a prompt that format 1 composed still tells the Shot as it is. That format pasted the film's own words in,
 * which is all that there is to go by, so it misses a change that only takes direction away.
 */
export function tellsTodaysShot(prompt: string, prompted: PromptedShot): boolean {
  const said = letters(prompt);
  const quoted = [...prompt.matchAll(SPEECH)].map(([, words]) => letters(words));
  const spoken = toldLines(prompted).filter(({ kind }) => kind === "dialogue")
    .map((line) => letters(line.spoken_text ?? line.text));
  return pastedTexts(prompted).every((text) => said.includes(letters(text))) &&
    (quoted.length === 0 || quoted.join() === spoken.join()) &&
    numbersTodaysSlots(prompt, prompted) && keepsTodaysTime(prompt, prompted);
}

function numbersTodaysSlots(prompt: string, { slots }: PromptedShot): boolean {
  if (slots.mode === "base") return !prompt.startsWith("subject_definitions:");
  return SLOT_LISTS.every((list) =>
    slots[list].length === Math.max(0, ...[...prompt.matchAll(NUMBERED[list])].map(([, number]) => Number(number)))
  );
}

/** It gave the time of each recorded speech, and the Shot's length if a handle followed. */
function keepsTodaysTime(prompt: string, prompted: PromptedShot): boolean {
  const { timing } = prompted;
  const said = [...prompt.matchAll(RECORDED)].flatMap(([, start, end]) => [start, end]);
  const recorded = toldLines(prompted).filter(({ kind }) => timing.slice && kind === "dialogue")
    .map((line) => timing.lines.find(({ line_id }) => line_id === line.id)!).flatMap(({ start, end }) => [start, end]);
  const length = prompt.match(LENGTH)?.[1];
  return said.map((seconds) => toFrames(Number(seconds))).join() === recorded.join() &&
    (length === undefined || toFrames(Number(length)) === timing.frames);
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
