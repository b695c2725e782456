import type { HeardWords } from "../../../media/speech/hearing.ts";

/** `first frame,end frame,word` for each word. It is text, since a film has hundreds of thousands and all are in memory. */
export function packWords(words: readonly HeardWords[]): string {
  return words.map(({ start, end, text }) => `${start},${end},${text}`).join(" ");
}

export function unpackWords(packed: string): HeardWords[] {
  return [...packed.matchAll(/(\d+),(\d+),(\S+)/g)].map(([, start, end, text]) => ({ text, start: +start, end: +end }));
}
