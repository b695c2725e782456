import type { Material } from "../material.ts";
import { ownerOf, type Speech } from "./slate.ts";

/** What a stand-in is a picture of. The name picks its colours and the seed varies its layout. */
export interface Subject {
  name: string;
  prompt: string;
  seed: number;
  /** Who stands in a place. */
  people: readonly string[];
}

const MAX_FIGURES = 4;
const PLACE = /> is (.{1,80}?), the place in /;
const PEOPLE = /> is (.{1,80}?), the character in |\. ([^.]{1,80}) is the person in Picture/g;

/** Reads who and where from a prompt that the studio composed. For any other, the slate and the speakers must do. */
export function subjectOf(title: string, material: Material, speeches: readonly Speech[] = []): Subject {
  const { prompt = "", seed = 0 } = material;
  const inFrame = [...prompt.matchAll(PEOPLE)].map((match) => match[1] ?? match[2]);
  const names = inFrame.length > 0 ? inFrame : speeches.map((speech) => speech.speaker);
  const people = [...new Set(names.map(ownerOf))].slice(0, MAX_FIGURES);
  return { name: ownerOf(PLACE.exec(prompt)?.[1] ?? title) || prompt, prompt, seed, people };
}
