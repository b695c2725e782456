// What may spoil a Take of a Shot without stopping it from being queued.

import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import type { Size } from "../../../media/image/geometry.ts";
import { type Mend, mendedBy } from "../../../notices/fix.ts";
import { defineNotices, type Words } from "../../../notices/notice.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import { counted, listSome } from "../wording.ts";
import type { SlotList } from "./brief.ts";
import type { LeftOut } from "./slot_lists.ts";
import type { VideoModel } from "./video_model.ts";

/** As many as one batch takes. */
const MAX_SPLITS = 100;
const MAX_KEYFRAMES = 100;

interface LeftOutFacts extends Pick<LeftOut, "list" | "why"> {
  shot: Shot;
  model: VideoModel;
  names: readonly string[];
  titles: readonly string[];
  sent: readonly string[];
}

function unlocked({ title, mend }: { title: string; mend: Mend }): Words {
  return {
    agent: `${title} has no Lock snapshot, so it may change from Take to Take.`,
    window: `${title} is not locked, so it may change from Take to Take.`,
    ...mend,
  };
}

function newKeyframe(shot: Shot, anchor: Anchor): Mend {
  return mendedBy("Generate it again", "generate_keyframe", { shot: shot.label, anchor });
}

function withSlots(label: string, shot: Shot, list: SlotList, names: readonly string[] | null): Mend {
  return mendedBy(label, "update_shot", { shot: shot.label, slots: { [list]: names } });
}

