import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { isOnScreen } from "../line_length.ts";
import { layLines, sceneTrack } from "../performance/mod.ts";
import type { Breakable, Joint } from "./shot_breaks.ts";

/** A Line that takes screen time, with the camera slugs, transitions and skipped Lines that travel with it. */
export interface SceneBeat extends Breakable {
  readonly line: Line;
  /** Where a Shot that starts here starts, and where one that ends here ends. */
  readonly first_line_id: LineId;
  readonly last_line_id: LineId;
  /** The camera slug that leads into it. */
  readonly slug?: Line;
}

/** Consecutive Lines of a Scene, ready to be broken into Shots. Together the beats span every Line given. */
export function beatsOf(film: Film, lines: readonly Line[]): SceneBeat[] {
  const track = lines.length > 0 ? sceneTrack(film, lines[0].scene_id) : undefined;
  const beats: SceneBeat[] = [];
  let lead: Line[] = [];
  const estimates = layLines(film, lines).marks;
  for (const line of lines) {
    lead.push(line);
    if (!isOnScreen(line)) continue;
    const laid = track?.lines.get(line.id);
    const { start, end } = laid ?? estimates[beats.length];
    const slug = lead.findLast((other) => other.kind === "shot" && !other.skipped);
    beats.push({
      line,
      first_line_id: lead[0].id,
      last_line_id: line.id,
      slug,
      start,
      end,
      joint: slug ? "camera_slug" : jointBetween(beats.at(-1)?.line, line),
      recorded: line.kind === "dialogue" ? laid?.covered : undefined,
    });
    lead = [];
  }
  if (lead.length > 0 && beats.length > 0) beats.push({ ...beats.pop()!, last_line_id: lead.at(-1)!.id });
  return beats;
}

function jointBetween(before: Line | undefined, line: Line): Joint {
  if (line.dual) return "overlap";
  if (line.title_card || before?.title_card) return "camera_slug";
  if (line.continues) return "mid_speech";
  if (line.kind === "action") return "new_action";
  return before?.kind === "dialogue" && /(?:[?？]|--|—)\s*$/.test(before.text) ? "reply" : "new_speech";
}
