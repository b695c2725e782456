// Why a Shot cannot be queued.

import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { type Mend, mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import { placeOfLine, quotedLine } from "../quoted_line.ts";
import { listSome } from "../wording.ts";
import type { SlotList } from "./brief.ts";
import { waitingFix } from "./set_fixes.ts";
import type { BrokenTags } from "./shot_prompt.ts";

const MAX_TAGS_NAMED = 12;

const FIELD_NAMES: Readonly<Record<BrokenTags["field"], string>> = {
  action: "action",
  seen: "account of what is seen",
  summary: "summary",
  framing: "framing",
  override: "Prompt override",
};

export const refusalNotices = defineNotices({
  scene_omitted: ({ scene }: { scene: Scene }) => ({
    agent: `Scene ${scene.number} is omitted. Restore it with update_scene.`,
    window: `Scene ${scene.number} is omitted.`,
    ...mendedBy("Restore the Scene", "update_scene", { scene: scene.id, omitted: false }),
  }),

  no_length: ({ shot, seconds }: { shot: Shot; seconds: number }) => ({
    agent: `Shot ${shot.label} has no action or dialogue, so no length. Set one with update_shot, or delete it.`,
    window: `Shot ${shot.label} has no action or dialogue, so it has no length.`,
    ...mendedBy("Give it a length", "update_shot", { shot: shot.label, seconds }),
  }),

  too_long({ shot, frames, limit, canSplit }: { shot: Shot; frames: Frames; limit: Frames; canSplit: boolean }) {
    const runs = `Shot ${shot.label} runs ${toSeconds(frames)} s and the limit is ${toSeconds(limit)} s.`;
    return canSplit
      ? {
        agent: `${runs} Split it with split_shot, or set a shorter length with update_shot.`,
        window: runs,
        ...mendedBy("Split the Shot", "split_shot", { shot: shot.label }),
      }
      : {
        agent:
          `${runs} Set a shorter length with update_shot, or divide its Line with update_lines and then split_shot.`,
        window: `${runs} Shorten it, or divide its Line in the script and then split it.`,
        ...mendedBy("Set it to the limit", "update_shot", { shot: shot.label, seconds: toSeconds(limit) }),
      };
  },

  partly_covered({ film, shot, missing }: { film: Film; shot: Shot; missing: readonly Line[] }) {
    const covers = `The Performance covers some of Shot ${shot.label}'s dialogue but not`;
    return {
      agent: `${covers} ${missing.map(({ id }) => id).join(", ")}. ` +
        "Split it with split_shot, or mark those Lines or turn the Performance off with update_performance.",
      window: `${covers} ${listSome(missing.map((line) => quotedLine(film, line)), 3)}. ` +
        "Split the Shot, mark those Lines in the script, or turn the Performance off.",
      ...mendedBy("Split the Shot", "split_shot", { shot: shot.label }),
    };
  },

  subtitle_incomplete({ film, line }: { film: Film; line: Line }) {
    const missing = {
      ...(!line.language && { language: "‹language›" }),
      ...(!line.spoken_text && { spoken_text: "‹the words in that language›" }),
    };
    const wanted = [!line.language && "its language", !line.spoken_text && "the words that are spoken"];
    return {
      agent: `SUBTITLE Line ${line.id} has no ${Object.keys(missing).join(" or ")}. Add it with update_lines.`,
      window: `${quotedLine(film, line)} is a subtitle, and needs ${wanted.filter(Boolean).join(" and ")}.`,
      fix: { tool: "update_lines", arguments: { lines: [{ line: line.id, ...missing }] } },
      remedy: { label: "Go to the Line", place: placeOfLine(film, line) },
    };
  },

  character_unlocked: ({ title, mend }: { title: string; mend: Mend }) => ({
    agent:
      `${title} is in frame and has no Lock snapshot. Lock one with lock_reference_set, or queue with allow_unlocked.`,
    window: `${title} is in frame and is not locked.`,
    ...mend,
  }),

  too_many_slots(facts: { shot: Shot; count: number; list?: SlotList; model: string; limit: number }) {
    const { shot, count, list, model, limit } = facts;
    const sends = `Shot ${shot.label} sends ${count} ${list ?? "files in all"} and ${model} takes ${limit}.`;
    return {
      agent: `${sends} Shorten or reset its slots with update_shot.`,
      window: sends,
      ...mendedBy("Reset the slots", "update_shot", { shot: shot.label, slots: list ? { [list]: null } : null }),
    };
  },

  keyframe_unusable({ shot, anchor, model }: { shot: Shot; anchor: Anchor; model: string }) {
    const cannot = `${model} cannot follow a Performance and also reach the ${anchor} Keyframe of Shot ${shot.label}.`;
    return {
      agent: `${cannot} Remove it with remove_keyframe, or give the Shot another profile with update_shot.`,
      window: `${cannot} Remove the Keyframe, or give the Shot another profile.`,
      ...mendedBy("Remove the Keyframe", "remove_keyframe", { shot: shot.label, anchor }),
    };
  },

  broken_tag(facts: BrokenTags & { shot: Shot; valid: readonly string[]; rewordWith: string; mend: Mend }) {
    const { shot, field, tags, valid, rewordWith, mend } = facts;
    const named = tags.slice(0, MAX_TAGS_NAMED).map((tag) => tag.slice(0, 80)).join(", ");
    const itsTags = valid.length > 0 ? `Its tags are ${valid.join(", ")}.` : "It has no slots.";
    return {
      agent: `Broken slot tag in the ${field}: ${named} names nothing in Shot ${shot.label}'s Slot lists. ` +
        `${itsTags} Lock it and make it a subject with update_setup, or reword it with ${rewordWith}.`,
      window: `In the ${FIELD_NAMES[field]}, ${named} names nothing that Shot ${shot.label} is sent. ` +
        "A tag can name only what is locked and in frame.",
      ...mend,
    };
  },

  override_conflicts: ({ shot }: { shot: Shot }) => ({
    agent: `Shot ${shot.label}'s Prompt override still holds conflict marks. Resolve them with reconcile_prompt.`,
    window: `Shot ${shot.label}'s Prompt override still holds conflict marks.`,
    fix: { tool: "reconcile_prompt", arguments: { shot: shot.label, text: "‹the override, resolved›" } },
    remedy: { label: "Reconcile", place: { screen: "shots", shot: shot.label, open: "reconcile" } },
  }),

  keyframe_pending: ({ shot, jobIds }: { shot: Shot; jobIds: readonly string[] }) => ({
    agent: `A Keyframe for Shot ${shot.label} is still being made. Wait for it with wait_for_jobs.`,
    window: `A Keyframe for Shot ${shot.label} is still being made.`,
    ...waitingFix(jobIds),
  }),

  rehearsal_input(facts: { name: string; title: string; isLocked: boolean; mend: Required<Mend> }) {
    const { name, title, isLocked, mend } = facts;
    return {
      agent: `${name} is rehearsal media and the host is real. ` +
        `Replace it with ${mend.fix.tool}${isLocked ? ", then lock_reference_set" : ""}.`,
      window: `A rehearsal stand-in would be sent to a real host: ${title}. Replace it${
        isLocked ? ", then lock again" : ""
      }.`,
      ...mend,
    };
  },
});
