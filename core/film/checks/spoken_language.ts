import { type Film, settingsOf } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";

/** Little words of other languages that are not English words too. */
const FOREIGN = new RegExp(
  "^(el|los|las|una?|que|por|para|pero|con|del|es|esta|estoy|yo|tu|te|se|mi|de|en|y|donde|gracias|hola|" +
    "le|les|des|une|je|il|nous|vous|est|et|pas|ne|qui|oui|cest|merci|bonjour|" +
    "der|das|und|ich|du|sie|wir|ist|nicht|ein|eine|zu|mit|nein|ja|danke|bitte|" +
    "che|di|non|sono|si|ciao|grazie|nao|voce|eu|uma|het|een|ik|niet|och|jag|inte|nie|jest)$",
);
const ENGLISH = /^(the|and|you|i|to|of|it|is|that|this|what|we|he|she|my|your|have|not|are|with|for|dont|im|its)$/;

/**
 * The language of a Line that is not in English, else nothing. The Line or the Project says which, and where neither
 * was told, the words give it away.
 */
export function foreignLanguage(film: Film, line: Line | undefined, words: string): string | undefined {
  const stated = (line?.language ?? settingsOf(film).language).trim();
  if (!/^en([-_]|$)|english/i.test(stated)) return stated;
  return foreignWords(words);
}

/** What can be said of the language of words that are plainly not English. */
export function foreignWords(words: string): string | undefined {
  return looksForeign(words) ? "another language" : undefined;
}

function looksForeign(text: string): boolean {
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}|['’]/gu, "");
  if (/[¿¡]|(?![a-z])\p{L}{2}/u.test(plain)) return true;
  const words = plain.match(/\p{L}+/gu) ?? [];
  const count = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length;
  const accented = text.normalize("NFD").match(/\p{M}/gu)?.length ?? 0;
  return count(FOREIGN) + accented / 2 >= count(ENGLISH) + 1;
}
