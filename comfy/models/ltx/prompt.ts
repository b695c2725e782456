import type { Brief } from "../../../core/film/coverage/brief.ts";
import type { PromptFormat } from "../../../core/film/coverage/video_model.ts";
import { happenings, soundsOf, spell, staging, styleOf } from "../../prompt/narration.ts";
import { plainDiction, PROSE_PROMPT } from "../../prompt/prose.ts";
import { withinWords } from "../../prompt/word_limit.ts";
import { joined, sentence } from "../../prompt/wording.ts";

const ADVISED_WORDS = 200;

/** LTX's prompt format: one paragraph in the order that things happen, with speech quoted and each voice described. */
export const LTX_PROMPT: PromptFormat = {
  ...PROSE_PROMPT,
  compose: (brief) => withinWords(ADVISED_WORDS, brief, paragraph),
};

function paragraph(brief: Brief): string {
  const diction = plainDiction(brief);
  return joined([
    styleOf(brief),
    // Left to itself, the model cuts within a clip.
    "One continuous shot, with no cuts.",
    staging(brief, diction),
    sentence(spell(brief.summary, diction)),
    // It reads no clock times, so recorded speech is told like any other.
    happenings({ ...brief, followsTrack: false }, diction),
    !brief.followsTrack && joined([soundsOf(brief), "There is no music."]),
  ]);
}
