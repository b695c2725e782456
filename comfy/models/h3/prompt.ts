import type { Brief, BriefPicture, Mention, Phrase } from "../../../core/film/coverage/brief.ts";
import type { PromptFormat } from "../../../core/film/coverage/video_model.ts";
import { type H3Diction, h3Diction } from "./diction.ts";
import { labelsOf, whereSeen } from "./labels.ts";
import {
  handleNote,
  happenings,
  inFrame,
  namesOf,
  soundsOf,
  speakersOf,
  spell,
  staging,
  styleOf,
  timbreOf,
} from "../../prompt/narration.ts";
import { numberedTags, slotTag } from "../../prompt/numbered_tags.ts";
import { clause, escape, joined, listOf, secondsOf, sentence } from "../../prompt/wording.ts";

/** MiniMax H3's prompt format: six sections in reference mode, three in base mode. */
export const H3_PROMPT: PromptFormat = { compose, compile, numberedTags };

function compose(brief: Brief): string {
  const diction = h3Diction(brief);
  return brief.mode === "reference" ? referencePrompt(brief, diction) : basePrompt(brief, diction);
}

function referencePrompt(brief: Brief, diction: H3Diction): string {
  const labels = labelsOf(brief, diction);
  return [
    `subject_definitions:\n${labels.map((label) => label.definition).join("\n")}`,
    `summary:\n[${taskTypes(brief).join(" + ")}] ${summary(brief, diction)}`,
    `retention_analysis:\n${labels.map((label) => label.retention).join("\n")}`,
    `detailed_description:\n${styleOf(brief)}\n[Shot 1] ${description(brief, diction)}`,
    `overall_soundscape:\n${soundscape(brief)}`,
    // A score is laid in the edit: music made Shot by Shot would jump at every cut.
    "non_diegetic_music:\nN/A",
  ].join("\n\n");
}

function basePrompt(brief: Brief, diction: H3Diction): string {
  return joined([
    alignment(brief),
    `integrated_multimodal_description: [Shot 1] ${styleOf(brief)} ${description(brief, diction)}`,
    `overall_soundscape: ${soundscape(brief)}`,
    "non_diegetic_music: N/A",
  ], "\n\n");
}

/** These three sentences are fixed tokens of the model's input, down to which of them uses brackets. */
function alignment(brief: Brief): string {
  const start = pictureTag(brief, "start_keyframe");
  const end = pictureTag(brief, "end_keyframe");
  if (!end) {
    return start &&
      `For the target video, at 0.00 seconds into the target video, ${start} (from [Shot 1]) is fully referenced.`;
  }
  const opening = "How the reference pictures align with the target video —";
  const closing = `aligns with the ${secondsOf(brief.frames)}-second mark of the target video.`;
  if (!start) return `${opening} ${end} (from [Shot 1]) ${closing}`;
  return `${opening} Picture 1 (from Shot 1) aligns with the 0.00-second mark of the target video; ` +
    `Picture 2 (from Shot 1) ${closing}`;
}

function taskTypes(brief: Brief): string[] {
  const keyframes = brief.pictures.filter(({ role }) => role === "start_keyframe" || role === "end_keyframe").length;
  const types = {
    "reference generation": brief.pictures.length > keyframes || brief.videos.length > 0,
    "keyframe completion": keyframes > 0,
    "audio reuse": brief.audios.some(({ role }) => role === "performance"),
    "audio reference": brief.audios.some(({ role }) => role === "voice"),
  };
  return Object.entries(types).filter(([, applies]) => applies).map(([type]) => type);
}

function summary(brief: Brief, diction: H3Diction): string {
  const shown = namesOf([...inFrame(brief, "character"), ...inFrame(brief, "prop")], diction);
  const place = namesOf(inFrame(brief, "location"), diction);
  const scene = joined([shown, place], brief.setting === "interior" ? " inside " : " at ");
  const voices = speakersOf(brief).flatMap((subject) => {
    const timbre = timbreOf(brief, subject, diction);
    return timbre ? [`${diction.name({ subject })} speaks in the voice of ${timbre}`] : [];
  });
  const track = trackTag(brief);
  return joined([
    scene ? `One continuous shot shows ${scene}.` : "The video is one continuous shot.",
    sentence(spell(brief.summary, diction)),
    sentence(listOf(voices)),
    track && `The picture follows the dialogue in ${track}.`,
  ]);
}

function description(brief: Brief, diction: H3Diction): string {
  const start = pictureTag(brief, "start_keyframe");
  const end = pictureTag(brief, "end_keyframe");
  const board = pictureTag(brief, "storyboard");
  const videos = listOf(brief.videos.map((_, index) => slotTag("videos", index)));
  const introduce = (subject: number): string => {
    const name = clause(brief.subjects[subject].name);
    // Brackets around a name like S1 would make it a speaker id.
    return diction.labelled.includes(subject) ? `${diction.name({ subject })} ${escape(`(${name})`)}` : name;
  };
  return joined([
    start && `The shot begins from ${start}.`,
    board && `The composition follows ${board}.`,
    staging(brief, diction, introduce),
    videos && `The movement follows ${videos}.`,
    brief.mode === "base" && sentence(spell(brief.summary, diction)),
    happenings(brief, diction),
    end && `The shot ends on ${end}.`,
    handleNote(brief),
  ]);
}

function soundscape(brief: Brief): string {
  // A frozen track leaves no room for more sound, and asking for some would contradict `fully_copy`.
  if (brief.followsTrack) return `The only sound is ${trackTag(brief) || "the recorded dialogue"}.`;
  const bed = brief.setting === "exterior" ? "Quiet open-air ambience" : "Quiet room tone";
  return soundsOf(brief) || `${bed}, with the natural sounds of the action.`;
}

function pictureTag(brief: Brief, role: BriefPicture["role"]): string {
  const index = brief.pictures.findIndex((picture) => picture.role === role);
  return index < 0 ? "" : slotTag("pictures", index);
}

function trackTag(brief: Brief): string {
  const index = brief.audios.findIndex(({ role }) => role === "performance");
  return index < 0 ? "" : slotTag("audios", index);
}

/** `<Subject n>` means nothing to the model unless the override defines it, so otherwise a tag cites the picture. */
function compile(override: Phrase, brief: Brief): string {
  const diction = h3Diction(brief);
  const definesSubjects = override.some((part) => typeof part === "string" && part.includes("subject_definitions:"));
  function name(mention: Mention): string {
    if (definesSubjects || "list" in mention) return diction.name(mention);
    const { pictures } = brief.subjects[mention.subject];
    const picture = pictures.find(({ shows }) => shows === "subject");
    if (!picture) return clause(brief.subjects[mention.subject].name);
    return picture.place ? `the person ${whereSeen([picture])}` : slotTag("pictures", picture.picture);
  }
  return override.map((part) => typeof part === "string" ? part : name(part)).join("");
}
