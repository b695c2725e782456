const LANGUAGES = (
  "Afrikaans Albanian Amharic Arabic Aramaic Armenian Basque Bengali Bosnian Bulgarian Burmese Cantonese Catalan " +
  "Chinese Creole Croatian Czech Danish Dari Dutch English Estonian Farsi Filipino Finnish Flemish French Gaelic " +
  "Georgian German Greek Gujarati Hawaiian Hebrew Hindi Hungarian Icelandic Igbo Indonesian Irish Italian Japanese " +
  "Khmer Korean Kurdish Latin Latvian Lithuanian Malay Mandarin Maori Mongolian Navajo Nepali Norwegian Pashto " +
  "Persian Polish Portuguese Punjabi Romanian Russian Serbian Sicilian Slovak Somali Spanish Swahili Swedish " +
  "Tagalog Tamil Telugu Thai Tibetan Turkish Ukrainian Urdu Vietnamese Welsh Yiddish Yoruba Zulu"
).split(" ");

const SUBTITLED = /\bsub-?title[ds]?\b/i;
/** The language must end its phrase: "in French accent" and "in Italian suit" are about something else. */
const NAMED_LANGUAGE = new RegExp(
  `(?:^|[,;] ?|\\b(?:in|into|to|speaks|speaking|subtitled) (?:\\w+ )?)(${LANGUAGES.join("|")})` +
    `(?=$| ?[,;:.–—-]| (?:now|again|with|to|and|subtitle))`,
  "i",
);
const OTHER_LANGUAGE = /\b[Ii]n (\p{Lu}\p{Ll}+)/u;

export interface SubtitleMark {
  readonly subtitle: boolean;
  readonly language?: string;
}

/** What a parenthetical or extension says about language, if anything: `SUBTITLED`, `in French`, `in English now`. */
export function subtitleMark(direction: string | undefined, filmLanguage: string): SubtitleMark | undefined {
  if (!direction) return undefined;
  const subtitled = SUBTITLED.test(direction) && !/\b(?:no|not|without) sub/i.test(direction);
  const named = NAMED_LANGUAGE.exec(direction)?.[1].toLowerCase();
  const language = LANGUAGES.find((known) => known.toLowerCase() === named) ??
    (subtitled ? OTHER_LANGUAGE.exec(direction)?.[1] : undefined);
  if (language?.toLowerCase() === filmLanguage.toLowerCase()) return { subtitle: subtitled };
  return subtitled || language ? { subtitle: true, language } : undefined;
}
