import type { Appearance, Brief, BriefAudio, BriefPicture, Subject } from "../../../core/film/coverage/brief.ts";
import type { H3Diction } from "./diction.ts";
import { described } from "../../prompt/narration.ts";
import { slotTag } from "../../prompt/numbered_tags.ts";
import { clause, joined, listOf, secondsOf } from "../../prompt/wording.ts";

/** One thing H3 tracks in reference mode: its line in `subject_definitions` and its line in `retention_analysis`. */
export interface Label {
  readonly definition: string;
  readonly retention: string;
}

const NOUNS: Record<Subject["kind"], string> = { character: "character", location: "place", prop: "object" };

const KEPT: Record<Subject["kind"], string> = {
  character: "face, hair, build and clothing stay the same",
  location: "layout, materials and furnishings stay the same",
  prop: "shape, colour and markings stay the same",
};

/** Every label of a reference-mode prompt: subjects, then the pictures that stand alone, videos and audios. */
export function labelsOf(brief: Brief, diction: H3Diction): Label[] {
  return [
    ...diction.labelled.map((subject) => subjectLabel(brief.subjects[subject], diction.name({ subject }))),
    ...brief.pictures.flatMap((picture, index) => pictureLabel(brief, picture, slotTag("pictures", index)) ?? []),
    ...brief.videos.map((_, index) => videoLabel(slotTag("videos", index))),
    ...brief.audios.map((audio, index) => audioLabel(audio, slotTag("audios", index), diction)),
  ];
}

/** "in <Picture 1> and <Picture 2>", or for an Atlas "in the left column of <Picture 1>". */
export function whereSeen(appearances: readonly Appearance[]): string {
  const whole = appearances.filter(({ place }) => !place).map(({ picture }) => slotTag("pictures", picture));
  const packed = appearances.filter(({ place }) => place)
    .map(({ picture, place, shows }) =>
      `${shows === "wardrobe" ? "at the foot of" : "in"} ${place} of ${slotTag("pictures", picture)}`
    );
  return listOf([...new Set(packed), ...whole.length > 0 ? [`in ${listOf(whole)}`] : []]);
}

function subjectLabel(subject: Subject, tag: string): Label {
  const seen = whereSeen(subject.pictures.filter(({ shows }) => shows === "subject"));
  const costume = whereSeen(subject.pictures.filter(({ shows }) => shows === "wardrobe"));
  const who = joined([clause(subject.name), seen && `the ${NOUNS[subject.kind]} ${seen}`], ", ");
  const definition = joined([
    described(`${tag} is ${who}`, subject),
    costume && `The costume is the one ${costume}.`,
  ]);
  // A Look's pictures show whatever was worn that day, so a Wardrobe item has to win over them.
  const kept = subject.wardrobe || costume
    ? "face, hair and build stay the same, in the costume described"
    : KEPT[subject.kind];
  return { definition, retention: `${tag} (appears in [Shot 1]): fully_preserved - ${kept}.` };
}

function pictureLabel(brief: Brief, picture: BriefPicture, tag: string): Label | undefined {
  switch (picture.role) {
    case "subject":
      return undefined;
    case "start_keyframe":
      return {
        definition: `${tag} is the first frame of [Shot 1].`,
        retention: `${tag} ([Shot 1] first frame): fully_preserved - the shot opens on exactly this composition.`,
      };
    case "end_keyframe":
      return {
        definition: `${tag} is the closing frame of [Shot 1], reached at ${secondsOf(brief.frames)} seconds.`,
        retention: `${tag} ([Shot 1] last frame): fully_preserved - the action arrives at exactly this composition.`,
      };
    case "storyboard":
      return {
        definition: `${tag} is the storyboard panel for [Shot 1].`,
        retention: `${tag} ([Shot 1] storyboard): weak_reference - only the viewpoint and the placing are followed.`,
      };
    case "extra":
      return {
        definition: `${tag} is a visual reference for [Shot 1].`,
        retention: `${tag} ([Shot 1] reference): weak_reference - it guides the look of the shot.`,
      };
  }
}

function videoLabel(tag: string): Label {
  return {
    definition: `${tag} is the reference for camera movement, blocking and pace.`,
    retention: `${tag} (movement and pace): weak_reference - only the movement and its timing are followed.`,
  };
}

function audioLabel(audio: BriefAudio, tag: string, diction: H3Diction): Label {
  if (audio.role === "performance") {
    return {
      definition: `${tag} is the recorded dialogue track of the target video.`,
      retention: `${tag}: fully_copy - it is the complete soundtrack, with its words and timing unchanged.`,
    };
  }
  const speaker = joined([diction.name({ subject: audio.subject }), diction.speakerId([audio.subject])]);
  return {
    definition: `${tag} is the voice-timbre reference for ${speaker}.`,
    retention: `${tag}: reference - only the timbre is used, for new lines.`,
  };
}
