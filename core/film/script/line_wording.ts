import type { Remedy } from "../../../notices/fix.ts";
import type { Line } from "../../model/line.ts";
import { shortened } from "../wording.ts";

/** The filmmaker knows a Line by its words. */
export function quoted({ text }: Pick<Line, "text">): string {
  return `“${shortened(text, 40)}”`;
}

export function goToLine({ id, scene_id }: Pick<Line, "id" | "scene_id">, label = "Go to the Line"): Remedy {
  return { label, place: { screen: "script", scene: scene_id, line: id } };
}
