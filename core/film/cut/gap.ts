import type { Film } from "../../model/film.ts";
import type { KeyframeId, PanelId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Picture } from "../../model/media_file.ts";
import type { Shot } from "../../model/shot.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { boardPanels } from "../references/board.ts";
import { playedTake } from "../takes/played_take.ts";
import type { Stretch } from "./stretch.ts";

/** A stretch with no Take, and what stands in for one. */
export interface Gap {
  readonly reason: "no_shot" | "no_take" | "not_in_take";
  readonly shows: "keyframe" | "panel" | "card";
  readonly image?: KeyframeId | PanelId;
  readonly picture?: Picture;
  readonly title: string;
  readonly text: string;
}

const TITLES = { no_shot: "no Shot", no_take: "no Take", not_in_take: "not in its Take" };

/** A gap shows its Shot's Keyframe, else its first Panel, else a card. */
export function gapOf(film: Film, { shot, lineIds, cutaway }: Stretch): Gap {
  const lines = lineIds.map((id) => film.lines.require(id));
  const reason = !shot ? "no_shot" : playedTake(film, shot) ? "not_in_take" : "no_take";
  const label = shot?.label ?? `Scene ${film.scenes.require(lines[0].scene_id).number}`;
  const text = cutaway ? shot!.summary || shot!.action : lines.map((line) => asRead(film, line)).join("\n");
  return { reason, ...standIn(film, shot), title: `${label} · ${TITLES[reason]}`, text };
}

/** A Line as one line of text, with its cue. */
export function asRead(film: Film, line: Line): string {
  const speakers = line.character_ids.map((id) => film.characters.require(id).name);
  return speakers.length > 0 ? `${speakers.join(" & ")}: ${line.text}` : line.text;
}

function standIn(film: Film, shot: Shot | undefined): Pick<Gap, "shows" | "image" | "picture"> {
  if (!shot) return { shows: "card" };
  const keyframe = activeKeyframe(film, shot, "start") ?? activeKeyframe(film, shot, "end");
  if (keyframe) return { shows: "keyframe", image: keyframe.id, picture: keyframe.picture };
  const [panel] = boardPanels(film, shot.id);
  return panel ? { shows: "panel", image: panel.id, picture: panel.picture } : { shows: "card" };
}
