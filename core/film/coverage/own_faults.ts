import type { Notice } from "../../../notices/notice.ts";
import { wantsStartKeyframe } from "./model_warnings.ts";
import { refusalsOf } from "./refusals.ts";
import type { PromptedShot } from "./shot_prompt.ts";
import { warningsOf } from "./warnings.ts";

const OWN_FAULTS = new RegExp(
  "^(?:too_|no_length|partly_covered|broken_tag|speech_too_long|left_out|subject_not_sent|videos_|keyframe_unusable|" +
    "no_start_keyframe|no_performance|speaker_unclear|prompt_|same_eyeline|long_chain|continues_|cannot_continue|keyframe_passed_over)",
);

/** What an edit to a Shot can itself bring about, so that the caller hears of it at once. get_shot gives the rest. */
export function ownFaults(prompted: PromptedShot): { refusals: Notice[]; warnings: Notice[] } {
  const { film, shot, model } = prompted;
  // A Keyframe made before anything is locked is drawn from words alone, and has to be made again.
  const isOwn = ({ code }: Notice): boolean =>
    OWN_FAULTS.test(code) && (code !== "no_start_keyframe" || wantsStartKeyframe(film, shot, model));
  return { refusals: refusalsOf(prompted).filter(isOwn), warnings: warningsOf(prompted).filter(isOwn) };
}
