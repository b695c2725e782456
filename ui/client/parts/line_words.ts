import type { LineView } from "../../../core/commands/script/script_views.ts";

type LineWords = Pick<LineView, "id" | "kind" | "characters" | "extension" | "text">;

/** "ADA (V.O.)"; empty for action. */
export function cueOf({ characters, extension }: LineWords): string {
  return characters.join(" & ").toUpperCase() + (extension ? ` (${extension})` : "");
}

/** Enough of a Line to know it by in a list: "ADA: One of each." */
export function lineOpening(line: LineWords, most = 48): string {
  const whole = [...line.kind === "dialogue" ? `${cueOf(line)}: ${line.text}` : line.text];
  return whole.length > most ? `${whole.slice(0, most).join("").trimEnd()}…` : whole.join("");
}
