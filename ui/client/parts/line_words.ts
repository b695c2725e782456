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

/** The studio's messages name Lines by id. A person knows them by their words. */
export function withLinesQuoted(message: string, lines: readonly LineWords[]): string {
  return message.replace(/\bline_\d+\b/g, (id) => {
    const line = lines.find((line) => line.id === id);
    return line ? `“${lineOpening(line, 32)}”` : id;
  });
}

/** A command whose refusal names the Scene's Lines by their words. */
export function quotingLines<Answer>(scene: { lines: readonly LineView[] }, command: Promise<Answer>): Promise<Answer> {
  return command.catch((error: Error) => Promise.reject(new Error(withLinesQuoted(error.message, scene.lines))));
}
