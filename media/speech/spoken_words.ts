/** A word of a script or of a transcript, in the form in which the two can be compared. */
export interface SpokenWord {
  /** As it was written. */
  readonly text: string;
  /** As it is said, in the letters a to z. */
  readonly letters: string;
  /** A name, a number or a filler, which can be spelt or said in many ways. */
  readonly isFree: boolean;
  readonly isFiller: boolean;
}

const SAID_AS: Readonly<Record<string, string>> = {
  ...{ mr: "mister", mrs: "missus", ms: "miz", dr: "doctor", st: "saint", lt: "lieutenant", sgt: "sergeant" },
  ...{ capt: "captain", prof: "professor", jr: "junior", vs: "versus", etc: "etcetera", ok: "okay" },
  ...{ "&": "and", "%": "percent", "+": "plus", "@": "at" },
};

/** Each is said as it is written, and counts as the same words as the other form. */
const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/^(can't|cannot)$/, "can not"],
  [/^won't$/, "will not"],
  [/^let's$/, "let us"],
  [/n't$/, " not"],
  [/'ll$/, " will"],
  [/'re$/, " are"],
  [/'ve$/, " have"],
  [/'m$/, " am"],
  [/'d$/, " would"],
  [/'s$/, " is"],
  [/^gonna$/, "going to"],
  [/^wanna$/, "want to"],
  [/^gotta$/, "got to"],
  [/^dunno$/, "do not know"],
  [/^(gim|lem)me$/, "$1 me"],
  [/^yeah?$|^yep$/, "yes"],
  [/^'?cause$/, "because"],
  [/in'$/, "ing"],
];

/** Sounds that are not words. A transcript leaves them out as often as not. */
const FILLER =
  /^(u+[hm]+|e+r+m*|a+h+|o+h+|o{2,}h*|h+m+|m+h*m+|hu+h|ha+h?|(ha|he|ho){2,}|s+h+|ps+t|ugh|eh|aw+|a+r*gh+)$/;

const SMALL = ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
  "sixteen seventeen eighteen nineteen").split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = [[1e9, "billion"], [1e6, "million"], [1e3, "thousand"], [100, "hundred"]] as const;

/** `names` are known to be names even where a sentence begins with one. Directions in brackets are not spoken. */
export function spokenWords(text: string, names: readonly string[] = []): SpokenWord[] {
  const known = new Set(names.flatMap((name) => name.split(/\s+/).map(lettersOf)));
  const written = text.replace(/\([^()]*\)|\[[^[\]]*\]/g, " ").split(/\s+|(?<=-|[–—…]|\.\.\.)(?=[\p{L}\p{N}])/u)
    .filter((word) => lettersOf(word) !== "");
  return written.map((word, index) => {
    const letters = lettersOf(word);
    const opensSentence = index === 0 || /[.?!…:]\W*$/.test(written[index - 1]) && !isTitle(written[index - 1]);
    const isName = known.has(lettersOf(word.replace(/['’]s\W*$/, ""))) ||
      (!opensSentence && /^\W*\p{Lu}\p{Ll}/u.test(word));
    const isFiller = FILLER.test(letters);
    return { text: word, letters, isFree: isName || isFiller || /\d/.test(word), isFiller };
  });
}

/** Words with spelling taken out: two that are said much alike have keys that are much alike. */
export function soundKey(words: readonly SpokenWord[]): string {
  const keyOf = ({ text, letters }: SpokenWord): string => {
    const plain = text.toLowerCase().replaceAll("’", "'").replace(/^[^a-z']+|[^a-z']+$/g, "");
    const contraction = CONTRACTIONS.find(([pattern]) => pattern.test(plain));
    const whole = contraction ? plain.replace(...contraction).split(" ").map(lettersOf) : [letters];
    return whole.map((word) =>
      word.replace(/^(k(?=n)|w(?=r))|(?<=^w)h|gh(?=t|$)|(?<=..[^aeiou])e$/g, "").replace(/ph/g, "f")
        .replace(/c(?=[eiy])|z/g, "s").replace(/[cq]/g, "k").replace(/x/g, "ks").replace(/[aeiou][aeiouyw]*|y$/g, "a")
    ).join("");
  };
  return words.map(keyOf).join("").replace(/(.)\1+/g, "$1");
}

function isTitle(word: string): boolean {
  return Object.hasOwn(SAID_AS, word.toLowerCase().replace(/\W/g, ""));
}

function lettersOf(word: string): string {
  const plain = word.toLowerCase().normalize("NFD").replace(/(?<=\d),(?=\d{3})/g, "").replace(/\d+/g, inWords)
    .replace(/[&%+@]/g, (sign) => SAID_AS[sign]).replace(/[^a-z]/g, "");
  return Object.hasOwn(SAID_AS, plain) ? SAID_AS[plain] : plain;
}

function inWords(digits: string): string {
  const number = Number(digits);
  if (digits.length > 12 || /^0./.test(digits)) return [...digits].map((digit) => SMALL[Number(digit)]).join("");
  if (number < 20) return SMALL[number];
  const andThen = (rest: number): string => rest > 0 ? inWords(String(rest)) : "";
  if (number < 100) return TENS[Math.floor(number / 10) - 2] + andThen(number % 10);
  const isYear = number > 1100 && number < 2100 && number % 100 >= 10;
  if (isYear) return inWords(digits.slice(0, 2)) + inWords(digits.slice(2));
  const [size, name] = SCALES.find(([size]) => number >= size)!;
  return inWords(String(Math.floor(number / size))) + name + andThen(number % size);
}
