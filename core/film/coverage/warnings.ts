import type { Notice } from "../../../notices/notice.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import { lineFrames } from "../line_length.ts";
import { promptFaults } from "../prompting/prompt_faults.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { activeLock, setLock } from "../references/active_lock.ts";
import { sentSetId } from "../references/places.ts";
import { requireSet, setKind, setTitle } from "../references/sets.ts";
import { outdatedKeyframes } from "../takes/outdated_keyframes.ts";
import { shapeOf, shotAspectRatio } from "./aspect_ratio.ts";
import { chainWarnings } from "./chains.ts";
import { crossedEyelines } from "./eyelines.ts";
import { modelWarnings } from "./model_warnings.ts";
import { isBehind } from "./prompt_override.ts";
import { lockingFix } from "./set_fixes.ts";
import type { PromptedShot } from "./shot_prompt.ts";
import { sourceSets, tilesNamed } from "./slot.ts";
import { wantedAudios, wantedPictures } from "./slot_lists.ts";
import { slotName } from "./slot_names.ts";
import { slotTitle } from "./slot_title.ts";
import { warningNotices } from "./warning_notices.ts";

/** Canvases are snapped to the model's grid, so even a Keyframe of the right shape is a little off. */
const SHAPE_TOLERANCE = 0.15;

/** What may spoil a Take of this Shot without stopping it from being queued. */
export function warningsOf(prompted: PromptedShot): Notice[] {
  return [
    ...rushedSpeech(prompted),
    ...modelWarnings(prompted),
    ...mixedVoices(prompted),
    ...unlockedSets(prompted),
    ...missingAngle(prompted),
    ...leftOut(prompted),
    ...unslottedPlayers(prompted),
    ...longVideos(prompted),
    ...oldKeyframes(prompted),
    ...misshapenKeyframes(prompted),
    ...behind(prompted),
    ...promptFaults(prompted),
    ...eyeline(prompted),
    ...chainWarnings(prompted.film, prompted.shot),
  ];
}

function rushedSpeech({ film, shot, subjects, timing }: PromptedShot): Notice[] {
  if (shot.frames === undefined) return [];
  const speeches = subjects.lines.filter((line) => line.kind === "dialogue" && !line.dual);
  const needed = timing.slice ? timing.naturalFrames : speeches.reduce((sum, line) => sum + lineFrames(film, line), 0);
  const cutOff = timing.lines.some((line) => line.covered && line.end === timing.frames);
  if (needed <= shot.frames || (timing.slice && !cutOff)) return [];
  return [warningNotices.speech_too_long({ shot, set: shot.frames, needed, recorded: timing.slice !== undefined })];
}

function mixedVoices({ subjects, slice, model }: PromptedShot): Notice[] {
  if (slice || !model.makesSound || subjects.speakers.length < 2) return [];
  return [warningNotices.several_speakers({ scene: subjects.scene })];
}

function unlockedSets(prompted: PromptedShot): Notice[] {
  const { film, model } = prompted;
  const sources = [
    ...model.slots.pictures > 0 ? wantedPictures(prompted) : [],
    ...model.slots.audios > 0 ? wantedAudios(prompted) : [],
  ];
  const unlocked = sources.flatMap((source) => sourceSets(prompted, source))
    .filter((id) => !id.startsWith("set_look_") && !setLock(film, id));
  return [...new Set(unlocked)].map((id) => {
    const set = requireSet(film, id);
    return warningNotices[`${setKind(set)}_unlocked`]({ title: setTitle(film, set), mend: lockingFix(film, set) });
  });
}

function missingAngle({ film, subjects: { setup, location, place } }: PromptedShot): Notice[] {
  const lock = place && setLock(film, sentSetId(film, place));
  if (!location || !lock || setup.angle === undefined || tilesNamed(lock, setup.angle).length > 0) return [];
  const used = lock.tiles[0].name;
  return [warningNotices.angle_unlocked({ setup, place: location.name, lock: lock.number, used })];
}

function leftOut({ film, shot, subjects, slots, model }: PromptedShot): Notice[] {
  // Such a model is not expected to take references.
  if (model.likeness === "start_keyframe") return [];
  const groups = Map.groupBy(slots.leftOut, ({ list, why }) => `${list} ${why}`);
  return [...groups.values()].map((group) => {
    const [{ list, why }] = group;
    const names = group.map(({ source }) => slotName(film, subjects.scene, source));
    const sent = slots[list].map(({ source }) => slotName(film, subjects.scene, source));
    return warningNotices.left_out({ shot, model, list, why, names, titles: names.map(slotTitle), sent });
  });
}

function unslottedPlayers({ film, shot, subjects, slots, model }: PromptedShot): Notice[] {
  if (!shot.slots?.pictures || model.likeness === "start_keyframe") return [];
  const shown = slots.pictures.flatMap((slot) => slot.shows).filter(({ as }) => as === "subject");
  const unseen = subjects.players.filter(({ character, look }) =>
    activeLock(film, look.id) && !shown.some(({ entity_id }) => entity_id === character.id)
  );
  if (unseen.length === 0) return [];
  return [warningNotices.subject_not_sent({ shot, names: unseen.map(({ character }) => character.name) })];
}

function longVideos({ film, shot, subjects, slots, brief, model }: PromptedShot): Notice[] {
  const lengths = slots.videos.map(({ media }) => Math.min(brief.renderFrames, "frames" in media ? media.frames : 0));
  const frames = lengths.reduce((sum, length) => sum + length, 0);
  if (lengths.length < 2 || frames <= model.slots.maxClipFrames) return [];
  const first = slotName(film, subjects.scene, slots.videos[0].source);
  return [warningNotices.videos_too_long({ shot, frames, model, first })];
}

function oldKeyframes({ film, shot }: PromptedShot): Notice[] {
  return outdatedKeyframes(film, shot).map(({ anchor, sets }) =>
    warningNotices.keyframe_outdated({ shot, anchor, sets: sets.map((set) => setTitle(film, set)) })
  );
}

/** A Keyframe is cropped to its Shot's shape when it arrives, but the Shot's shape can change afterwards. */
function misshapenKeyframes({ film, shot }: PromptedShot): Notice[] {
  const aspectRatio = shotAspectRatio(film, shot);
  const { width: across, height: down } = shapeOf(aspectRatio);
  return ANCHORS.flatMap((anchor) => {
    const picture = activeKeyframe(film, shot, anchor)?.picture;
    if (!picture || Math.abs(picture.width / picture.height / (across / down) - 1) < SHAPE_TOLERANCE) return [];
    return [warningNotices.keyframe_cropped({ shot, anchor, size: picture, ratio: aspectRatio })];
  });
}

function eyeline({ film, subjects: { setup } }: PromptedShot): Notice[] {
  const crossed = setup.looks && crossedEyelines(film, setup.scene_id).get(setup.id);
  return crossed ? [crossed] : [];
}

function behind(prompted: PromptedShot): Notice[] {
  if (!isBehind(prompted)) return [];
  return [warningNotices.override_behind({ shot: prompted.shot })];
}
