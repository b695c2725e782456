import type { Mention, Phrase } from "./brief.ts";
import type { PromptFormat } from "./video_model.ts";

/** What the tags of one Shot can name. */
export interface TagScope {
  find(name: string): Mention | undefined;
  /** Whether a numbered tag points at a slot that is sent. */
  has(mention: Extract<Mention, { list: unknown }>): boolean;
}

export interface TaggedText {
  readonly phrase: Phrase;
  /** The tags that name nothing, as written. They stay in the phrase as plain words. */
  readonly broken: readonly string[];
}

/** An unclosed tag is matched too, so that it is reported rather than sent. */
const SLOT_TAG = /@\{([^{}\n]*)\}|@\{[^\s{}]*/g;

/** Text with each slot tag turned into the name in it. */
export function untagged(text: string): string {
  return text.replace(/@\{([^{}\n]*)\}/g, "$1");
}

/**
 * Resolves the slot tags in authored text, and checks its numbered tags. Those become mentions only with
 * `numbered: "mention"`; an override's are sent as written.
 */
export function readTags(
  text: string,
  scope: TagScope,
  format: PromptFormat,
  { numbered }: { numbered: "mention" | "keep" },
): TaggedText {
  if (!/[@<]/.test(text)) return { phrase: [text], broken: [] };
  const tags = [
    ...[...text.matchAll(SLOT_TAG)].map((match) => ({
      text: match[0],
      offset: match.index,
      found: match[1] === undefined ? undefined : scope.find(match[1]),
    })),
    ...format.numberedTags(text).map(({ text, offset, list, index }) => {
      const sent = numbered === "keep" ? text : { list, index };
      return { text, offset, found: scope.has({ list, index }) ? sent : undefined };
    }),
  ].sort((a, b) => a.offset - b.offset);

  const phrase: (string | Mention)[] = [];
  const broken = new Set<string>();
  let read = 0;
  for (const tag of tags) {
    if (tag.offset < read) continue;
    phrase.push(text.slice(read, tag.offset), tag.found ?? tag.text);
    if (!tag.found) broken.add(tag.text);
    read = tag.offset + tag.text.length;
  }
  return { phrase: [...phrase, text.slice(read)], broken: [...broken] };
}
