import { toSeconds } from "../../../media/frame_time.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import { lineFrames } from "../line_length.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { activeLock, setLock } from "../references/active_lock.ts";
import { sentSetId } from "../references/places.ts";
import { requireSet, setKind, setTitle } from "../references/sets.ts";
import { shapeOf, shotAspectRatio } from "./aspect_ratio.ts";
import type { Notice } from "./notice.ts";
import { isBehind } from "./prompt_override.ts";
import { lockingFix } from "./set_fixes.ts";
import type { PromptedShot } from "./shot_prompt.ts";
import { sourceSets, tilesNamed } from "./slot.ts";
import { type LeftOut, wantedAudios, wantedPictures } from "./slot_lists.ts";
import { slotName } from "./slot_names.ts";

/** Canvases are snapped to the model's grid, so even a Keyframe of the right shape is a little off. */
const SHAPE_TOLERANCE = 0.15;

/** What may spoil a Take of this Shot without stopping it from being queued. */
export function warningsOf(prompted: PromptedShot): Notice[] {
  return [
    ...rushedSpeech(prompted),
    ...mixedVoices(prompted),
    ...unlockedSets(prompted),
    ...missingAngle(prompted),
    ...leftOut(prompted),
    ...unslottedPlayers(prompted),
    ...longVideos(prompted),
    ...oldKeyframes(prompted),
    ...misshapenKeyframes(prompted),
    ...behind(prompted),
  ];
}

function rushedSpeech({ film, shot, subjects, timing }: PromptedShot): Notice[] {
  if (shot.frames === undefined) return [];
  const speeches = subjects.lines.filter((line) => line.kind === "dialogue" && !line.dual);
  const needed = timing.slice ? timing.naturalFrames : speeches.reduce((sum, line) => sum + lineFrames(film, line), 0);
  const cutOff = timing.lines.some((line) => line.covered && line.end === timing.frames);
  if (needed <= shot.frames || (timing.slice && !cutOff)) return [];
  return [{
    code: "speech_too_long",
    message:
      `The speech needs about ${toSeconds(needed)} s and Shot ${shot.label} is set to ${toSeconds(shot.frames)} s, ` +
      `so it will be ${timing.slice ? "cut off" : "rushed or cut off"}. Lengthen it with update_shot.`,
    fix: { tool: "update_shot", arguments: { shot: shot.label, seconds: null } },
  }];
}

function mixedVoices({ subjects, slice }: PromptedShot): Notice[] {
  if (slice || subjects.speakers.length < 2) return [];
  return [{
    code: "several_speakers",
    message:
      "Several speakers and no Performance: the model may swap their voices. Fix the track with import_performance.",
    fix: { tool: "import_performance", arguments: { scene: subjects.scene.id, path: "‹audio file›" } },
  }];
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
    return {
      code: `${setKind(set)}_unlocked`,
      message: `${setTitle(film, set)} has no Lock snapshot, so it may change from Take to Take.`,
      fix: lockingFix(film, set),
    };
  });
}

function missingAngle({ film, subjects: { setup, location, place } }: PromptedShot): Notice[] {
  const lock = place && setLock(film, sentSetId(film, place));
  if (!location || !lock || setup.angle === undefined || tilesNamed(lock, setup.angle).length > 0) return [];
  const used = lock.tiles[0].name;
  return [{
    code: "angle_unlocked",
    message: `The angle "${setup.angle}" is not in Lock ${lock.number} of ${location.name}, so "${used}" is sent. ` +
      "Make that Tile and lock again, or choose another angle with update_setup.",
    fix: { tool: "update_setup", arguments: { setup: setup.label, angle: used } },
  }];
}

