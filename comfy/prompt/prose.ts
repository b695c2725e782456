import type { Brief, Mention, Phrase } from "../../core/film/coverage/brief.ts";
import type { PromptFormat } from "../../core/film/coverage/video_model.ts";
import { type Diction, handleNote, happenings, namesOf, soundsOf, spell, staging, styleOf } from "./narration.ts";
import { numberedTags } from "./numbered_tags.ts";
import { clause, escape, joined, listOf, sentence } from "./wording.ts";

/** Plain paragraphs with no model's markup, for a workflow whose model is unknown. */
export const PROSE_PROMPT: PromptFormat = { compose, compile, numberedTags };

const SLOT_WORDS = { pictures: "picture", audios: "audio clip", videos: "video" } as const;

function compose(brief: Brief): string {
  const diction = plainDiction(brief);
  const introduce = (index: number): string => {
    const subject = brief.subjects[index];
    const seen = subject.pictures.map(({ picture, place }) =>
      joined([place && `${place} of`, diction.name({ list: "pictures", index: picture })])
    );
    return joined([clause(subject.name), seen.length > 0 && `(seen in ${listOf([...new Set(seen)])})`]);
  };
  const ambience = brief.followsTrack ? "" : soundsOf(brief);
  return joined([
    joined([styleOf(brief), staging(brief, diction, introduce)]),
    joined([sentence(spell(brief.summary, diction)), happenings(brief, diction), handleNote(brief)]),
    ambience && `Sound: ${ambience}`,
  ], "\n\n");
}

function compile(override: Phrase, brief: Brief): string {
  const diction = plainDiction(brief);
  return override.map((part) => typeof part === "string" ? part : diction.name(part)).join("");
}

/** Names, and speech in quotation marks. */
export function plainDiction(brief: Brief): Diction {
  const name = (mention: Mention): string =>
    "list" in mention
      ? `${SLOT_WORDS[mention.list]} ${mention.index + 1}`
      : clause(brief.subjects[mention.subject].name);
  return {
    name,
    speakers: (speech) => namesOf(speech.speakers, { name }) || "a voice",
    quote: (speech) => `in ${clause(speech.language)}, "${escape(speech.words).trim().replaceAll('"', "'")}"`,
  };
}
