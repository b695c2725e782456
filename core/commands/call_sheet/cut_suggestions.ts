import { cutNotices } from "../../film/cut/cut_notices.ts";
import { unplayedInScript } from "../../film/cut/edit_titles.ts";
import { unansweredCue } from "../../film/cut/music_cues.ts";
import type { Film } from "../../model/film.ts";
import { type NextStep, step } from "./next_step.ts";
import { advice } from "./step_notices.ts";

/** What the script asks of the Cut, and the Cut does not have. */
export function cutSuggestions(film: Film): (NextStep | false)[] {
  const [count, line] = [unplayedInScript(film), unansweredCue(film)];
  const scene = film.scenes.get(line?.scene_id)?.number;
  return [
    count > 0 && step("set_cut", { from_script: true }, cutNotices.not_from_script({ count })),
    line !== undefined &&
    step("add_sound", { track: "music", line: line.id }, advice.music_cued({ line, scene: scene! }), ["path"]),
  ];
}