function leftOut({ film, shot, subjects, slots, model }: PromptedShot): Notice[] {
  const groups = Map.groupBy(slots.leftOut, ({ list, why }) => `${list} ${why}`);
  return [...groups.values()].map((group) => {
    const [{ list, why }] = group;
    const reasons: Record<LeftOut["why"], string> = {
      no_room: `${model.name} takes ${model.slots[list]} ${list} and ${model.slots.total} files in all`,
      no_picture: "audio is not sent without a picture",
      empty: "nothing locked or held answers to that now",
    };
    const names = group.map(({ source }) => slotName(film, subjects.scene, source));
    const sent = slots[list].map(({ source }) => slotName(film, subjects.scene, source));
    return {
      code: "left_out",
      message: `Left out of the ${list}: ${names.join(", ")} (${reasons[why]}). Choose what is sent with update_shot.`,
      fix: { tool: "update_shot", arguments: { shot: shot.label, slots: { [list]: sent } } },
    };
  });
}

function unslottedPlayers({ film, shot, subjects, slots }: PromptedShot): Notice[] {
  if (!shot.slots?.pictures) return [];
  const shown = slots.pictures.flatMap((slot) => slot.shows).filter(({ as }) => as === "subject");
  const unseen = subjects.players.filter(({ character, look }) =>
    activeLock(film, look.id) && !shown.some(({ entity_id }) => entity_id === character.id)
  );
  if (unseen.length === 0) return [];
  return [{
    code: "subject_not_sent",
    message: `In frame with no picture in the Slot list: ${unseen.map(({ character }) => character.name).join(", ")}.`,
    fix: { tool: "update_shot", arguments: { shot: shot.label, slots: { pictures: null } } },
  }];
}

function longVideos({ film, shot, subjects, slots, brief, model }: PromptedShot): Notice[] {
  const lengths = slots.videos.map(({ media }) => Math.min(brief.renderFrames, "frames" in media ? media.frames : 0));
  const frames = lengths.reduce((sum, length) => sum + length, 0);
  if (lengths.length < 2 || frames <= model.slots.maxClipFrames) return [];
  const videos = [slotName(film, subjects.scene, slots.videos[0].source)];
  return [{
    code: "videos_too_long",
    message: `The reference videos come to ${toSeconds(frames)} s and ${model.name} is made for ` +
      `${toSeconds(model.slots.maxClipFrames)} s in all.`,
    fix: { tool: "update_shot", arguments: { shot: shot.label, slots: { videos } } },
  }];
}

function oldKeyframes({ film, shot }: PromptedShot): Notice[] {
  return ANCHORS.flatMap((anchor) => {
    const moved = (activeKeyframe(film, shot, anchor)?.lock_ids ?? []).flatMap((id) => {
      const set = film.reference_sets.get(film.locks.get(id)?.set_id);
      return set && set.active_lock_id !== id ? [setTitle(film, set)] : [];
    });
    if (moved.length === 0) return [];
    return [{
      code: "keyframe_outdated",
      message: `The ${anchor} Keyframe is older than the active lock of ${moved.join(", ")}.`,
      fix: { tool: "generate_keyframe", arguments: { shot: shot.label, anchor } },
    }];
  });
}

/** A Keyframe is cropped to its Shot's shape when it arrives, but the Shot's shape can change afterwards. */
function misshapenKeyframes({ film, shot }: PromptedShot): Notice[] {
  const aspectRatio = shotAspectRatio(film, shot);
  const { width: across, height: down } = shapeOf(aspectRatio);
  return ANCHORS.flatMap((anchor) => {
    const picture = activeKeyframe(film, shot, anchor)?.picture;
    if (!picture || Math.abs(picture.width / picture.height / (across / down) - 1) < SHAPE_TOLERANCE) return [];
    return [{
      code: "keyframe_cropped",
      message: `The ${anchor} Keyframe is ${picture.width}×${picture.height} and the Shot is now ${aspectRatio}, ` +
        "so only its middle will be used.",
      fix: { tool: "generate_keyframe", arguments: { shot: shot.label, anchor } },
    }];
  });
}

function behind(prompted: PromptedShot): Notice[] {
  if (!isBehind(prompted)) return [];
  return [{
    code: "override_behind",
    message: "The Prompt override is behind: the composed prompt has changed since. Merge them with reconcile_prompt.",
    fix: { tool: "reconcile_prompt", arguments: { shot: prompted.shot.label } },
  }];
}
