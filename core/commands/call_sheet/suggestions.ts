import { counted } from "../../film/wording.ts";
import type { ShotProgress } from "../../film/progress/cut_progress.ts";
import type { FilmProgress } from "../../film/progress/film_progress.ts";
import { isDescribed } from "../../film/references/tile_prompt.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import { MAX_COMPARED } from "../review/view_take.ts";
import { MAX_NAMED, type NextStep, step } from "./next_step.ts";

const MAX_SUGGESTIONS = 3;

/** What would make the film better and takes judgement, so that it never stands between a film and its package. */
export function suggestions(film: Film, progress: FilmProgress): NextStep[] {
  return [...designSuggestions(film, progress), ...reviewSuggestions(progress)].filter((each) => each !== false)
    .slice(0, MAX_SUGGESTIONS);
}

function designSuggestions(film: Film, { sets }: FilmProgress): (NextStep | false)[] {
  const bare = sets.empty.filter((set) => !isDescribed(film, set));
  const isUnstyled = sets.empty.length > 0 && film.versions.size === 0 && !settingsOf(film).style;
  const unlocked = [...sets.changed, ...sets.unlocked];
  return [
    isUnstyled && step(
      "update_project",
      {},
      "The film has no style. Give it one, and its aspect_ratio, before any picture is made.",
      ["style"],
    ),
    bare.length > 0 && step(
      "list_entities",
      {},
      `${counted(bare.length, "Reference set")} would be drawn from a name alone. See what lacks a description, and ` +
        "give it with update_entity.",
    ),
    unlocked.length > 0 && step(
      "view_image",
      { owners: unlocked.slice(0, MAX_NAMED).map((set) => set.id) },
      `${counted(unlocked.length, "Reference set")} with new pictures that production will not use until ` +
        "lock_reference_set.",
    ),
  ];
}

function reviewSuggestions({ shots }: FilmProgress): (NextStep | false)[] {
  const unjudged = shots.filter(({ state }) => state === "rendered");
  const broken = unjudged.filter(({ failedChecks }) => failedChecks);
  const drafts = shots.filter(({ state, isFinal }) => state === "approved" && !isFinal);
  const rerolls = shots.flatMap(({ passedOver }) => passedOver?.label ?? []);
  return [
    rerolls.length > 0 && step(
      "view_take",
      { takes: rerolls.slice(0, MAX_COMPARED) },
      `${counted(rerolls.length, "re-roll")} not in the Cut, which still plays the stale circled or pinned Take. ` +
        `Look, then pin or NG each with mark_takes.${partly(rerolls, MAX_COMPARED)}`,
    ),
    broken.length > 0 && onTakes(
      "view_take",
      broken,
      MAX_COMPARED,
      `The Cut plays ${counted(broken.length, "Take")} that failed a check. Mark NG to have the Shot queued again.`,
    ),
    broken.length === 0 && unjudged.length > 0 && onTakes(
      "view_take",
      unjudged,
      MAX_COMPARED,
      `${counted(unjudged.length, "Take")} in the Cut not yet judged. Look, then circle or NG with mark_takes.`,
    ),
    drafts.length > 0 && onTakes(
      "promote_takes",
      drafts,
      MAX_NAMED,
      `${counted(drafts.length, "approved Take")} in the Cut with no final. Leave out dry_run to spend the GPU time.`,
      { dry_run: true },
    ),
  ];
}

/** A call on the Takes that these Shots play, or on the first `limit` of them. */
function onTakes(tool: string, shots: readonly ShotProgress[], limit: number, why: string, more = {}): NextStep {
  const takes = shots.slice(0, limit).map(({ take }) => take!.label);
  return step(tool, { takes, ...more }, why + partly(shots, limit));
}

function partly(all: readonly unknown[], limit: number): string {
  return all.length > limit ? ` These are the first ${limit}.` : "";
}
