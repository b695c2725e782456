// What is said of an edit to a Scene's Setups, Shots, cast and overrides.

import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import { placeOfLine, quotedLine } from "../quoted_line.ts";
import { counted, listSome } from "../wording.ts";

const MAX_SHOTS_NAMED = 20;

export const coverageNotices = defineNotices({
  nothing_to_plan: () => ({
    agent: "There is no script yet. Call import_script.",
    window: "There is no script yet.",
    remedy: { label: "Import one", place: { screen: "script" } },
  }),
  line_of_other_scene({ film, line, scene }: { film: Film; line: Line; scene: Scene }) {
    const where =
      `is in Scene ${film.scenes.require(line.scene_id).number}, and this Setup is in Scene ${scene.number}. ` +
      "A Shot's Lines all come from its own Scene";
    return {
      agent: `${line.id} ${where}: get_script with scene "${scene.number}" lists them.`,
      window: `${quotedLine(film, line)} ${where}.`,
    };
  },

  lines_out_of_order: ({ film, first, last, scene }: { film: Film; first: Line; last: Line; scene: Scene }) => ({
    agent: `The Lines are out of order: ${first.id} comes after ${last.id} in Scene ${scene.number}. ` +
      "Swap first_line and last_line.",
    window: `The first Line, ${quotedLine(film, first)}, comes after the last, ${quotedLine(film, last)}.`,
  }),

  not_a_subject: ({ name, setup }: { name: string; setup: string }) => ({
    both: `${name} is not a subject of Setup ${setup}, and so is out of frame already.`,
  }),

  bad_split_point: ({ film, shot, line, valid }: { film: Film; shot: Shot; line: Line; valid: readonly string[] }) => ({
    agent: `Shot ${shot.label} cannot be split at ${line.id}: each part needs action or dialogue of its own. ` +
      `Its second part can start on ${valid.join(", ")}.`,
    window: `Shot ${shot.label} cannot be split at ${
      quotedLine(film, line)
    }: each part needs action or dialogue of its own.`,
  }),

  too_few_lines({ film, shot, over }: { film: Film; shot: Shot; over?: { frames: Frames; limit: Frames } }) {
    const tooFew = `Shot ${shot.label} has too few Lines to split. ` +
      (over ? `It runs ${toSeconds(over.frames)} s and the limit is ${toSeconds(over.limit)} s. ` : "");
    return {
      agent: `${tooFew}Divide its Line first with update_lines (split_at), or set a shorter length with update_shot.`,
      window: `${tooFew}Divide its Line first, or give it a shorter length.`,
      remedy: { label: "Go to the Line", place: placeOfLine(film, film.lines.require(shot.first_line_id)) },
    };
  },

  long_speeches({ shots, limit }: { shots: readonly Shot[]; limit: Frames }) {
    const over = `One speech alone is over ${toSeconds(limit)} s in ${
      listSome(shots.map(({ label }) => label), MAX_SHOTS_NAMED)
    }.`;
    return {
      agent: `${over} Divide it with update_lines (split_at), then split_shot.`,
      window: `${over} Divide the speech in the script, then split the Shot.`,
    };
  },

  no_location_for_angle: ({ scene }: { scene: Scene }) => ({
    agent: `Scene ${scene.number} has no Location, so no angles. Give it one with update_scene.`,
    window: `Scene ${scene.number} has no Location, so it has no angles.`,
    remedy: { label: "Go to the Scene", place: { screen: "script", scene: scene.number } },
  }),

  atlas_too_full: ({ count, limit }: { count: number; limit: number }) => ({
    both: `An Atlas holds ${limit} people at most, not ${count}.`,
  }),

  atlas_member_not_in_frame: ({ name }: { name: string }) => ({
    agent: `${name} is in atlas_groups but not in frame. Add them to subjects.`,
    window: `${name} is not in frame, and so cannot be in an Atlas.`,
  }),

  atlas_member_twice: ({ name }: { name: string }) => ({
    agent: `${name} is in atlas_groups twice. Put each Character in one group.`,
    window: `${name} can be in only one Atlas.`,
  }),

  picture_not_locked: ({ id }: { id: string }) => ({
    agent: `${id} is not in an active Lock snapshot of this Scene's cast, Location or a Prop, and only those feed ` +
      "production. Make it a Tile's current version and call lock_reference_set, or use it with import_keyframe.",
    window: "That picture is not locked for this Scene's cast, its Location or a Prop, and only those are sent. " +
      "Lock it, or use it as a Keyframe.",
    remedy: { label: "Go to References", place: { screen: "references" } },
  }),

  cast_twice: ({ name }: { name: string }) => ({
    both: `${name} is listed twice. A Character has one Look and one Wardrobe item in a Scene.`,
  }),

  nothing_to_delete: () => ({ agent: "Give setups, shots or both.", window: "Choose what to delete." }),

  takes_hidden: ({ takes }: { takes: number }) => ({
    agent: `${counted(takes, "Take")} hidden, not lost. Bring them back with undo, or with update_take.`,
    window: `${counted(takes, "Take")} of what was deleted ${
      takes === 1 ? "is" : "are"
    } hidden, not lost. Undo brings ${takes === 1 ? "it" : "them"} back.`,
    remedy: { label: "Go to Dailies", place: { screen: "dailies" } },
  }),

  no_override: ({ shot }: { shot: Shot }) => ({
    agent: `Shot ${shot.label} has no Prompt override. Write one with set_prompt_override.`,
    window: `Shot ${shot.label} has no Prompt override.`,
  }),

  merge_has_conflicts: ({ shot }: { shot: Shot }) => ({
    agent:
      `The merge for Shot ${shot.label} has conflicts, so nothing was stored. Call reconcile_prompt with only the ` +
      "shot to see them, then again with the resolved text.",
    window: `The merge for Shot ${shot.label} has conflicts, so nothing was stored.`,
    remedy: { label: "Reconcile", place: { screen: "shots", shot: shot.label, open: "reconcile" } },
  }),
});
