import type { Brief, Mention } from "../../../core/film/coverage/brief.ts";
import { type Diction, namesOf, speakersOf } from "../../prompt/narration.ts";
import { slotTag } from "../../prompt/numbered_tags.ts";
import { clause, escape } from "../../prompt/wording.ts";

export interface H3Diction extends Diction {
  /** The subjects that have a `<Subject n>` label, in its order: those with a picture to cite. */
  readonly labelled: readonly number[];
  /** `(S1)`, or `(S1,S2)` for several. Speakers are numbered as they are first heard; the silent get nothing. */
  speakerId(subjects: readonly number[]): string;
}

/** H3's labels for one brief. */
export function h3Diction(brief: Brief): H3Diction {
  const labelled = brief.subjects.flatMap((subject, index) => subject.pictures.length > 0 ? [index] : []);
  const heard = speakersOf(brief);

  function name(mention: Mention): string {
    if ("list" in mention) return slotTag(mention.list, mention.index);
    const place = labelled.indexOf(mention.subject);
    return place < 0 ? clause(brief.subjects[mention.subject].name) : `<Subject ${place + 1}>`;
  }

  function speakerId(subjects: readonly number[]): string {
    const ids = subjects.map((subject) => heard.indexOf(subject) + 1).filter((id) => id > 0);
    return ids.length === 0 ? "" : `(${ids.map((id) => `S${id}`).join(",")})`;
  }

  return {
    labelled,
    name,
    speakerId,
    speakers: ({ speakers }) =>
      speakers.length === 0 ? "a voice" : `${namesOf(speakers, { name })} ${speakerId(speakers)}`,
    quote: (speech) => `<d>[${clause(speech.language)}] ${escape(speech.words).trim()}</d>`,
  };
}
