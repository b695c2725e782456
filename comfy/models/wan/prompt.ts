import type { Beat, Brief, Speech } from "../../../core/film/coverage/brief.ts";
import type { PromptFormat } from "../../../core/film/coverage/video_model.ts";
import {
  type Diction,
  directionOf,
  inFrame,
  namesOf,
  speechesOf,
  spell,
  staging,
  styleOf,
  tell,
} from "../../prompt/narration.ts";
import { plainDiction, PROSE_PROMPT } from "../../prompt/prose.ts";
import { withinWords } from "../../prompt/word_limit.ts";
import { joined, sentence } from "../../prompt/wording.ts";

const ADVISED_WORDS = 200;

/**
 * Wan's prompt format: what moves, and how the camera sees it. No speech is quoted, because the model cannot say it and
 * draws quoted words as lettering.
 */
export const WAN_PROMPT: PromptFormat = {
  ...PROSE_PROMPT,
  compose: (brief) => literal(withinWords(ADVISED_WORDS, brief, paragraph)),
};

function paragraph(brief: Brief): string {
  const diction = plainDiction(brief);
  const beats = brief.beats.map((beat) => seen(brief, beat, diction)).filter(Boolean);
  const talking = speechesOf(brief).flatMap(({ delivery, speakers }) => delivery === "on_screen" ? speakers : []);
  const quiet = inFrame(brief, "character").filter((subject) => !talking.includes(subject));
  return joined([
    styleOf(brief),
    staging(brief, diction),
    sentence(spell(brief.summary, diction)),
    sentence(spell(brief.action, diction)),
    ...beats.filter((beat, index) => beat !== beats[index - 1]),
    quiet.length > 0 && `The lips of ${namesOf(quiet, diction)} stay closed.`,
  ]);
}

/** What the camera sees of a Line. What happens out of frame is left out, as the model would bring it in. */
function seen(brief: Brief, beat: Beat, diction: Diction): string {
  if (beat.kind !== "speech") return beat.offScreen && beat.text ? "" : tell(brief, beat, diction);
  if (beat.delivery === "on_screen") return speaking(beat, diction);
  const listeners = beat.delivery === "off_screen" ? inFrame(brief, "character") : [];
  if (listeners.length === 0) return "";
  return sentence(`${namesOf(listeners, diction)} listen${listeners.length > 1 ? "" : "s"}`);
}

function speaking(speech: Speech, diction: Diction): string {
  const verb = speech.speakers.length > 1 ? "speak together" : "speaks";
  return sentence(joined([`${diction.speakers(speech)} ${verb}`, directionOf(speech)], ", "));
}

/** For this model's text encoder, ComfyUI reads brackets as emphasis and `embedding:` as the name of a file. */
function literal(prompt: string): string {
  return prompt.replace(/[()]/g, "\\$&").replaceAll("embedding:", "embedding,");
}
