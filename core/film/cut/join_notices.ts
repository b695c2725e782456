import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { quotedLine } from "../quoted_line.ts";
import { counted } from "../wording.ts";
import type { Join } from "./timeline.ts";

interface AtLine {
  readonly film: Film;
  readonly line: Line;
}

const NAMES = { dissolve: "dissolve", fade_in: "fade in", fade_out: "fade out", cut: "cut" };

export const joinNotices = defineNotices({
  trim_off_screen: ({ film, line }: AtLine) => ({
    agent: `No Shot plays ${line.id}, so it has nothing to trim. Choose an action or dialogue Line.`,
    window: `No Shot plays ${quotedLine(film, line)}, so it has nothing to trim.`,
  }),
  no_cut_there: ({ film, line, edge, at }: AtLine & { edge: Join["edge"]; at: Line }) => ({
    agent: `There is no cut at the ${edge} of ${line.id}. Its stretch ${edge}s with ${at.id}: trim that.`,
    window: `There is no cut at the ${edge} of ${quotedLine(film, line)}. Its stretch ${edge}s with ` +
      `${quotedLine(film, at)}.`,
  }),
  trim_performed: ({ film, line }: AtLine) => ({
    agent: `The Performance sets the length of ${line.id}. Move the picture's cut with sound_lead, or its mark with ` +
      "update_performance.",
    window: `The Performance sets the length of ${quotedLine(film, line)}. Let the sound lead or trail to move ` +
      "the picture's cut, or move its mark in the script.",
  }),
  trim_capped: ({ film, line, asked, moved }: AtLine & { asked: Frames; moved: Frames }) => ({
    both: `The cut at ${quotedLine(film, line)} moved by ${counted(moved, "frame")} and not ${asked}, since its ` +
      "Take has no more.",
  }),
  transition_without_picture: ({ scene }: { scene: Scene }) => ({
    both: `Scene ${scene.number} takes no screen time, so it has no picture to fade or dissolve.`,
  }),
  dissolve_at_film_edge: ({ edge }: Pick<Join, "edge">) => ({
    both: `A dissolve needs a picture on both sides, and this is the ${edge} of the film. Use a fade.`,
  }),
  join_shortened: ({ kind, asked, played, scene }: Join) => {
    if (kind === "sound_lead") {
      return {
        both: `In Scene ${scene.number} the sound ${asked > 0 ? "leads" : "trails"} by ` +
          `${counted(Math.abs(played), "frame")} and not ${
            Math.abs(asked)
          }, since the picture has no more to spare there.`,
      };
    }
    const length = played > 0 ? `lasts ${toSeconds(played)} s and not ${toSeconds(asked)} s` : "plays as a cut";
    return {
      both: `A ${NAMES[kind]} in Scene ${scene.number} ${length}, since its clips have too few frames to spare.`,
    };
  },
});
