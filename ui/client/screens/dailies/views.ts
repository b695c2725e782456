import type * as server from "../../../../core/commands/review/dailies_shot.ts";
import type { Shown } from "../../../../notices/worded.ts";

export type DailiesView = Shown<server.DailiesView>;
export type DailiesTake = Shown<server.DailiesTake>;

/** What a Take's video is, in a word. */
export function kindOf({ imported, rendition }: DailiesTake): "Guide" | "Imported" | "Final" | "Draft" {
  if (imported) return imported.guide ? "Guide" : "Imported";
  return rendition?.kind === "final" ? "Final" : "Draft";
}
