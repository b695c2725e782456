// A script puts names, sounds and whatever matters in capitals. A model takes capitals for lettering, or spells them out.

const CAPITALS = /(?<![\p{L}\p{N}.])\p{Lu}[\p{Lu}\p{M}]*(?:['’]\p{Lu}+)?(?![\p{L}\p{N}]|\.\p{Lu}\b)/gu;
const QUOTED = /("[^"]*"|“[^”]*”)/;
const INITIALISM =
  /^(?:(?!MRS?$|MS$|DR$|ST$|LT$|SGT$|JR$|SH+$|HM+$)[B-DF-HJ-NP-TV-XZ]{2,5}|FBI|CIA|NSA|DEA|IRS|USA|USSR|UK|UN|EU|LA|DA|ID|OK|NYPD|LAPD|NASA|NATO|SWAT|DNA|ATM|SUV|UFO|ICU|ER|EKG|MRI|IV|VIP|CEO|LED|PA|AI|OSS|SOS|II|III)$/;
/** Other short words in a speech are more likely to be initials. */
const SHORT_WORD =
  /^(?:NO|NOT|NOW|YES|YOU|ME|MY|WE|HE|SHE|HER|HIM|HIS|OUR|IT|IS|ARE|WAS|AM|BE|DO|DID|GO|GET|GOT|OUT|OFF|UP|ON|IN|TO|OF|AT|THE|AND|BUT|OR|SO|ALL|ANY|ONE|TWO|WHY|HOW|WHO|RUN|GOD|OH|HEY|BIG|BAD|CAN|HAS|HAD|TOO|LET|SEE|SAY|MAN|DAD|MOM|FOR|WAY|DIE|OWN|PUT|SIT)$/;

/** A name as prose writes it: MARA VOSS is Mara Voss. One that has small letters is left as it was typed. */
export function properName(name: string): string {
  if (/\p{Ll}/u.test(name.replace(/^Ma?c/, ""))) return name;
  return name.replace(/[\p{L}\p{M}\p{N}]+(?:['’]S\b)?/gu, (word, at: number) => {
    if (INITIALISM.test(word) || /^\p{L}+\d/u.test(word)) return word;
    if (at > 0 && /^(?:OF|THE|AND|AT|IN|ON|WITH)$/.test(word)) return word.toLowerCase();
    return (word[0] + word.slice(1).toLowerCase()).replace(/^Mc\p{Ll}/u, (start) => `Mc${start[2].toUpperCase()}`);
  });
}

/** Action in small letters, but for initials and for words in quotation marks, which may be those of a sign. */
export function uncapitalised(text: string): string {
  return text.split(QUOTED).map((part, index) =>
    index % 2 === 1 ? part : part.replace(CAPITALS, (word) => {
      if (word.length === 1 || INITIALISM.test(word)) return word;
      return /^(?:MRS?|MS|DR|ST|LT|SGT)$/.test(word) ? properName(word) : word.toLowerCase();
    }).replace(/(?<=[\p{Ll},] )A(?= \p{Ll})/gu, "a")
  ).join("");
}

/** Speech without the capitals that stress a word. */
export function unshouted(words: string): string {
  return words.replace(CAPITALS, (word, at: number) => {
    const isInitials = INITIALISM.test(word) || (word.length <= 3 && !word.includes("'") && !SHORT_WORD.test(word));
    if (isInitials) return word;
    const opens = /(?:^|[.!?…]\s+)["“¡¿]?$/.test(words.slice(Math.max(0, at - 5), at)) || /^I['’]/.test(word);
    return (opens ? word[0] : word[0].toLowerCase()) + word.slice(1).toLowerCase();
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
