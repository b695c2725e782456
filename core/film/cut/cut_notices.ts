import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices, type Words } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { placeOfLine, quotedLine } from "../quoted_line.ts";
import { listSome } from "../wording.ts";
import type { PlayedTake } from "./timeline.ts";

export interface CutawayOrder {
  readonly shot: Shot;
  readonly line: Line;
  readonly offset: Frames;
  readonly frames: Frames;
  readonly in?: Frames;
}

interface Refused {
  readonly order: CutawayOrder;
}

export const cutNotices = defineNotices({
  no_cut_change: () => ({
    agent: "Give at least one entry in assign, reset, cutaways, remove_cutaways, trims, titles or transitions.",
    window: "There is nothing to change in the Cut.",
  }),
  assign_without_shot: () => ({
    agent: "Each entry of assign needs a shot or a take.",
    window: "Choose a Shot or a Take.",
  }),
  take_of_other_shot: ({ take, shot }: { take: Take; shot: Shot }) => ({
    both: `${take.label} is not a Take of Shot ${shot.label}.`,
  }),
  take_unplayable: ({ take }: { take: Take }) => ({
    both: `The Cut cannot play ${take.label}, which is marked NG or has no picture.`,
    remedy: { label: "Open it in Dailies", place: { screen: "dailies", take: take.label } },
  }),
  line_not_in_take: ({ film, line, take }: { film: Film; line: Line; take: Take }) => ({
    agent: `${take.label} does not hold ${line.id}. Name only Lines that it has marks for.`,
    window: `${take.label} does not hold ${quotedLine(film, line)}.`,
  }),
  title_without_words: ({ film, line }: { film: Film; line: Line }) => ({
    agent: `There is no title at ${line.id} to change. Give its text.`,
    window: `There is no title at ${quotedLine(film, line)}. Type its words.`,
  }),
  title_on_skipped: ({ film, line }: { film: Film; line: Line }) => ({
    both: `${quotedLine(film, line)} is skipped, so a title there would not be shown.`,
    remedy: { label: "Go to the Line", place: placeOfLine(film, line) },
  }),
  title_without_line: () => ({ both: "That Scene has no Line to put a title at." }),
  title_empty: () => ({ both: "A title has to last at least a frame." }),
  not_from_script: ({ count }: { count: number }) => ({
    both: `The Cut leaves out ${count === 1 ? "a title or transition" : `${count} titles and transitions`} that ` +
      "the script asks for. Playing them makes stale any Take that acted a title's words.",
    ...mendedBy("Play them", "set_cut", { from_script: true }),
  }),
  titles_made_stale: ({ takes }: { takes: string[] }) => ({
    both: `${listSome(takes)} ${takes.length === 1 ? "is" : "are"} now stale, since a title's words were or were not ` +
      "part of the action that the model was given. They still play. Undo puts everything back.",
  }),
  line_not_covered: ({ film, shot, line, covering }: { film: Film; shot: Shot; line: Line; covering: string[] }) => {
    const others = covering.join(" or ");
    return {
      agent: `Shot ${shot.label} does not cover ${line.id}. ` +
        `${
          others ? `Assign it to ${others}` : "Cover it first with add_shot"
        }, or lay ${shot.label} over it in cutaways.`,
      window: `Shot ${shot.label} does not cover ${quotedLine(film, line)}. ` +
        `${others ? `Choose ${others}` : "Give that Line a Shot"}, or cut away to ${shot.label}.`,
      remedy: { label: "Go to the Line", place: placeOfLine(film, line) },
    };
  },
  cutaway_off_screen: ({ order }: Refused) =>
    cutaway(order, "has no Line to lie on, since that one takes no screen time. Choose an action or dialogue Line"),
  cutaway_empty: ({ order }: Refused) =>
    cutaway(
      order,
      "is shorter than a frame. Give more seconds, or take it away with remove_cutaways",
      "is shorter than a frame. Make it longer",
    ),
  cutaway_past_line: ({ order, lineFrames }: Refused & { lineFrames: Frames }) =>
    cutaway(
      order,
      `ends at ${toSeconds(order.offset + order.frames)} s and the Line runs ${toSeconds(lineFrames)} s. ` +
        "Shorten it, or carry it on with another cutaway on the next Line",
    ),
  cutaways_overlap: ({ order, other }: Refused & { other: Shot }) =>
    cutaway(order, `overlaps the one to ${other.label}. Move or shorten one of them`),
  cutaway_omitted: ({ order }: Refused) => cutaway(order, "shows a Shot of an omitted Scene. Choose another Shot"),
  cutaway_same_shot: ({ order }: Refused) =>
    cutaway(order, "shows the Shot that already plays that Line. Choose another Shot"),
  cutaway_past_take: ({ order, played: { take, rendition } }: Refused & { played: PlayedTake }) =>
    cutaway(
      order,
      `${order.in ? "runs past the end of" : "is longer than"} Take ${take.label}, which runs ${
        toSeconds(rendition.frames)
      } s. Shorten it`,
    ),
  cutaway_cut_short: ({ played }: { played: Frames }) => ({
    both: played === 0
      ? "It is not played, since the Line now ends before it begins."
      : `Only ${toSeconds(played)} s of it is played, since its Line or its Take is now shorter.`,
  }),
});

function cutaway({ shot, line }: CutawayOrder, problem: string, inWindow = problem): Words {
  return {
    agent: `The cutaway to ${shot.label} on ${line.id} ${problem}.`,
    window: `The cutaway to ${shot.label} on this Line ${inWindow}.`,
  };
}
