import type { Film } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";
import { isHidden } from "../takes/played_take.ts";
import { isStale } from "../takes/stale.ts";
import type { SceneChange } from "./import_draft.ts";
import { summariseRevision } from "./revision_summary.ts";

/** The work that a draft undoes. Shots and Takes are given by label. */
export interface DraftLosses {
  readonly shots: Record<"changed" | "omitted" | "removed", string[]>;
  readonly takes: Record<"stale" | "omitted" | "hidden", string[]>;
  /** How many go. Each is noted beside its Line in the diff. */
  readonly marks: number;
  readonly cutaways: number;
  readonly choices: number;
}

/** @param fresh The Takes that were not stale before the draft. */
export function draftLosses(film: Film, changes: readonly SceneChange[], fresh: readonly Take[]): DraftLosses {
  const { shots, takes, unmarked_lines } = summariseRevision(film, changes);
  const aftermaths = changes.flatMap(({ aftermath }) => aftermath ?? []);
  const stale = fresh.filter((take) => !isHidden(film, take) && isStale(film, take)).map(({ label }) => label);
  return {
    shots,
    takes: { stale, omitted: takes.omitted, hidden: takes.hidden },
    marks: unmarked_lines.length,
    cutaways: aftermaths.flatMap(({ lostCutaways }) => lostCutaways).length,
    choices: aftermaths.flatMap(({ lostChoices }) => lostChoices).length,
  };
}
