import type { Place, Remedy } from "../../notices/fix.ts";
import type { Film } from "../model/film.ts";
import type { Line } from "../model/line.ts";
import { shortened } from "./wording.ts";

const MOST_QUOTED = 40;

/** A Line as a person knows it, by its first words: “ADA: You came back.” */
export function quotedLine(film: Film, line: Line): string {
  const speakers = line.character_ids.flatMap((id) => film.characters.get(id)?.name ?? []).join(" & ");
  const cue = line.kind === "dialogue" && speakers ? `${speakers}: ` : "";
  return quoted({ text: cue + line.text });
}

/** Its first words without the cue, for where the speaker is plain to see. */
export function quoted({ text }: Pick<Line, "text">): string {
  return `“${shortened(text.replace(/\s+/g, " "), MOST_QUOTED)}”`;
}

export function goToLine({ id, scene_id }: Line): Remedy {
  return { label: "Go to the Line", place: { screen: "script", scene: scene_id, line: id } };
}

export function placeOfLine(film: Film, line: Line): Place {
  return { screen: "script", scene: film.scenes.get(line.scene_id)?.number, line: line.id };
}