export const warningNotices = defineNotices({
  speech_too_long({ shot, set, needed, recorded }: { shot: Shot; set: Frames; needed: Frames; recorded: boolean }) {
    const needs =
      `The speech needs about ${toSeconds(needed)} s and Shot ${shot.label} is set to ${toSeconds(set)} s, ` +
      `so it will be ${recorded ? "cut off" : "rushed or cut off"}.`;
    return {
      agent: `${needs} Lengthen it with update_shot.`,
      window: needs,
      ...mendedBy("Fit it to its Lines", "update_shot", { shot: shot.label, seconds: null }),
    };
  },

  several_speakers: ({ scene }: { scene: Scene }) => ({
    agent:
      "Several speakers and no Performance: the model may swap their voices. Use singles, table_read or import_performance.",
    window: "Several people speak and there is no Performance, so the model may swap their voices.",
    fix: { tool: "import_performance", arguments: { scene: scene.id, path: "‹audio file›" } },
    remedy: { label: "Add a Performance", place: { screen: "script", scene: scene.number } },
  }),

  no_start_keyframe({ shot, model }: { shot: Shot; model: string }) {
    const lacks = `${model} takes no reference pictures and Shot ${shot.label} has no start Keyframe, ` +
      "so its people will not look like their references.";
    return {
      agent: `${lacks} Make one with generate_keyframe.`,
      window: lacks,
      ...mendedBy("Generate a Keyframe", "generate_keyframe", { shot: shot.label, anchor: "start" }),
    };
  },

  no_start_keyframes({ shots, model }: { shots: readonly string[]; model: string }) {
    const lacks = `${model} takes no reference pictures and ${shots.length} Shots have no start Keyframe, ` +
      "so their people will not look like their references.";
    const first = { shots: shots.slice(0, MAX_KEYFRAMES), anchor: "start" };
    return {
      agent: `${lacks} Make them with generate_keyframe.`,
      window: lacks,
      ...mendedBy("Generate Keyframes", "generate_keyframe", first),
    };
  },

  no_performance({ shot, scene, model }: { shot: Shot; scene: Scene; model: string }) {
    const mute =
      `${model} makes no sound, so the dialogue of Shot ${shot.label} will be mute and its lips will match no words.`;
    return {
      agent: `${mute} Record the Scene and give it to import_performance, or give the Shot a profile that speaks, ` +
        "such as ltx-2.5, with update_shot.",
      window: `${mute} Add a Performance to the Scene, or give the Shot a profile whose model speaks.`,
      fix: { tool: "import_performance", arguments: { scene: scene.id, path: "‹audio file›" } },
      remedy: { label: "Add a Performance", place: { screen: "script", scene: scene.number } },
    };
  },

  speaker_unclear: ({ shot, model }: { shot: Shot; model: string }) => ({
    both: `${model} cannot be told who is speaking, and Shot ${shot.label} has several people in frame, so the wrong ` +
      "lips may move. Play the dialogue from singles.",
    remedy: { label: "Go to the Cut", place: { screen: "cut", scene: shot.scene_id } },
  }),

  shots_too_long(
    { shots, model, splittable }: { shots: readonly Shot[]; model: VideoModel; splittable: readonly Shot[] },
  ) {
    const over = `${model.name} renders at most ${toSeconds(model.maxFrames)} s, which is too short for ` +
      `${counted(shots.length, "Shot")}: ${listSome(shots.map(({ label }) => label))}.`;
    const steps = splittable.slice(0, MAX_SPLITS).map(({ label }) => ({
      tool: "split_shot",
      arguments: { shot: label },
    }));
    return {
      agent: `${over} Split each with split_shot, or give it a profile of its own with update_shot.`,
      window: `${over} Split each, or give it a profile of its own.`,
      ...steps.length > 0 && mendedBy(`Split ${counted(steps.length, "Shot")}`, "run_batch", { steps }),
    };
  },

  look_unlocked: unlocked,
  wardrobe_item_unlocked: unlocked,
  voice_unlocked: unlocked,
  location_unlocked: unlocked,
  prop_unlocked: unlocked,

  angle_unlocked({ setup, place, lock, used }: { setup: Setup; place: string; lock: number; used: string }) {
    const absent = `The angle "${setup.angle}" is not in Lock ${lock} of ${place}, so "${used}" is sent.`;
    return {
      agent: `${absent} Make that Tile and lock again, or choose another angle with update_setup.`,
      window: `${absent} Make that Tile and lock again, or choose another angle.`,
      ...mendedBy("Use that angle", "update_setup", { setup: setup.label, angle: used }),
    };
  },

  left_out({ shot, model, list, why, names, titles, sent }: LeftOutFacts) {
    const reason = {
      no_room: `${model.name} takes ${model.slots[list]} ${list} and ${model.slots.total} files in all`,
      no_picture: "audio is not sent without a picture",
      empty: "nothing locked or held answers to that now",
    }[why];
    return {
      agent: `Left out of the ${list}: ${names.join(", ")} (${reason}). Choose what is sent with update_shot.`,
      window: `Left out of the ${list}: ${titles.join(", ")} (${reason}).`,
      ...withSlots("Keep only what is sent", shot, list, sent),
    };
  },

  subject_not_sent: ({ shot, names }: { shot: Shot; names: readonly string[] }) => ({
    both: `In frame with no picture in the Slot list: ${names.join(", ")}.`,
    ...withSlots("Reset the pictures", shot, "pictures", null),
  }),

  videos_too_long: (
    { shot, frames, model, first }: { shot: Shot; frames: Frames; model: VideoModel; first: string },
  ) => ({
    both: `The reference videos come to ${toSeconds(frames)} s and ${model.name} is made for ` +
      `${toSeconds(model.slots.maxClipFrames)} s in all.`,
    ...withSlots("Keep the first", shot, "videos", [first]),
  }),

  keyframe_outdated: ({ shot, anchor, sets }: { shot: Shot; anchor: Anchor; sets: readonly string[] }) => ({
    both: `The ${anchor} Keyframe is older than the active lock of ${sets.join(", ")}.`,
    ...newKeyframe(shot, anchor),
  }),

  keyframe_cropped: ({ shot, anchor, size, ratio }: { shot: Shot; anchor: Anchor; size: Size; ratio: string }) => ({
    both: `The ${anchor} Keyframe is ${size.width}×${size.height} and the Shot is now ${ratio}, ` +
      "so only its middle will be used.",
    ...newKeyframe(shot, anchor),
  }),

  override_behind: ({ shot }: { shot: Shot }) => ({
    agent: "The Prompt override is behind: the composed prompt has changed since. Merge them with reconcile_prompt.",
    window: "The Prompt override is behind: what the Shot is made from has changed since it was written.",
    fix: { tool: "reconcile_prompt", arguments: { shot: shot.label } },
    remedy: { label: "Reconcile", place: { screen: "shots", shot: shot.label, open: "reconcile" } },
  }),
});
