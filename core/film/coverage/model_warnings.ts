import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Shot } from "../../model/shot.ts";
import { shotTiming } from "../performance/mod.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { lockedPictures } from "../references/keyframe_pictures.ts";
import { productionScenes, sceneShots } from "../script_order.ts";
import { continuedShot } from "./chains.ts";
import { canSplit, isTooLong } from "./fit_to_model.ts";
import type { PromptedShot } from "./shot_prompt.ts";
import { shotSubjects } from "./shot_subjects.ts";
import type { VideoModel } from "./video_model.ts";
import { warningNotices } from "./warning_notices.ts";

/** What a Shot goes without on a model that takes no references, or makes no sound. */
export function modelWarnings({ film, shot, subjects, model, brief, slice }: PromptedShot): Notice[] {
  const speeches = brief.beats.filter((beat) => beat.kind === "speech");
  const isSeenSpeaking = speeches.some(({ delivery }) => delivery === "on_screen");
  const facts = { shot, scene: subjects.scene, model: model.name };
  return [
    ...lacksStartKeyframe(film, shot, model) ? [warningNotices.no_start_keyframe(facts)] : [],
    ...!model.makesSound && !slice && speeches.length > 0 ? [warningNotices.no_performance(facts)] : [],
    ...model.follows === "lips" && slice && isSeenSpeaking && subjects.players.length > 1
      ? [warningNotices.speaker_unclear(facts)]
      : [],
  ];
}

/** Whether a Shot shows people whose faces this model could only get from a start Keyframe, and it has none. */
function lacksStartKeyframe(film: Film, shot: Shot, model: VideoModel): boolean {
  return model.likeness === "start_keyframe" && !activeKeyframe(film, shot, "start") && !continuedShot(film, shot) &&
    shotSubjects(film, shot).players.length > 0;
}

/** Whether a Shot shows anyone or anything with locked pictures, which this model could only get from a start Keyframe. */
export function wantsStartKeyframe(film: Film, shot: Shot, model: VideoModel): boolean {
  if (model.likeness !== "start_keyframe" || activeKeyframe(film, shot, "start")) return false;
  return model.needsStartKeyframe || lockedPictures(film, shot, 1, { realHost: false, withLocation: true }).length > 0;
}

/** Whether a Shot has dialogue that this model would leave unheard. */
export function isMute(film: Film, shot: Shot, model: VideoModel): boolean {
  return !model.makesSound && !shotTiming(film, shot).slice && shotSubjects(film, shot).speakers.length > 0;
}

/** For when the default model changes: the Shots that were planned for one with a longer limit. */
export function unfitShots(film: Film, model: VideoModel): Notice[] {
  const shots = productionScenes(film).flatMap((scene) => sceneShots(film, scene.id))
    .filter((shot) => shot.profile === undefined && isTooLong(film, shot, model));
  if (shots.length === 0) return [];
  return [
    warningNotices.shots_too_long({ shots, model, splittable: shots.filter((shot) => canSplit(film, shot, model)) }),
  ];
}
