// What is said of a shot list, and of Shots that will not cut together.

import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { type Mend, mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Location } from "../../model/location.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup, Side } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import { quotedLine } from "../quoted_line.ts";
import { counted, listSome } from "../wording.ts";

const MAX_LINES_NAMED = 30;

/** `number` is a Shot's place in the list, counted from 1. */
interface Listed {
  number: number;
}

interface ListedLine extends Listed {
  film: Film;
  line: Line;
}

export const directingNotices = defineNotices({
  listed_without_lines: ({ number }: Listed) => ({
    both: `Shot ${number} of the list has no action or dialogue that takes screen time.`,
  }),

  plays_other_line: ({ film, number, line }: ListedLine) => ({
    agent: `Shot ${number} of the list plays ${line.id}, which is not among its lines.`,
    window: `Shot ${number} of the list cannot play ${quotedLine(film, line)}, which it does not cover.`,
  }),

  played_twice: ({ film, number, other, line }: ListedLine & { other: number }) => ({
    agent:
      `Shots ${other} and ${number} of the list both have ${line.id} in plays. The Cut plays a Line from one Shot.`,
    window: `Shots ${other} and ${number} of the list cannot both play ${quotedLine(film, line)}.`,
  }),

  ends_before_it_starts: ({ number }: Listed) => ({
    agent: `Shot ${number} of the list is left with no words of a Line: check its starts_at and ends_before.`,
    window: `Shot ${number} of the list ends before it starts.`,
  }),

  continues_no_earlier_shot: ({ number }: Listed) => ({
    agent: `Shot ${number} of the list can continue only an earlier one. Give that Shot's number in the list, from 1.`,
    window: `Shot ${number} of the list can continue only an earlier one.`,
  }),

  list_leaves_lines({ film, scene, lines }: { film: Film; scene: Scene; lines: readonly Line[] }) {
    const leaves = `The list leaves ${counted(lines.length, "Line")} of Scene ${scene.number} with no Shot`;
    const named = lines.map((line) => film.lines.get(line.id) ? line.id : `the words "${line.text.slice(0, 40)}"`);
    return {
      agent: `${leaves}: ${listSome(named, MAX_LINES_NAMED)}. It has to be the Scene's whole list, so nothing was ` +
        "changed. Cover them, or mark them skipped with update_lines.",
      window: `${leaves}, starting with "${lines[0].text.slice(0, 40)}".`,
    };
  },

  listed_too_long({ number, frames, limit, model }: Listed & { frames: Frames; limit: Frames; model: string }) {
    const over = `Shot ${number} of the list runs ${toSeconds(frames)} s, and ${model} renders at most ` +
      `${toSeconds(limit)} s.`;
    return {
      agent: `${over} Share its lines between two Shots (starts_at and ends_before divide a Line), or give it seconds.`,
      window: `${over} Divide it, or shorten it.`,
    };
  },

  location_added: ({ location }: { location: Location }) => ({
    agent: `${location.name} is a new Location. Describe it with update_entity, or if it is another name for a place ` +
      "that the film has, use merge_entities.",
    window: `${location.name} is a new Location, with no description or pictures yet.`,
    remedy: { label: "Go to References", place: { screen: "references", entity: location.name } },
  }),

  takes_now_stale: ({ takes }: { takes: number }) => ({
    agent: `${counted(takes, "Take")} of changed Shots ${
      takes === 1 ? "is" : "are"
    } now stale. Use reroll_takes, or undo.`,
    window: `${counted(takes, "Take")} of changed Shots ${takes === 1 ? "is" : "are"} now stale.`,
    remedy: { label: "Go to Dailies", place: { screen: "dailies" } },
  }),

  same_eyeline({ setup, other, names, side }: { setup: Setup; other: Setup; names: readonly string[]; side: Side }) {
    return {
      both: `${names[0]} in Setup ${other.label} and ${names[1]} in Setup ${setup.label} both look ${setup.looks}, ` +
        "so they will not seem to face each other when the Cut goes between them.",
      ...mendedBy(`Look ${side}`, "update_setup", { setup: setup.label, looks: side }),
    };
  },

  continues_other_scene: ({ shot, from }: { shot: Shot; from: Shot }) => ({
    both: `Shot ${shot.label} cannot continue ${from.label}, which is in another Scene.`,
  }),

  continues_itself: ({ shot, from }: { shot: Shot; from: Shot }) => ({
    both: shot.id === from.id
      ? `Shot ${shot.label} cannot continue itself.`
      : `Shot ${shot.label} cannot continue ${from.label}, which follows on from it.`,
  }),

  long_chain: ({ shot, length }: { shot: Shot; length: number }) => ({
    both:
      `Shot ${shot.label} is number ${length} in a chain of Shots that continue one another, and faces and colours ` +
      "drift a little further with each. Cut to another Setup here, or let it start afresh.",
    ...unlinking(shot),
  }),

  continues_other_setup: ({ shot, from }: { shot: Shot; from: Shot }) => ({
    both:
      `Shot ${shot.label} starts from the last frame of ${from.label}, which shows another place or other people, ` +
      "so the model will have to cut or morph to reach this Setup.",
    ...unlinking(shot),
  }),

  keyframe_passed_over: ({ shot, from }: { shot: Shot; from: Shot }) => ({
    both: `Shot ${shot.label} starts from the last frame of ${from.label}, so its own start Keyframe is not used.`,
    ...unlinking(shot, "Use the Keyframe"),
  }),

  cannot_continue: ({ shot, model }: { shot: Shot; model: string }) => ({
    both: `${model} takes no start frame, so Shot ${shot.label} cannot continue another on it.`,
    ...unlinking(shot),
  }),
});

function unlinking(shot: Shot, label = "Start afresh"): Mend {
  return mendedBy(label, "update_shot", { shot: shot.label, continues: null });
}
