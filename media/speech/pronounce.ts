/** What is known of how English words sound. */
export interface Lexicon {
  /** A word's sounds in ARPAbet, as the CMU dictionary has them. */
  lookUp(word: string): string | undefined;
  /** A text word by word, with numbers and abbreviations written out, each with a guess at its sounds in IPA. */
  guess(text: string): readonly { readonly word: string; readonly phoneme: string }[];
  /** Its sound depends on the sentence, as that of "live" does, so the guess is better than the dictionary. */
  isHomograph(word: string): boolean;
}

const pairs = (text: string): Map<string, string> =>
  new Map(text.split(" ").map((pair) => pair.split("=") as [string, string]));

/** Kokoro's own alphabet, in which a capital is a diphthong. */
const VOWELS = pairs(
  "AA=ɑ AE=æ AH=ʌ AH0=ə AO=ɔ AW=W AY=I EH=ɛ ER=ɜɹ ER0=əɹ EY=A IH=ɪ IY=i OW=O OY=Y UH=ʊ UW=u",
);
const CONSONANTS = pairs("CH=ʧ DH=ð G=ɡ HH=h JH=ʤ NG=ŋ R=ɹ SH=ʃ TH=θ Y=j ZH=ʒ");
const FROM_IPA = pairs("eɪ=A aɪ=I aʊ=W ɔɪ=Y oʊ=O tʃ=ʧ dʒ=ʤ ɫ=l ɝ=əɹ ɚ=əɹ");
const VOWEL = "[AIOWYæɑɔəɛɜɪʊʌiu]";

/** The dictionary has each word as it is said alone. In a sentence these are not stressed, unless they end it. */
const LIGHT = new Set(
  ("a an the and but or as at by for from in of on to with is am are was were be been has have had can will would " +
    "i i'm i'll i've i'd you you're you'll you've your he he's him his she she's her it it's its we we're us they " +
    "they're them their me my than").split(" "),
);

/** Sounds that the dictionary spells with no vowel, or lacks. */
const NOISES: readonly (readonly [RegExp, string])[] = [
  [/^(h+m+|m{2,})$/, "hˈʌm"],
  [/^m+h+m+$/, "əmhˈʌm"],
  [/^s+h+$/, "ʃˈʌʃ"],
];

/** A Line's words in the sounds that the voices are given, with its punctuation. Empty if it has no words. */
export function pronounce(text: string, lexicon: Lexicon): string {
  const tokens = lexicon.guess(asSpoken(text, lexicon));
  const spoken = tokens.map(({ word, phoneme }) =>
    /[a-z]/i.test(word) ? soundsOf(word, phoneme, lexicon) : word.replace(/[^,.!?;:—…]/g, "")
  );
  const isWord = (at: number): boolean => /\p{L}/u.test(spoken[at] ?? "");
  if (!spoken.some((_, at) => isWord(at))) return "";
  return spoken.map((sounds, at) => {
    if (!isWord(at)) return sounds;
    const word = tokens[at].word.toLowerCase();
    if (tokens[at].word === "A" && !isWord(at + 1)) return " ˈA";
    if (!LIGHT.has(word) || !isWord(at + 1)) return ` ${sounds}`;
    const beforeVowel = new RegExp(`^[ˈˌ]?${VOWEL}`).test(spoken[at + 1]);
    if (word === "the" && beforeVowel) return " ði";
    return word === "to" && !beforeVowel ? " tə" : ` ${sounds.replace(/[ˈˌ]/g, "")}`;
  }).join("").trim();
}

/** Takes out what a script shows and nobody says, and spells the rest as a dictionary does. */
function asSpoken(text: string, lexicon: Lexicon): string {
  return text.replace(/\([^()]*\)|\[[^[\]]*\]/g, " ")
    .replace(/\.{2,}/g, "…").replace(/\s*(-{2,}|–|\s-(?=\s|$))/g, "—").replace(/[‘’]/g, "'")
    .normalize("NFD").replace(/\p{M}/gu, "")
    .replace(/(?<=\d),(?=\d{3})/g, "").replace(/(?<=\d)(?=[A-Z]\b)|(?<=\p{L})-(?=\p{L})/gu, " ")
    .replaceAll("&", " and ").replace(/[^\w\s',.!?;:—…$%]|_/g, " ")
    .replace(/[a-z']*([a-z])\1\1[a-z']*/gi, (word) => unstretched(word.toLowerCase(), lexicon))
    // Capitals are a shout, unless they are initials that are no word.
    .replace(
      /[A-Z][A-Z']+/g,
      (word) => word.length > 4 || lexicon.lookUp(word.toLowerCase()) ? word.toLowerCase() : word,
    );
}

/** "Noooo" is "no", and "goooood" is "good". */
function unstretched(word: string, lexicon: Lexicon): string {
  const [once, twice] = ["$1", "$1$1"].map((kept) => word.replace(/(.)\1{2,}/g, kept));
  const tries = /(.)\1\1$/.test(word) ? [once, twice] : [twice, once];
  return NOISES.some(([noise]) => noise.test(word)) ? word : tries.find((each) => lexicon.lookUp(each)) ?? twice;
}

function soundsOf(written: string, guessed: string, lexicon: Lexicon): string {
  const word = written.toLowerCase();
  const noise = NOISES.find(([pattern]) => pattern.test(word));
  if (noise) return noise[1];
  const known = lexicon.isHomograph(word) && word !== "a"
    ? undefined
    : lexicon.lookUp(word) ?? lexicon.lookUp(`${word}'`) ?? lexicon.lookUp(word.replace(/^'|'$/g, ""));
  return known ? fromArpabet(known) : fromIpa(guessed);
}

function fromArpabet(sounds: string): string {
  return sounds.replace(/ *#.*/, "").split(" ").map((sound) => {
    const [, name, stress] = sound.match(/^(\D+)(\d?)$/)!;
    if (!stress) return CONSONANTS.get(name) ?? name.toLowerCase();
    return ["", "ˈ", "ˌ"][Number(stress)] + (VOWELS.get(sound) ?? VOWELS.get(name));
  }).join("");
}

/** IPA marks a stress before its syllable, and Kokoro before its vowel. */
function fromIpa(ipa: string): string {
  const sounds = [...FROM_IPA].reduce((text, [from, to]) => text.replaceAll(from, to), ipa);
  return (sounds.includes("ˈ") ? sounds : `ˈ${sounds}`)
    .replace(new RegExp(`([ˈˌ])((?:(?!${VOWEL})[^ˈˌ])*)`, "g"), "$2$1").replace(/ˈəɹ/g, "ˈɜɹ").replace(/[ˈˌ]$/, "");
}

/** Parts of at most `most` sounds, divided between sentences where that can be done. */
export function breaths(sounds: string, most: number): string[] {
  const parts: string[] = [];
  while (sounds.length > most) {
    const start = sounds.slice(0, most);
    const length = [/^.+[.!?…] /, /^.+[,;:—] /, /^.+ /].map((until) => start.match(until)?.[0].length).find(Boolean);
    parts.push(sounds.slice(0, length ?? most).trim());
    sounds = sounds.slice(length ?? most);
  }
  return sounds ? [...parts, sounds] : parts;
}
