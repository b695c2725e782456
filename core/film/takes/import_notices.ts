import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";

const seconds = (frames: Frames): string => `${Number(toSeconds(frames).toFixed(1))} s`;

/** What someone should know of a Take that came from outside. */
export const importNotices = defineNotices({
  import_shorter: ({ shot, clip, wanted }: { shot: Shot; clip: Frames; wanted: Frames }) => ({
    both: `It runs ${seconds(clip)} and Shot ${shot.label} is ${seconds(wanted)}, so the Cut is that much shorter.`,
  }),
  import_held: ({ clip, wanted }: { clip: Frames; wanted: Frames }) => ({
    both: `It runs ${seconds(clip)} and the Performance needs ${seconds(wanted)}, so its last frame is held.`,
  }),
  import_longer: ({ clip, played }: { clip: Frames; played: Frames }) => {
    const fact = `It runs ${seconds(clip)}, and the Cut plays ${seconds(played)} of it. To play another part, move its`;
    return { agent: `${fact} line_marks with update_take.`, window: `${fact} Line marks in Dailies.` };
  },
  import_between_bars: ({ ratio }: { ratio: string }) => ({
    both: `Its shape is not the film's ${ratio}, so it is shown whole, between bars.`,
  }),
  import_passed_over: ({ take, played }: { take: Take; played: Take }) => {
    const fact = `${played.label} is circled or pinned, so the Cut still plays it and not ${take.label}.`;
    return {
      agent: `${fact} Pin the new Take with mark_takes.`,
      window: fact,
      ...mendedBy(`Pin ${take.label}`, "mark_takes", { takes: [take.label], pinned: true }),
    };
  },
  guide_too_short: ({ clip, least, model }: { clip: Frames; least: Frames; model: string }) => ({
    both: `It runs ${seconds(clip)}, and ${model} is made for reference videos of ${seconds(least)} or more.`,
  }),
  guide_makes_stale: ({ shot }: { shot: Shot }) => ({
    both: `The Takes that Shot ${shot.label} already has were made without this guide, and are stale.`,
  }),
  guide_has_no_slot: ({ shot, model, most }: { shot: Shot; model: string; most: number }) => {
    const fact = most === 0
      ? `${model} takes no reference videos.`
      : `Shot ${shot.label} already has as many videos as ${model} takes, which is ${most}.`;
    return {
      agent: most === 0 ? fact : `${fact} Take one out of its slots with update_shot.`,
      window: fact,
      remedy: { label: "Open the Shot", place: { screen: "shots", shot: shot.label } },
    };
  },

  imported_take: ({ take, shot }: { take: Take; shot: string }) => ({
    agent: `${take.label} was imported, so there is nothing to render it from. Import it again with import_take, or ` +
      `render the Shot with queue_take.`,
    window: `${take.label} was imported, so there is nothing to render it from. Import it again, or queue a new Take.`,
    fix: { tool: "queue_take", arguments: { shots: [shot] } },
    remedy: { label: "Go to the Take", place: { screen: "dailies", take: take.label } },
  }),
});
